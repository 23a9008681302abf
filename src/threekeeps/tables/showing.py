"""A table as one caller may see it. Everything about a game that leaves the server passes through here."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

import orjson
from orjson import Fragment

from threekeeps.core.actions import Action, ActionTable
from threekeeps.core.errors import brief
from threekeeps.core.position import Json, Viewer
from threekeeps.core.records import to_json
from threekeeps.store.people import Player
from threekeeps.tables import seats
from threekeeps.tables.refusals import Forbidden
from threekeeps.tables.table import Table


class Onlooker(NamedTuple):
    """Who is looking, and what they asked for."""

    player: Player | None
    seat: int | None = None
    previews: bool = False

    def check(self, table: Table) -> None:
        if self.seat is not None and self.seat not in seats.held_by(table.seats, self.player):
            raise Forbidden(f"Seat {brief(self.seat)} is not yours to look from.")


def show(table: Table, onlooker: Onlooker, present: frozenset[str], first: int) -> bytes:
    """The table as JSON, with its events from version ``first`` on."""
    game = table.game
    you = seats.held_by(table.seats, onlooker.player)
    viewer = _viewer(you, game.to_act, onlooker.seat)
    acting = viewer is not None and viewer == game.to_act and not table.finished
    answer = outline(table, you, viewer, present)
    if ("view", viewer) not in table.shown:
        table.shown["view", viewer] = Fragment(orjson.dumps(game.position.view(viewer)))
    answer["view"] = table.shown["view", viewer]
    answer["events"] = table.events(viewer, first)
    if acting:
        encoded = _encoded(game.rules.actions)
        answer["legal_actions"] = Fragment(
            b"[%b]" % b",".join([encoded[action.index] for action in offered(table)])
        )
        answer["can_undo"] = bool(table.undo)
        if onlooker.previews:
            if "previews" not in table.shown:
                table.shown["previews"] = Fragment(orjson.dumps(game.rules.previews(game.position)))
            answer["previews"] = table.shown["previews"]
    return orjson.dumps(answer)


def outline(table: Table, you: Sequence[int], viewer: Viewer, present: frozenset[str]) -> Json:
    """The answer for someone who is not to act, without its view and events."""
    game = table.game
    return {
        "id": table.id,
        "game": game.rules.id,
        "edition": game.rules.edition,
        "mode": table.mode,
        "version": table.version,
        "seats": _encoded_seats(table.seats, present),
        "you": you,
        "to_act": game.to_act,
        "view_seat": viewer,
        "legal_actions": (),
        "can_undo": False,
        "previews": None,
        "result": to_json(game.result),
        "date": table.setup.options.get("date"),
        "seed": public_seed(table),
        "rematch": table.rematch,
        "lesson": _lesson(table),
    }


def offered(table: Table) -> Sequence[Action]:
    """The legal actions, or the one that a lesson asks for."""
    step = table.next_step
    return [table.game.rules.actions.read(step.action)] if step else table.game.legal_actions()


def public_seed(table: Table) -> str | None:
    return table.setup.seed if table.mode == "endless" else None


def _viewer(you: Sequence[int], to_act: int | None, asked: int | None) -> int | None:
    if asked is not None:
        return asked if asked in you else None
    if to_act in you:
        return to_act
    return you[0] if len(you) == 1 else None


def _lesson(table: Table) -> Json | None:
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


@cache
def _encoded(actions: ActionTable[Action]) -> list[bytes]:
    return [_to_keep(action.fields) for action in actions]


@lru_cache(maxsize=2048)
def _encoded_seats(seated: tuple[seats.Seat, ...], present: frozenset[str]) -> Fragment:
    return Fragment(_to_keep(seats.shown(seated, present)))


def _to_keep(value: object) -> bytes:
    # Copied, as orjson's result holds on to 4 KB however short it is.
    return bytes(memoryview(orjson.dumps(value)))
