"""A table at one moment, and what each entry of its log does to it. Entries are a stored format."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Optional

from threekeeps.core.errors import BadInput
from threekeeps.core.game import Game
from threekeeps.core.lessons import Lesson, Step
from threekeeps.core.position import Json, Viewer
from threekeeps.core.rules import Setup
from threekeeps.games import rules_of
from threekeeps.tables.seats import STAND_IN_LEVEL, Seat

MOST_UNDONE = 200
"""Steps that can be taken back in a row. Stored logs rely on it, so it may rise but never fall."""

_History = tuple[Optional["_History"], Sequence[Any], Json | None]
"""A link for each version, shared with every later moment: the game's notes, and the table's own event."""


@dataclass(slots=True)
class Table:
    """Never changed once ``after`` has returned it, so it can be shown at leisure or thrown away."""

    id: str
    mode: str
    setup: Setup
    lesson: Lesson | None
    game: Game
    seats: tuple[Seat, ...]
    history: _History
    undo: tuple[tuple[Game, int], ...] = ()
    """For each action that can be taken back: the game before it, and its version."""
    length: int = 1
    """Entries in the log. Sitting down is one, but is no new version."""
    version: int = 0
    step: int = 0
    """Actions played and not taken back."""
    rematch: str | None = None
    shown: dict[object, Any] = field(default_factory=dict)
    """Parts of this moment that are already encoded, for ``showing``."""

    @classmethod
    def begin(cls, table_id: str, entry: Json) -> "Table":
        rules = rules_of(entry["game"], entry["edition"])
        setup = rules.setup(entry["seed"], len(entry["seats"]), entry["options"])
        game = Game.begin(rules, setup, entry["found"])
        lesson = rules.lesson(setup.options["lesson"]) if entry["mode"] == "tutorial" else None
        seats = tuple(Seat(**seat) for seat in entry["seats"])
        return cls(table_id, entry["mode"], setup, lesson, game, seats, (None, game.notes, None))

    def after(self, entry: Json) -> "Table":
        """The table one entry later. Actions are checked against the rules; who may ask is not."""
        table = Table(
            self.id, self.mode, self.setup, self.lesson, self.game, self.seats, self.history, self.undo,
            self.length + 1, self.version, self.step, self.rematch,
        )  # fmt: skip
        _ENTRIES[entry["do"]](table, entry)
        return table

    @property
    def scripted(self) -> bool:
        return self.lesson is not None and bool(self.lesson.steps)

    @property
    def next_step(self) -> Step | None:
        steps = self.lesson.steps if self.lesson else ()
        return steps[self.step] if self.step < len(steps) and not self.game.result else None

    @property
    def finished(self) -> bool:
        """Nobody will act here again."""
        if self.game.result or self.mode == "replay":
            return True
        return self.scripted and self.next_step is None

    @property
    def bot_level(self) -> str | None:
        """The level of the bot whose turn it is, if it is a bot's."""
        seat = self.game.to_act
        return None if seat is None or self.scripted else self.seats[seat].level

    def events(self, viewer: Viewer, first: int) -> list[Json]:
        """The events of version ``first`` and later. Those of the set-up are version 0's."""
        found: list[list[Json]] = []
        link: _History | None = self.history
        for version in range(self.version, first - 1, -1):
            assert link is not None
            link, notes, matter = link
            told = self.game.tell(notes, viewer)
            found.append([{**event, "version": version} for event in ([matter, *told] if matter else told)])
        return [event for events in reversed(found) for event in events]

    def _next_version(self, notes: Sequence[Any] = (), matter: Json | None = None) -> None:
        self.version += 1
        self.history = (self.history, notes, matter)

    def _reseat(self, seat: int, **changes: Any) -> None:
        self.seats = tuple(replace(old, **changes) if n == seat else old for n, old in enumerate(self.seats))

    def _act(self, entry: Json) -> None:
        before = self.game
        action = before.check(entry["action"])
        seat = before.to_act
        assert seat is not None
        game = self.game = before.copy()
        game.play(action, entry.get("found"))
        self.step += 1
        self._next_version(game.notes)
        by_choice = not self.seats[seat].level and not self.scripted
        undoable = by_choice and game.position.undoable and game.to_act == seat
        self.undo = (*self.undo[1 - MOST_UNDONE :], (before, self.version)) if undoable else ()

    def _undo(self, entry: Json) -> None:
        if not self.undo:
            raise BadInput("There is nothing to undo: undo goes back only to the last thing revealed.")
        (self.game, undone), self.undo = self.undo[-1], self.undo[:-1]
        self.step -= 1
        self._next_version(matter=_matter("undo", self.game.to_act, "takes back a step") | {"undone": undone})

    def _resign(self, entry: Json) -> None:
        seat = entry["seat"]
        if entry["plays_on"]:
            self._reseat(seat, resigned=True, lent=False, level=STAND_IN_LEVEL)
            self._next_version(matter=_matter("resigned", seat, "resigns, and a bot plays the seat on"))
            return
        game = self.game = self.game.copy()
        game.resign(seat)
        self.undo = ()
        self._reseat(seat, resigned=True, lent=False, level=None)
        # A game that has its own words for it is left to say them.
        self._next_version(game.notes, None if game.notes else _matter("resigned", seat, "resigns"))

    def _lend(self, entry: Json) -> None:
        self._reseat(entry["seat"], lent=True, level=STAND_IN_LEVEL)
        self._next_version(matter=_matter("lent", entry["seat"], "is away, so a bot plays the seat for now"))

    def _return(self, entry: Json) -> None:
        self._reseat(entry["seat"], lent=False, level=None)
        self._next_version(matter=_matter("returned", entry["seat"], "takes the seat back from the bot"))

    def _join(self, entry: Json) -> None:
        self._reseat(
            entry["seat"], kind="person", owner=entry["player"], name=entry["name"], lent=False, level=None
        )

    def _rename(self, entry: Json) -> None:
        self._reseat(entry["seat"], name=entry["name"])

    def _rematch(self, entry: Json) -> None:
        self.rematch = entry["table"]


def _matter(kind: str, seat: int | None, words: str) -> Json:
    return {"type": kind, "seat": seat, "text": f"{{{seat}}} {words}."}


_ENTRIES: dict[str, Callable[[Table, Json], None]] = {
    "act": Table._act,
    "undo": Table._undo,
    "resign": Table._resign,
    "lend": Table._lend,
    "return": Table._return,
    "join": Table._join,
    "rename": Table._rename,
    "rematch": Table._rematch,
}


def act_entry(action: Any, found: Json | None) -> Json:
    entry = {"do": "act", "action": action}
    return entry if found is None else entry | {"found": found}
