"""Programs at play: the arena, and the limits that it shares with the environments."""
