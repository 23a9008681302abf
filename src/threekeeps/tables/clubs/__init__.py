"""Clubs: one lasting link for a group, with its tables, its watches and its standings."""
