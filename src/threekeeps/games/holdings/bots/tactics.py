"""All that the bots know about playing one set of rules."""

from dataclasses import dataclass
from typing import Generic, NamedTuple

from threekeeps.games.holdings.bots.judge import Judge
from threekeeps.games.holdings.bots.turn import BaseTurn, S


class Heat(NamedTuple):
    """One round of ``hard``'s knock-out between plans."""

    plans: int
    """How many go through to it."""
    samples: int
    depth: int
    """The turns played after each plan."""


@dataclass(frozen=True)
class Tactics(Generic[S]):
    turn: type[BaseTurn[S]]
    easy: S
    normal: S
    swings: tuple[str, ...]
    """The values of ``normal`` that ``hard`` varies, to make its ``candidates`` plans."""
    candidates: int
    heats: tuple[Heat, ...]
    judge: Judge
    win_search: int
    """The positions spent on finding a conquest in the turn at hand."""
    last_tries: int
    """How many ways to win on land it tries in the game's last turn."""
    unsearched_rounds: int = 0
    """The opening rounds that ``hard`` plays as ``normal`` does. A search always opens with one building."""
