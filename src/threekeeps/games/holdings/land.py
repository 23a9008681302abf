"""Moved to ``rules.land``."""

from threekeeps.games.holdings.rules.land import Loose

__all__ = ["Loose"]
