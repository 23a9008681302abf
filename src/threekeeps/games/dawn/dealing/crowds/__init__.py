"""Edition 1's dealer, whose nights grow harder by growing more crowded."""
