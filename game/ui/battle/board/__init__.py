"""Draws the map and everything on it."""
