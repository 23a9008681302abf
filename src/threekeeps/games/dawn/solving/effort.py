"""A limit on searching that counts work and never the clock, so every machine finds the same thing."""

from threekeeps.games.dawn.night.simulation import Horde
from threekeeps.games.dawn.night.yard import Pieces
from threekeeps.games.dawn.solving.remedies import Remedies, find_remedies

_OVERHEAD = 4
_COST_OF_REMEDIES = 3


class OutOfWork(Exception):
    """A search has done all the work that it was allowed."""


class Effort:
    """Plays one horde's night for a search. A unit of work is about one creature through one night."""

    def __init__(self, horde: Horde, work: int) -> None:
        self.horde = horde
        self.left = work
        self._cost = len(horde.creatures) + _OVERHEAD

    def breaches(self, pieces: Pieces, patience: int = 0) -> int:
        """How many creatures get through, counting no further than one more than ``patience``."""
        self._spend(self._cost)
        return len(self.horde.play(pieces, patience))

    def remedies(self, pieces: Pieces) -> list[Remedies]:
        self._spend(self._cost * _COST_OF_REMEDIES)
        return find_remedies(self.horde, pieces)

    def _spend(self, work: int) -> None:
        if work > self.left:
            raise OutOfWork
        self.left -= work
