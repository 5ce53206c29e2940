"""The campaign's screens, and the pieces that they share."""
