"""The server under eight loads that one visitor, or a crowd, can put on it."""
