"""A table at one moment, and what each entry of its log does to it."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple, assert_never

from threekeeps.core.errors import BadInput
from threekeeps.core.game import Game
from threekeeps.core.game_type import GameType
from threekeeps.core.lessons import Lesson, Step
from threekeeps.core.modes import Mode
from threekeeps.core.position import Json, Position
from threekeeps.core.records import to_json
from threekeeps.core.wire import Outcome, ResultJson
from threekeeps.games import game_type
from threekeeps.tables import log
from threekeeps.tables.history import Audience, History, audience_of
from threekeeps.tables.names import FORGOTTEN
from threekeeps.tables.outcomes import Match, Share
from threekeeps.tables.seats import STAND_IN_LEVEL, Seat, are_filled, first_seats, owned_by
from threekeeps.tables.storage import Player
from threekeeps.tables.turn_clock import TurnClock

MOST_UNDONE = 200
"""Steps that can be taken back in a row. Stored logs rely on it, so it may rise but never fall."""

_NOT_UPDATES = frozenset(["nudge", "here", "call_off", "keep_playing", "forget"])
"""Entries that leave a table's ``updated`` alone, unless they end the game."""


class Proposal(NamedTuple):
    """A proposal to call the match off. It lapses once everyone has had a whole turn to answer."""

    seats: frozenset[int]
    last_turn: int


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
    clock: TurnClock
    latest: log.Entry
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
    call_off: Proposal | None = None
    audience: Audience = None
    """Who knows of the latest entry."""
    prepared: dict[object, Any] = field(default_factory=dict)
    """The presenter's cache of this moment's views."""

    @classmethod
    def first(cls, table_id: str, begin: log.Begin, position: Position[Any] | None = None) -> "Table":
        """``position`` is the game's first, if that is already worked out."""
        kind = game_type(begin["game"])
        rules = kind.rules(begin["edition"])
        setup = rules.setup(begin["seed"], len(begin["seats"]), begin["options"])
        game = Game(rules, setup, position or rules.first_position(setup, begin["found"]), begin["found"])
        mode = next((mode for mode in kind.modes if mode.name == begin["mode"]), None)
        lesson = rules.lesson(begin["options"]["lesson"]) if begin["mode"] == "tutorial" else None
        seats, at = first_seats(begin["seats"]), begin.get("at")
        shares, history = (Share(),) * len(seats), History(None, game.notes)
        clock = TurnClock((game.to_act, game.position.round), began=at)
        return cls(table_id, begin, kind, mode, lesson, game, seats, shares, history, clock, begin, at)

    def after(self, entry: log.Change) -> "Table":
        """The table one entry later. Actions are checked against the rules; who may ask is not."""
        table = Table(
            self.id, self.begin, self.game_type, self.own_mode, self.lesson, self.game, self.seats,
            self.shares, self.history, self.clock, entry, self.updated, self.undo, self.undo_overflowed,
            self.length + 1, self.step, self.rematch, self.result, self.outcome, self.call_off,
        )  # fmt: skip
        table._apply(entry)
        if table.audience is None and (entry["do"] not in _NOT_UPDATES or table.game.result):
            table.updated = entry.get("at")
        if (table.game.to_act, table.game.position.round) != table.clock.turn:
            table._next_turn()
        elif table.seats is not self.seats and are_filled(table.seats) and not are_filled(self.seats):
            table._restart_clock()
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

    @property
    def host(self) -> str | None:
        """The id of whoever set the match up. Version 0.1.0 did not store it."""
        if self.mode != "match":
            return None
        return self.begin.get("by") or next((seat.owner for seat in self.seats if seat.owner), None)

    @property
    def members(self) -> set[str]:
        """On whose lists it is: its players', and that of a host who invited others."""
        invites = any(seat["kind"] == "open" for seat in self.begin["seats"])
        ids = [self.begin.get("by") if invites else None, *(seat.owner for seat in self.seats)]
        return {each for each in ids if each}

    @property
    def turn_seconds(self) -> float | None:
        return self.begin.get("turn_seconds")

    @property
    def clock_began(self) -> float | None:
        """None unless a person's time is running."""
        if self.turn_seconds and not self.finished and not self.bot_level and are_filled(self.seats):
            return self.clock.began
        return None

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
                self._lend(entry["seat"], entry.get("idle", False))
            case "return":
                self._return(entry["seat"])
            case "join":
                self._join(entry)
            case "rename":
                self._reseat(entry["seat"], name=entry["name"])
            case "rematch":
                self.rematch = entry["table"]
            case "remind":
                self.clock, self.audience = self.clock._replace(reminded=True), frozenset()
            case "timeout":
                self._time_out(entry["seat"], entry["keeps"])
            case "nudge":
                self.clock = self.clock._replace(nudged=entry["at"])
            case "here":
                self.clock = self.clock._replace(began=entry["at"], nudged=None)
            case "fill":
                self._reseat(entry["seat"], kind="bot", name=entry["name"], level=entry["level"], lent=False)
                self._count(entry["seat"], bot=-self.shares[entry["seat"]].bot)
            case "remove":
                self._remove(entry)
            case "call_off":
                self._call_off(entry)
            case "keep_playing":
                self.call_off = None
            case "forget":
                self._forget(entry)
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
        self._count(number, own=by_owner, bot=seat.lent or seat.overdue)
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

    def _lend(self, number: int, idle: bool) -> None:
        self._reseat(number, lent=True, was_lent=True, idle=idle, level=STAND_IN_LEVEL)
        why = "has not answered" if idle else "is away"
        self._announce("lent", number, f"{why}, so a bot plays the seat for now")
        if number == self.game.to_act:
            self.clock = self.clock._replace(nudged=None)

    def _return(self, number: int) -> None:
        overdue = self.seats[number].overdue  # Then the bot still finishes this turn.
        self._reseat(number, lent=False, idle=False, level=STAND_IN_LEVEL if overdue else None)
        self._announce("returned", number, "takes the seat back from the bot")
        if number == self.game.to_act and not overdue:
            self._restart_clock()

    def _join(self, entry: log.Join) -> None:
        number, owner, name, named = entry["seat"], entry["player"], entry["name"], entry.get("named", False)
        self._reseat(number, kind="person", owner=owner, name=name, named=named, lent=False, level=None)
        if number == self.game.to_act:
            self._restart_clock()

    def _time_out(self, number: int, keeps: bool) -> None:
        count = self.seats[number].timeouts + 1
        self._reseat(
            number, overdue=True, timeouts=count, lent=keeps, idle=keeps, was_lent=True, level=STAND_IN_LEVEL
        )
        self.undo = ()
        sequel = "keeps the seat until they return" if keeps else "plays this turn"
        self._announce("timeout", number, f"runs out of time, so a bot {sequel}")

    def _remove(self, entry: log.Remove) -> None:
        number, rules = entry["seat"], self.game.rules
        self.seats = self.seats[:number] + self.seats[number + 1 :]
        self.begin = {**self.begin, "seed": entry["seed"], "found": entry["found"]}
        setup = rules.setup(entry["seed"], len(self.seats), self.begin["options"])
        game = self.game = Game.begin(rules, setup, entry["found"])
        self.shares, self.step, self.undo, self.call_off = (Share(),) * len(self.seats), 0, (), None
        text = "An empty seat is removed, and the game is dealt again."
        # Versions go on counting, but the earlier deal's events are dropped.
        history = self.history.then(game.notes, {"type": "removed", "seat": number, "text": text})
        self.history = history._replace(earlier=None)
        self.clock = TurnClock((game.to_act, game.position.round))
        self._restart_clock()

    def _call_off(self, entry: log.CallOff) -> None:
        if not entry["ends"]:
            seats, last_turn = self.call_off or Proposal(frozenset(), self.clock.number + len(self.seats) + 1)
            self.call_off = Proposal(seats.union(entry["seats"]), last_turn)
            return
        number = entry["seats"][0]
        self.game, self.undo = self.game.copy(), ()
        self.game.resign(number)  # A record has no other way to end early. Its outcome says why.
        event = {"type": "called_off", "seat": number, "text": "The game is called off."}
        self.history = self.history.then(event=event)

    def _forget(self, entry: log.Forget) -> None:
        owners = [self.seats[number].owner for number in entry["seats"]]
        ids = {id for id in (*owners, self.begin.get("by") if entry["began"] else None) if id}
        self.begin = log.without_players(self.begin, ids, entry["seats"])
        for number in entry["seats"]:
            self._reseat(number, owner=None, name=FORGOTTEN)

    def _next_turn(self) -> None:
        number = self.clock.turn[0]
        assert number is not None
        seat = self.seats[number]
        if seat.overdue:
            self._reseat(number, overdue=False, level=seat.level if seat.lent or seat.resigned else None)
        elif seat.timeouts and not seat.level:
            self._reseat(number, timeouts=0)
        turn = self.game.to_act, self.game.position.round
        self.clock = TurnClock(turn, self.clock.number + 1, self.latest.get("at"), self.length)
        if self.call_off and (self.game.result or self.clock.number > self.call_off.last_turn):
            self.call_off = None

    def _restart_clock(self) -> None:
        self.clock = TurnClock(self.clock.turn, self.clock.number, self.latest.get("at"), self.length)

    def _end(self, last: log.Change) -> None:
        result: ResultJson = to_json(self.game.result)
        if len(self.seats) > 1:
            agreed = self.match.called_off() if last["do"] == "call_off" else None
            self.outcome = self.begin.get("outcome") or agreed or self.match.outcome(self.game)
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
