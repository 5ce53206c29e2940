"""Where things are: the camera, the panels and the line of a shot."""
