"""The SQL store, on SQLite or PostgreSQL. It keeps text and knows no game."""
