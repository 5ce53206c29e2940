"""Measures the game's balance by letting the computer player fight itself."""
