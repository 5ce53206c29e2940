"""Builds the designed maps from their plans."""
