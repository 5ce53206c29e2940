"""Shows recorded frames: animates each event, then adopts the view that came with it."""
