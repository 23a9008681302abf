"""How hard a bot may think, so that everyone who is waiting for one is answered soon."""

from collections.abc import Hashable

SECONDS_FOR_THE_QUEUE = 1.0
LEAST_EFFORT = 0.02

_WEIGHT_OF_THE_LATEST = 0.2
_SECONDS_AT_A_GUESS = 0.5


class Effort:
    """It learns what each kind of bot's turn takes on this machine, as busy as it is now."""

    def __init__(self) -> None:
        self._seconds: dict[Hashable, float] = {}

    def allowed(self, kind: Hashable, waiting: float) -> float:
        """With so many other turns waiting for each worker. With none, a bot does its best."""
        if not waiting:
            return 1.0
        share = SECONDS_FOR_THE_QUEUE / (waiting + 1)
        return min(max(share / self._seconds.get(kind, _SECONDS_AT_A_GUESS), LEAST_EFFORT), 1.0)

    def learn(self, kind: Hashable, effort: float, seconds: float) -> None:
        at_full_effort = max(seconds, 0.001) / effort
        known = self._seconds.get(kind, at_full_effort)
        self._seconds[kind] = known + (at_full_effort - known) * _WEIGHT_OF_THE_LATEST
