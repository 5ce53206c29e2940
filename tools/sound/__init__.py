"""Synthesizes every sound in assets/sound. Run `python -m tools.sound`."""
