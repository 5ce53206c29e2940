"""What the game keeps on disk: saves, replays, squads and settings."""
