"""Learning who is winning, from self-play. Run ``python -m scripts.chances --help``."""
