"""Tiled's files to a plain model: ``normalize`` repairs them, ``library`` parses, ``reader`` joins them."""
