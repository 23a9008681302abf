"""What the game adds to tables: its modes, its routes and a player's statistics."""
