"""A quick estimate, for the whole board at once, of the strength that the way to the throne costs."""

from functools import lru_cache
from math import exp

from threekeeps.games.kingskeep.rules.battle import Army
from threekeeps.games.kingskeep.rules.board import ENTRIES, JOINED, RING_SIZE, SPACES, spaces_in
from threekeeps.games.kingskeep.rules.state import State

_NUMBERS = range(RING_SIZE)
_FAR = 999.0


class Routes:
    """The cheapest way in from every space, taking each Senior at its mean strength.

    It counts on a beaten guard being gone only when the army steps onto its space, so it errs a little high.
    """

    def __init__(self, seniors: int, apprentices: int, senior: float, apprentice: int, shield: int) -> None:
        self._shield = shield
        guards = [0.0] * len(SPACES)
        for space in spaces_in(seniors):
            guards[space] = senior
        for space in spaces_in(apprentices):
            guards[space] = apprentice
        outer, middle, inner = (guards[first : first + RING_SIZE] for first in SPACES[::RING_SIZE])
        nobody = [0.0] * RING_SIZE

        # For each ring, the cost from a space on: for an army that came inward, clockwise or anticlockwise.
        to_throne = self._ring(inner, middle, nobody, None)
        to_inner = self._ring(middle, outer, inner, to_throne[0])
        to_middle = self._ring(outer, nobody, middle, to_inner[0], entering=True)
        self._rings = to_middle, to_inner, to_throne
        self.entries = to_middle[0]
        self.by_roll = [min(self.entries[first], self.entries[second]) for first, second in ENTRIES]

    def _ring(
        self,
        ring: list[float],
        outside: list[float],
        inside: list[float],
        inward: list[float] | None,
        entering: bool = False,
    ) -> tuple[list[float], list[float], list[float]]:
        """One ring's costs, given the strength of the guard on each of its spaces and those beside it.

        ``inward`` is the cost on from the next ring. The inner ring has none: there the army ends by
        beating the weaker of two guards again. Negative indexes wrap round the ring.
        """
        shield = self._shield
        sideways = []
        for heading in (1, -1):
            costs, onward = [_FAR] * RING_SIZE, _FAR
            # Half a lap more than the ring, so that walks across space 0 are seen too.
            for number in range(14 * heading, -16 * heading, -heading):
                ahead, beside = ring[(number + heading) % RING_SIZE], outside[number]
                total = ahead + beside + inside[number]
                if inward:
                    leave = inward[number]
                else:
                    leave = (ahead if ahead < beside else beside) - shield
                    leave = leave if leave > 0 else 0
                onward = (total - shield if total > shield else 0) + (leave if leave < onward else onward)
                costs[number] = onward
            sideways.append(costs)
        clockwise, anticlockwise = sideways
        arriving = []
        for number in _NUMBERS:
            before, after = ring[number - 1], ring[number + 1 - RING_SIZE]
            total = before + after + inside[number] + (ring[number] if entering else 0)
            leave = inward[number] if inward else max(0, min(before, after) - shield)
            onward = min(leave, clockwise[number + 1 - RING_SIZE], anticlockwise[number - 1])
            arriving.append((total - shield if total > shield else 0) + onward)
        return arriving, clockwise, anticlockwise

    def path(self, entry: int) -> list[int]:
        """The cheapest way from an outer space to the inner ring."""
        path, headings = [entry], (1, -1)
        while len(path) < RING_SIZE:
            ring, number = divmod(path[-1], RING_SIZE)
            if ring == len(self._rings) - 1:
                break
            ways = [(self._rings[ring + 1][0][number], 0)]
            ways += [(self._rings[ring][way][(number + way) % RING_SIZE], way) for way in headings]
            _, way = min(ways, key=lambda each: each[0])
            headings = (way, way) if way else (1, -1)
            path.append(ring * RING_SIZE + (number + way) % RING_SIZE if way else path[-1] + RING_SIZE)
        return path

    def traffic(self) -> list[float]:
        """For each space, how much a guard there would see of the likeliest attacks."""
        seen = [0.0] * len(SPACES)
        for pair in ENTRIES:
            entry = min(pair, key=self.entries.__getitem__)
            weight = exp(-self.entries[entry] / 8)
            path = self.path(entry)
            seen[entry] += weight
            for index, space in enumerate(path):
                for watcher in spaces_in(JOINED[space]):
                    if not index or watcher != path[index - 1]:
                        seen[watcher] += weight
        return seen


_remembered = lru_cache(maxsize=256)(Routes)


def routes_for(state: State, army: Army) -> Routes:
    senior = (army.senior_odd + army.senior_even) / 2
    return _remembered(state.seniors, state.apprentices, senior, army.apprentice, army.shield)
