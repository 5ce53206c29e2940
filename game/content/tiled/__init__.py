"""Tiled's files to a plain model: ``normalize`` repairs them, ``library`` parses, ``reader`` joins them."""

import os

# PyTMX and the image decoder import pygame, which would greet standard output.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
