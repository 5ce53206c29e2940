"""Rules data, mods and maps, read from files into plain models."""
