"""Moved to ``rules.editions``."""

from threekeeps.games.holdings.rules.editions import EDITIONS

__all__ = ["EDITIONS"]
