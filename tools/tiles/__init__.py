"""Paints the bundled Tiled tilesets."""
