"""The computer player: a view in, a command out."""
