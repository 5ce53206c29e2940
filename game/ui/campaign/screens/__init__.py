"""Whole screens. Each is reached through the router, and imports no other."""
