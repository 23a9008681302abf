"""A table at one moment, and what each entry of its log does to it."""

from dataclasses import dataclass, field
from typing import Any, assert_never

from threekeeps.core.errors import BadInput
from threekeeps.core.game import Game
from threekeeps.core.game_type import GameType
from threekeeps.core.lessons import Lesson, Step
from threekeeps.core.modes import Mode
from threekeeps.core.position import Json
from threekeeps.core.records import to_json
from threekeeps.core.wire import Outcome, ResultJson
from threekeeps.games import game_type
from threekeeps.tables import log
from threekeeps.tables.history import Audience, History, audience_of
from threekeeps.tables.outcomes import Match, Share
from threekeeps.tables.seats import STAND_IN_LEVEL, Seat, owned_by
from threekeeps.tables.storage import Player

MOST_UNDONE = 200
"""Steps that can be taken back in a row. Stored logs rely on it, so it may rise but never fall."""


@dataclass(slots=True)
class Table:
    """Never changed once ``after`` has returned it, so it can be shown at leisure or thrown away."""

    id: str
    begin: log.Begin
    game_type: GameType
    own_mode: Mode | None
    """The game's own mode, if it is played in one."""
    lesson: Lesson | None
    game: Game
    seats: tuple[Seat, ...]
    shares: tuple[Share, ...]
    history: History
    updated: float | None
    """The time of the latest entry that everyone knows of, if it has one."""
    undo: tuple[tuple[Game, History], ...] = ()
    """For each action that can be taken back: the game before it, and its version."""
    undo_overflowed: bool = False
    """Earlier steps could have been taken back too, but for ``MOST_UNDONE``."""
    length: int = 1
    """Entries in the log. Sitting down is one, but is no new version."""
    step: int = 0
    """Actions played and not taken back."""
    rematch: str | None = None
    result: ResultJson | None = None
    outcome: Outcome | None = None
    """A game for one has only a result."""
    audience: Audience = None
    """Who knows of the latest entry."""
    prepared: dict[object, Any] = field(default_factory=dict)
    """The presenter's cache of this moment's views."""

    @classmethod
    def first(cls, table_id: str, begin: log.Begin) -> "Table":
        kind = game_type(begin["game"])
        rules = kind.rules(begin["edition"])
        setup = rules.setup(begin["seed"], len(begin["seats"]), begin["options"])
        game = Game.begin(rules, setup, begin["found"])
        mode = next((mode for mode in kind.modes if mode.name == begin["mode"]), None)
        lesson = rules.lesson(begin["options"]["lesson"]) if begin["mode"] == "tutorial" else None
        seats = tuple(
            Seat(it["kind"], it["name"], it.get("owner"), it.get("level"), invited=it.get("invited", False))
            for it in begin["seats"]
        )
        shares, history = (Share(),) * len(seats), History(None, game.notes)
        return cls(table_id, begin, kind, mode, lesson, game, seats, shares, history, begin.get("at"))

    def after(self, entry: log.Change) -> "Table":
        """The table one entry later. Actions are checked against the rules; who may ask is not."""
        table = Table(
            self.id, self.begin, self.game_type, self.own_mode, self.lesson, self.game, self.seats,
            self.shares, self.history, self.updated, self.undo, self.undo_overflowed, self.length + 1,
            self.step, self.rematch, self.result, self.outcome,
        )  # fmt: skip
        table._apply(entry)
        if table.audience is None:
            table.updated = entry.get("at")
        if table.game.result and not self.result:
            table._end(entry)
        return table

    @property
    def mode(self) -> str:
        return self.begin["mode"]

    @property
    def date(self) -> str | None:
        date: str | None = self.begin["options"].get("date")
        return date

    @property
    def public_seed(self) -> str | None:
        return self.begin["seed"] if self.own_mode and self.own_mode.shows_seed else None

    @property
    def match(self) -> Match:
        return Match(self.seats, self.shares, "rematch_of" in self.begin, self.mode == "match")

    @property
    def scripted(self) -> bool:
        return self.lesson is not None and bool(self.lesson.steps)

    @property
    def next_step(self) -> Step | None:
        steps = self.lesson.steps if self.lesson else ()
        return steps[self.step] if self.step < len(steps) and not self.result else None

    @property
    def finished(self) -> bool:
        """Nobody will act here again."""
        if self.result or self.mode == "replay":
            return True
        return self.scripted and self.next_step is None

    @property
    def bot_level(self) -> str | None:
        """The level of the bot whose turn it is, if it is a bot's."""
        seat = self.game.to_act
        return None if seat is None or self.scripted else self.seats[seat].level

    def version_for(self, player: Player | None) -> int:
        history = self.history
        return history.version_for(owned_by(self.seats, player)) if history.hidden else history.version

    def _apply(self, entry: log.Change) -> None:
        match entry["do"]:
            case "act":
                self._act(entry)
            case "undo":
                self._undo()
            case "resign":
                self._resign(entry)
            case "lend":
                self._reseat(entry["seat"], lent=True, was_lent=True, level=STAND_IN_LEVEL)
                self._announce("lent", entry["seat"], "is away, so a bot plays the seat for now")
            case "return":
                self._reseat(entry["seat"], lent=False, level=None)
                self._announce("returned", entry["seat"], "takes the seat back from the bot")
            case "join":
                owner, name = entry["player"], entry["name"]
                self._reseat(entry["seat"], kind="person", owner=owner, name=name, lent=False, level=None)
            case "rename":
                self._reseat(entry["seat"], name=entry["name"])
            case "rematch":
                self.rematch = entry["table"]
            case _:
                assert_never(entry)

    def _act(self, entry: log.Act) -> None:
        before = self.game
        action = before.check(entry["action"])
        number = before.to_act
        assert number is not None
        game = self.game = before.copy()
        game.play(action, entry.get("found"))
        self.step += 1
        self.audience = audience_of(game, number)
        self.history = self.history.then(game.notes, audience=self.audience)
        seat = self.seats[number]
        by_owner = not seat.level
        self._count(number, own=by_owner, bot=seat.lent)
        if by_owner and seat.invited and self.audience is None:
            self._reseat(number, invited=False)
        if by_owner and game.position.undoable and game.to_act == number and not self.scripted:
            self.undo_overflowed |= len(self.undo) >= MOST_UNDONE
            self.undo = (*self.undo[1 - MOST_UNDONE :], (before, self.history))
        else:
            self.undo, self.undo_overflowed = (), False

    def _undo(self) -> None:
        if not self.undo:
            if self.undo_overflowed:
                raise BadInput(f"At most {MOST_UNDONE} steps can be taken back in a row.", "undo_limit")
            raise BadInput(
                "There is nothing to undo: undo goes back only to the last thing revealed.", "nothing_to_undo"
            )
        (self.game, undone), self.undo = self.undo[-1], self.undo[:-1]
        number = self.game.to_act
        assert number is not None
        self.step -= 1
        self._count(number, own=-1)
        self.audience = undone.audience
        self.history = self.history.then(
            (), _event("undo", number, "takes back a step"), undone, self.audience
        )

    def _resign(self, entry: log.Resign) -> None:
        number, plays_on = entry["seat"], entry["plays_on"]
        withdrew, level = self.match.is_withdrawal(number), STAND_IN_LEVEL if plays_on else None
        self._reseat(number, resigned=True, withdrew=withdrew, lent=False, invited=False, level=level)
        if plays_on:
            self._announce("resigned", number, "resigns, and a bot plays the seat on")
            return
        game = self.game = self.game.copy()
        game.resign(number)
        self.undo = ()
        # A game that has its own event for a resignation needs none from the table.
        self.history = self.history.then(
            game.notes, None if game.notes else _event("resigned", number, "resigns")
        )

    def _end(self, last: log.Change) -> None:
        result: ResultJson = to_json(self.game.result)
        if len(self.seats) > 1:
            self.outcome = self.begin.get("outcome") or self.match.outcome(self.game)
            if "at" in last:  # A game that ended under version 0.1.0 keeps the result that it showed.
                result["winners"] = self.outcome["winners"]
        self.result = result

    def _reseat(self, number: int, **changes: Any) -> None:
        self.seats = tuple(
            old._replace(**changes) if n == number else old for n, old in enumerate(self.seats)
        )

    def _count(self, number: int, own: int = 0, bot: int = 0) -> None:
        shares, old = self.shares, self.shares[number]
        self.shares = (*shares[:number], Share(old.own + own, old.bot + bot), *shares[number + 1 :])

    def _announce(self, kind: str, seat: int, words: str) -> None:
        self.history = self.history.then(event=_event(kind, seat, words))


def _event(kind: str, seat: int, words: str) -> Json:
    return {"type": kind, "seat": seat, "text": f"{{{seat}}} {words}."}
