"""The dealers, which make a night from a seed and its number."""
