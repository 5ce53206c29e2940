"""The company between battles."""
