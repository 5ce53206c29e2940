"""One processor a file. ``game.battle.apply`` sets their order."""
