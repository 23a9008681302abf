"""What every dealer takes and gives."""

from collections.abc import Hashable
from typing import NamedTuple, Protocol

from threekeeps.games.dawn.night.puzzle import NO_FORECAST, Deal, Forecast

PLAIN = "plain"
"""Having no quirk, as a trait to deal."""

Kit = tuple[str, ...]
"""The pieces of one night's plan."""


def kits(*listed: str) -> tuple[Kit, ...]:
    return tuple(tuple(kit.split()) for kit in listed)


class Source(NamedTuple):
    """What a run's nights are dealt from: a seed or, for a ``watch``, a date."""

    seed: str
    watch: bool = False
    level: int | None = None
    """Of One night."""

    @property
    def stream(self) -> str:
        """A label for the chance, so that no seed deals the same nights in two modes."""
        return "watch" if self.watch else f"level {self.level}" if self.level else "endless"


class Dealer(Hashable, Protocol):
    def deal(self, source: Source, night: int, forecast: Forecast = NO_FORECAST) -> Deal:
        """``forecast`` is that of the night before. A dealer never sees the player's own yard."""
