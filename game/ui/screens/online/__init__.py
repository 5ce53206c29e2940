"""Playing a friend online: hosting or joining, the wait for the line, and the lobby."""
