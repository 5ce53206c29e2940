"""What the player is about to order, and what it would lead to."""
