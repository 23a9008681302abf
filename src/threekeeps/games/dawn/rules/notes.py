"""What a run remembers and announces. All of it is immutable, and is put into words only when asked for."""

from collections.abc import Mapping
from typing import NamedTuple

from threekeeps.games.dawn.night.puzzle import Puzzle
from threekeeps.games.dawn.night.simulation import Breach
from threekeeps.games.dawn.night.yard import Bank, Pieces, Tile
from threekeeps.games.dawn.wire import HintOutcome


class Night(NamedTuple):
    """A night as the player first faced it."""

    number: int
    faced: Puzzle
    nights_left: Mapping[Tile, int]
    """For the standing walls and lanterns, tonight included."""
    new_pieces: Bank
    sent_back: Pieces
    plan: Pieces | None
    """A secret until the night has fallen. Only a given puzzle or a sampled night can lack one."""


class SentBack(NamedTuple):
    night: Night


class Placed(NamedTuple):
    tile: Tile
    kind: str


class TakenBack(NamedTuple):
    tile: Tile
    kind: str


class Hinted(NamedTuple):
    outcome: HintOutcome
    placed: Pieces
    returned: Pieces
    hints: int


class Played(NamedTuple):
    night: int
    puzzle: Puzzle


class Tally(NamedTuple):
    """How one night went, with nothing that gives it away."""

    night: int
    held: bool
    used: int
    hints: int
    par: int | None
    proved: bool


class Dawn(NamedTuple):
    tally: Tally
    par_plan: Pieces | None
    expired: Pieces


class Fall(NamedTuple):
    night: int
    breach: Breach
    plan: Pieces | None


class Ended(NamedTuple):
    reason: str
    score: int


Note = Night | SentBack | Placed | TakenBack | Hinted | Played | Dawn | Fall | Ended
