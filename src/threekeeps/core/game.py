"""A game in play: a position, with the legality check and the history that every game shares."""

from collections.abc import Sequence
from typing import Any, Optional, cast

from threekeeps.core.actions import Action
from threekeeps.core.errors import BadInput, IllegalAction, brief
from threekeeps.core.position import Json, Position, Result, Viewer
from threekeeps.core.records import to_json, write_record
from threekeeps.core.rules import Rules, Setup
from threekeeps.core.wire import Outcome

# Each link holds the one before it, so copies share their past and cost the same at any length.
_Link = tuple[Optional["_Link"], Action | None, Json | None, list[Any]]


class Game:
    """One game of any of the three kinds. Make one with ``threekeeps.new``, ``load`` or ``sample``."""

    __slots__ = ("_counted", "_last", "_legal", "outcome", "position", "resigned", "rules", "setup")

    def __init__(
        self, rules: Rules, setup: Setup | None, position: Position[Any], search_result: Json | None = None
    ) -> None:
        self.rules = rules
        self.setup = setup
        self.position = position
        self.resigned: int | None = None
        self.outcome: Outcome | None = None
        """How it ended at its table, if it was loaded from a record that says."""
        self._legal: tuple[Action, ...] | None = None
        self._last: _Link = (None, None, search_result, position.notes)
        # For each viewer: a link, and how many events they had seen by then. Copies share it, so it is
        # replaced and never changed.
        self._counted: dict[int | None, tuple[_Link, int]] = {}

    @classmethod
    def begin(cls, rules: Rules, setup: Setup, search_result: Json | None) -> "Game":
        """A new game, given what ``rules.opening_search(setup)`` found."""
        return cls(rules, setup, rules.first_position(setup, search_result), search_result)

    @property
    def players(self) -> int:
        return self.position.players

    @property
    def to_act(self) -> int | None:
        """The seat that must act, or None once the game is over."""
        return self.position.to_act

    @property
    def result(self) -> Result | None:
        return self.position.result

    def legal_actions(self) -> Sequence[Action]:
        """What the acting seat may do, in a fixed order. Empty only once the game is over."""
        legal = self._legal
        if legal is None:
            position = self.position
            legal = self._legal = () if position.result else tuple(position.legal_actions())
        return legal

    def apply(self, action: Action | Json) -> None:
        """Play an action, or its JSON. Raises IllegalAction, and changes nothing, if it is not legal."""
        checked = self.check(action)
        search = self.position.search_for(checked)
        self.play(checked, search() if search else None)

    def view(self, seat: int | None) -> Json:
        """All that a seat may know, as JSON. ``None`` is a spectator."""
        return cast(Json, self.position.view(self._viewer(seat)))

    def events(self, seat: int | None, since: int = 0) -> list[Json]:
        """What a seat has seen happen, leaving out the first ``since`` of those events."""
        viewer = self._viewer(seat)
        if type(since) is not int or since < 0:
            raise BadInput(f"since counts events from 0, so it cannot be {brief(since)}.")
        counted_at, total = self._counted.get(viewer, (None, 0))
        backwards: list[Json] = []
        link: _Link | None = self._last
        counting = True
        while link and ((counting := counting and link is not counted_at) or len(backwards) < total - since):
            told = self.tell(link[3], viewer)
            backwards += reversed(told)
            total += len(told) if counting else 0
            link = link[0]
        self._counted = {**self._counted, viewer: (self._last, total)}
        return backwards[: max(total - since, 0)][::-1]

    def copy(self) -> "Game":
        """An independent game in the same position, with the same future chance."""
        twin = Game.__new__(Game)
        twin.rules, twin.setup, twin.resigned = self.rules, self.setup, self.resigned
        twin.position, twin._legal, twin._last = self.position.copy(), self._legal, self._last
        twin._counted, twin.outcome = self._counted, self.outcome
        return twin

    def record(self) -> Json:
        """The game so far as JSON, for ``threekeeps.load``. It holds the seed, and so every secret."""
        record: Json = to_json(self.shared_record())
        return record

    def __deepcopy__(self, memo: object) -> "Game":
        return self.copy()

    __copy__ = copy

    def __getstate__(self) -> tuple[Any, ...]:
        # Flat, because pickle would recurse down the chain of links.
        links = [link[1:] for link in self._links()]
        return self.rules, self.setup, self.position, self.resigned, self.outcome, links

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        self.rules, self.setup, self.position, self.resigned, self.outcome, links = state
        last: Any = None
        for link in links:
            last = (last, *link)
        self._legal, self._last, self._counted = None, last, {}

    def __repr__(self) -> str:
        state = "over" if self.result else f"seat {self.to_act} to act"
        return f"<Game of {self.rules.title}: {self.rules.progress(self.position)}, {state}>"

    # The rest is for tables and records, which run a move's search elsewhere or not at all.

    def shared_record(self) -> Json:
        """The record, quickly: its parts are the game's own, and must not be changed."""
        if self.setup is None:
            raise BadInput("A sampled game has no beginning, so it has no record.")
        first, *rest = self._links()
        moves = [(action, search_result) for _, action, search_result, _ in rest if action]
        record = write_record(self.rules, self.setup, first[2], moves, self.resigned, self.result)
        return record | {"outcome": self.outcome} if self.outcome else record

    def check(self, given: object) -> Action:
        """The legal action that ``given`` names. Raises IllegalAction."""
        action: Action = self.rules.actions.read(given)
        if action not in (self._legal or self.legal_actions()):
            raise IllegalAction("The game is over." if self.result else self.position.why_not(action))
        return action

    def play(self, action: Action, search_result: Json | None) -> None:
        """The second half of ``apply``: a checked action, with what its search found."""
        position = self.position
        notes = position.notes = []
        position.play(action, search_result)
        self._last = (self._last, action, search_result, notes)
        self._legal = None

    def resign(self, seat: int) -> None:
        if self.result:
            raise IllegalAction("The game is over.")
        notes = self.position.notes = []
        self.position.resign(seat)
        self._last = (self._last, None, None, notes)
        self.resigned, self._legal = seat, None

    @property
    def notes(self) -> list[Any]:
        """The unfiltered notes of the latest move, or of the set-up. Only ``tell`` may show them."""
        return self._last[3]

    def tell(self, notes: Sequence[Any], viewer: Viewer) -> list[Json]:
        tell = self.rules.tell
        return [cast(Json, event) for note in notes if (event := tell(note, viewer)) is not None]

    def _viewer(self, seat: object) -> int | None:
        if seat is None or (type(seat) is int and 0 <= seat < self.players):
            return seat
        raise BadInput(f"There is no seat {brief(seat)}: this game's seats are 0 to {self.players - 1}.")

    def _links(self) -> list[_Link]:
        links = []
        link: _Link | None = self._last
        while link:
            links.append(link)
            link = link[0]
        return links[::-1]
