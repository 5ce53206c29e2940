"""What a Tiled map means for a battle: read from our properties, or guessed where they are missing."""
