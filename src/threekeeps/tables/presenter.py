"""A table as one caller may see it. Everything about a game that reaches a player passes through here."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Any, NamedTuple

from threekeeps.core.actions import Action, ActionTable
from threekeeps.core.errors import Forbidden, brief
from threekeeps.core.game_type import GameType
from threekeeps.core.position import Json, Viewer
from threekeeps.core.wire import ResultJson
from threekeeps.tables import seats, wire
from threekeeps.tables.codec import Codec
from threekeeps.tables.storage import Player
from threekeeps.tables.table import Table
from threekeeps.tables.turn_clock import GRACE_SECONDS, Uptime, until_timeout


class Viewpoint(NamedTuple):
    """Who is looking, and what they asked for."""

    player: Player | None
    seat: int | None = None
    previews: bool = False

    def check(self, table: Table) -> None:
        if self.seat is not None and self.seat not in seats.held_by(table.seats, self.player):
            raise Forbidden(f"Seat {brief(self.seat)} is not yours to look from.", "not_your_seat")


class Presenter:
    """It encodes once whatever many answers share."""

    def __init__(self, codec: Codec, uptime: Uptime) -> None:
        self._codec = codec
        self._uptime = uptime
        self._actions = cache(self._prepare_actions)
        self._seats = lru_cache(maxsize=2048)(self._prepare_seats)

    def table(self, table: Table, viewpoint: Viewpoint, present: frozenset[str], first: int | None) -> bytes:
        """A ``wire.Table``, with the events from version ``first`` on, or those of the latest version."""
        # A move's answer and the mover's own frame are the same, so a moment keeps its latest answer.
        question = viewpoint, present, first
        latest: tuple[object, bytes] | None = table.prepared.get("answer")
        if latest and latest[0] == question:
            return latest[1]
        answer = self._answer(table, viewpoint, present, first)
        encoded = self._codec.encode(answer)
        # One with a game's whole history is too large to keep, and one with a countdown goes stale.
        if first == answer["version"] and not answer["clock"] and not answer["nudge"]:
            table.prepared["answer"] = question, encoded
        return encoded

    def _answer(self, table: Table, viewpoint: Viewpoint, present: frozenset[str], first: int | None) -> Json:
        game, prepared, prepare = table.game, table.prepared, self._codec.prepare
        you = seats.held_by(table.seats, viewpoint.player)
        owned = seats.owned_by(table.seats, viewpoint.player)
        viewer = viewer_of(you, game.to_act, viewpoint.seat)
        answer = self.outline(table, you, viewer, present)
        version = answer["version"] = table.history.version_for(owned)
        answer["host"] = viewpoint.player is not None and table.host in viewpoint.player.ids
        if ("view", viewer) not in prepared:
            prepared["view", viewer] = prepare(game.position.view(viewer))
        answer["view"] = prepared["view", viewer]
        answer["events"] = table.history.events(game, viewer, owned, version if first is None else first)
        if viewer is not None and viewer == game.to_act and not table.finished and not _sits_out(table):
            actions = self._actions(game.rules.actions)
            answer["legal_actions"] = [actions[action.index] for action in offered(table)]
            answer["can_undo"] = bool(table.undo)
            if viewpoint.previews:
                if "previews" not in prepared:
                    prepared["previews"] = prepare(game.rules.previews(game.position))
                answer["previews"] = prepared["previews"]
        return answer

    def outline(self, table: Table, you: Sequence[int], viewer: Viewer, present: frozenset[str]) -> Json:
        """The answer for someone who is not to act, without its version, view and events."""
        game, (seated, offer) = table.game, self._seats(table.seats, present)
        return {
            "id": table.id,
            "game": game.rules.id,
            "edition": game.rules.edition,
            "mode": table.mode,
            "seats": seated,
            "you": you,
            "offer": offer,
            "to_act": game.to_act,
            "view_seat": viewer,
            "legal_actions": (),
            "can_undo": False,
            "previews": None,
            "result": table.result,
            "outcome": table.outcome,
            "score_text": score_text(table.game_type, table.result),
            "date": table.date,
            "seed": table.public_seed,
            "rematch": table.rematch,
            "lesson": _lesson(table),
            "host": False,
            "turn_seconds": table.turn_seconds,
            "clock": self.clock(game.to_act, table.clock_began, table.turn_seconds),
            "nudge": self._nudge(table),
            "call_off": _call_off(table),
        }

    def clock(self, seat: int | None, began: float | None, seconds: float | None) -> wire.Countdown | None:
        if began is None or seconds is None or seat is None:
            return None
        return {"seat": seat, "seconds_left": self._uptime.seconds_left(began, until_timeout(seconds))}

    def _nudge(self, table: Table) -> wire.Countdown | None:
        seat, nudged = table.game.to_act, table.clock.nudged
        if nudged is None or seat is None:
            return None
        return {"seat": seat, "seconds_left": max(round(nudged + GRACE_SECONDS - self._uptime.clock(), 1), 0)}

    def forget(self) -> None:
        """Drop the names that it holds."""
        self._seats.cache_clear()

    def _prepare_actions(self, actions: ActionTable[Action]) -> list[Any]:
        return [self._codec.prepare(action.fields) for action in actions]

    def _prepare_seats(self, seated: tuple[seats.Seat, ...], present: frozenset[str]) -> tuple[Any, bool]:
        return self._codec.prepare(seats.shown(seated, present)), seats.is_offer(seated)


def first_version(since: int | None) -> int | None:
    """Events start after the version ``since``, though 0 takes in the set-up."""
    return since + 1 if since else since


def offered(table: Table) -> Sequence[Action]:
    """The legal actions, or the one that a lesson asks for."""
    step = table.next_step
    return [table.game.rules.actions.read(step.action)] if step else table.game.legal_actions()


def score_text(kind: GameType, result: ResultJson | None) -> str | None:
    return kind.score_text(result["score"]) if result and "score" in result else None


def viewer_of(you: Sequence[int], to_act: int | None, asked: int | None) -> int | None:
    if asked is not None:
        return asked if asked in you else None
    if to_act in you:
        return to_act
    return you[0] if len(you) == 1 else None


def _sits_out(table: Table) -> bool:
    """Whether a bot has this turn although its owner may be looking on."""
    seat = table.seats[table.game.to_act or 0]
    return seat.overdue or seat.idle


def _call_off(table: Table) -> wire.CallOff | None:
    if table.call_off is None:
        return None
    agreed = table.call_off.seats
    return {"agreed": sorted(agreed), "waiting": seats.yet_to_agree(table.seats, agreed)}


def _lesson(table: Table) -> wire.Lesson | None:
    lesson, step, result = table.lesson, table.next_step, table.game.result
    if lesson is None:
        return None
    done = table.step == len(lesson.steps) if lesson.steps else result is not None and 0 in result.winners
    if done:
        say = lesson.farewell
    elif step is None:
        say = lesson.intro
    else:
        # The intro stays up until the learner's first move, whoever moves before them.
        begun = any(earlier.say for earlier in lesson.steps[: table.step])
        say = step.say if begun else f"{lesson.intro} {step.say}".strip()
    names = [other.name for other in table.game.rules.lessons]
    later = names[names.index(lesson.name) + 1 :]
    return {
        "name": lesson.name,
        "title": lesson.title,
        "say": say,
        "action": step.action if step else None,
        "step": table.step if lesson.steps else 0,
        "steps": len(lesson.steps),
        "done": done,
        "next": later[0] if later else None,
    }
