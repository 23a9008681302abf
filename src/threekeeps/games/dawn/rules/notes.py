"""What a run remembers and announces. All of it is immutable, and is put into words only when asked for."""

from collections.abc import Mapping
from typing import NamedTuple

from threekeeps.games.dawn.night.puzzle import NO_FORECAST, Forecast, Puzzle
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
    forecast: Forecast = NO_FORECAST
    """The dealer's, for the next night. It gives the plan away, so it is a secret too."""
    new_traits: tuple[str, ...] = ()
    """Those that no earlier night of the run had."""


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


class Answer(NamedTuple):
    """A night as it was faced, and a plan that holds it."""

    faced: Puzzle
    plan: Pieces


class Dawn(NamedTuple):
    tally: Tally
    par_plan: Pieces | None
    expired: Pieces
    answer: Answer


class Week(NamedTuple):
    """The totals of a watch's first ``length`` nights."""

    length: int
    nights: int
    over_par: int
    hints: int

    @property
    def won(self) -> bool:
        return self.nights == self.length


class TryAgain(NamedTuple):
    breach: Breach
    tries: int


class Fall(NamedTuple):
    night: int
    breach: Breach
    faced: Puzzle
    plan: Pieces | None


class Ended(NamedTuple):
    reason: str
    score: int


Note = Night | SentBack | Placed | TakenBack | Hinted | Played | Dawn | Week | TryAgain | Fall | Ended
