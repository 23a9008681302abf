"""What a game's rules must be able to say about one moment of play."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Literal, Self

from threekeeps.core.actions import A

Json = dict[str, Any]

TypedJson = Mapping[str, Any]
"""A plain dict that has a TypedDict in its game's ``wire`` module."""

Viewer = int | Literal["all"] | None
"""A seat, a spectator (None), or "all": everything revealed, for replays of finished games."""

Search = Callable[[], Json]
"""The slow, pure first half of a move. It pickles, to run in a worker, and what it finds is stored."""


@dataclass(frozen=True, slots=True)
class Result:
    """How a game ended. ``winners`` is empty for a draw; only Till Dawn has a ``score``."""

    winners: tuple[int, ...]
    reason: str
    score: int | None = None


class Position(ABC, Generic[A]):
    """The whole truth of a game at one moment, secrets included, with no history. It pickles.

    ``Game`` checks legality and keeps the history, so a search may drive a position directly.
    """

    __slots__ = ("notes", "players", "result", "to_act", "undoable")

    players: int
    to_act: int | None
    result: Result | None

    round: int = 0
    """A seat may end one round and begin the next. This tells those two turns apart."""

    notes: list[Any]
    """Immutable notes of what happened, appended by ``play``. ``Rules.tell`` words them for a viewer."""

    undoable: bool
    """Set by ``play``: the action revealed nothing and left the turn with the same player."""

    @abstractmethod
    def legal_actions(self) -> Sequence[A]:
        """In a fixed order, and empty only at the end."""

    @abstractmethod
    def why_not(self, action: A) -> str:
        """The rule that forbids an action that is not legal, from what the acting seat may know."""

    def search_for(self, action: A) -> Search | None:
        """The search that a legal action needs before it can be played, if any."""
        return None

    def likely_searches(self) -> Sequence[Search]:
        """Searches, or parts of them, for a table to run while the player thinks. It must be quick."""
        return ()

    @abstractmethod
    def play(self, action: A, search_result: Json | None = None) -> None:
        """Carry out a legal action. Raises BadInput for a ``search_result`` from a damaged record."""

    def resign(self, seat: int) -> None:
        self.result = Result(tuple(other for other in range(self.players) if other != seat), "resigned")
        self.to_act = None

    @abstractmethod
    def view(self, viewer: Viewer) -> TypedJson:
        """Fresh JSON of all that the viewer may know, with ``game``, ``edition``, ``seat`` and ``to_act``."""

    @abstractmethod
    def copy(self) -> Self:
        """An independent twin, with empty ``notes``."""
