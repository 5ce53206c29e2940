"""Keeps the catalogs in ``assets/languages`` in step with the game's text."""
