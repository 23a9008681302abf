"""What every dealer takes and gives."""

from typing import NamedTuple, Protocol

from threekeeps.games.dawn.night.puzzle import Deal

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

    @property
    def stream(self) -> str:
        """The label that keeps a seed spelt like a date from dealing that date's watch."""
        return "watch" if self.watch else "endless"


class Dealer(Protocol):
    def deal(self, source: Source, night: int) -> Deal: ...
