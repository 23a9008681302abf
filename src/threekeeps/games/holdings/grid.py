"""Moved to ``rules.grid``."""

from threekeeps.games.holdings.rules.grid import NAME

__all__ = ["NAME"]
