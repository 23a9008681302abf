"""The old home of ``rules.editions``."""

from threekeeps.games.kingskeep.rules.editions import FIRST

__all__ = ["FIRST"]
