"""What several screens show or ask. Nothing here imports a screen."""
