"""All that the bots know about playing one set of rules."""

from dataclasses import dataclass
from typing import Generic

from threekeeps.core.halving import Heat
from threekeeps.games.holdings.bots.judge import Judge
from threekeeps.games.holdings.bots.turn import BaseTurn, S


@dataclass(frozen=True)
class Tactics(Generic[S]):
    turn: type[BaseTurn[S]]
    easy: S
    normal: S
    hard: S
    expert: S
    """What each search starts from, and expects of its rival."""
    swings: tuple[str, ...]
    """The values that a search varies, to make its ``candidates`` plans."""
    candidates: int
    heats: tuple[Heat, ...]
    judge: Judge
    win_search: int
    """The positions spent on finding a conquest in the turn at hand."""
    last_tries: int
    """How many ways to win on land it tries in the game's last turn."""
    released: bool = False
    """Its ``hard`` must play as it always has, so it may always open alike, and it ignores ``effort``."""
