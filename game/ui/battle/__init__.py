"""The battle on screen. It plays back one side's frames, and turns input into commands."""
