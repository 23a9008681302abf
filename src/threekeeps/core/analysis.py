"""What a match game offers so that its positions can be judged, and its turns explained."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

from threekeeps.core.actions import A
from threekeeps.core.chance import Chance
from threekeeps.core.estimate import Estimate
from threekeeps.core.position import Position, TypedJson

P = TypeVar("P", bound=Position[Any])


class Explanation(NamedTuple):
    text: str
    """In the game's own words. It names no player and no round."""
    marks: TypedJson
    """What the game's screen draws on the board with it, such as a route or a limb."""


@dataclass(frozen=True)
class Choice(Generic[P, A]):
    """A choice in a finished game. It may have been a good one: a short game has few others."""

    position: P
    """The true one, just before. It may be part of the way through a turn, and must not be changed."""
    played: Sequence[A]
    """The rest of the turn, as it went."""
    replies: Sequence[A]
    """What followed, until the same seat had its next turn after a rival's, or the game ended."""
    better: Sequence[A]
    """The rest of the turn as ``expert`` would have played it. It differs from ``played``."""


@dataclass(frozen=True)
class Analysis(Generic[P, A]):
    estimate: Estimate
    play_turn: Callable[[P, Chance], object]
    """Plays the rest of the acting seat's turn on the position itself, soundly and in a millisecond or so.

    Its play must vary with the chance given. Otherwise all of a review's worlds repeat one line.
    """
    explain_plan: Callable[[P, Sequence[A]], Explanation]
    """What the rest of a turn does and why, as a sentence of advice. It must not change the position.

    The plan is legal there, but its dice and hidden facts may be guesses: say only what the seat can see.
    """
    explain_choice: Callable[[Choice[P, A]], Explanation]
    """What went wrong, as a clause to follow "Round 9: ", with no full stop."""
    samples: int = 8
    """How many draws of the hidden facts the chances of a view are the mean of."""
    study_depths: Sequence[int] = (3, 5)
    """A review plays on from a choice, and takes the mean of the estimate after each of these many turns.

    Late scores see slow harm. Early ones are steadier, and owe less to the habits of ``play_turn``.
    """
    glance_depths: Sequence[int] = (1, 2)
    """The same, for its first look at every choice."""
    luck: str = "luck"
    """What a player cannot foresee, as the subject of "took away 20 points"."""
