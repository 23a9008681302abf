"""A run of nights: editions, options, actions and the position."""
