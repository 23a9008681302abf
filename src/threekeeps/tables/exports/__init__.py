"""The one file that carries a player's games out of a store, and into another."""
