"""Generators for art, sound and maps, and the benchmark. Run each with ``python -m tools.NAME``."""
