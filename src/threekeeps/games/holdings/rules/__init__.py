"""The rules: editions, actions, the state of a game and how it changes."""
