"""The few facts about a table that are stored beside its log, and the lists and statistics made of them."""

import logging
from collections.abc import Iterable, Iterator
from datetime import UTC, date, datetime, timedelta
from typing import NamedTuple

import orjson

from threekeeps.core.position import Json
from threekeeps.core.records import to_json
from threekeeps.games import GAMES
from threekeeps.store.logs import Head
from threekeeps.store.people import Player
from threekeeps.tables import seats
from threekeeps.tables.seats import Seat
from threekeeps.tables.showing import public_seed
from threekeeps.tables.table import Table

logger = logging.getLogger(__name__)

RUN_MODES = ("daily", "endless")


class Summary(NamedTuple):
    game: str
    mode: str
    seats: tuple[Seat, ...]
    to_act: int | None
    result: Json | None
    date: str | None
    seed: str | None
    progress: str
    hints: int | None
    edition: int = 1


def head_of(table: Table, now: float) -> Head:
    game = table.game
    summary = Summary(
        game.rules.id,
        table.mode,
        table.seats,
        game.to_act,
        to_json(game.result),
        table.setup.options.get("date"),
        public_seed(table),
        game.rules.progress(game.position),
        getattr(game.position, "hints", None) if table.mode in RUN_MODES else None,
        game.rules.edition,
    )
    text = orjson.dumps(summary._asdict()).decode()
    return Head(table.id, table.length, text, table.finished, table.bot_level is not None, now)


def listing(heads: Iterable[Head], player: Player) -> list[Json]:
    rows = []
    for head, summary in _read(sorted(heads, key=lambda head: -head.updated)):
        you = seats.held_by(summary.seats, player)
        rows.append(
            {
                "id": head.id,
                "game": summary.game,
                "edition": summary.edition,
                "mode": summary.mode,
                "seats": seats.shown(summary.seats),
                "you": you,
                "your_turn": summary.to_act in you and not head.finished,
                "result": summary.result,
                "finished": head.finished,
                "date": summary.date,
                "seed": summary.seed,
                "progress": summary.progress,
                "updated": _iso(head.updated),
            }
        )
    return rows


def statistics(heads: Iterable[Head], player: Player | None, today: date) -> Json:
    runs = []
    matches = {game: {"played": 0, "won": 0, "drawn": 0, "lost": 0} for game in GAMES if game != "dawn"}
    for head, summary in _read(sorted(heads, key=lambda head: head.updated)):
        if summary.mode in RUN_MODES and summary.result:
            run = {"id": head.id, "mode": summary.mode, "date": summary.date, "seed": summary.seed}
            runs.append(
                run
                | {"score": summary.result["score"], "hints": summary.hints, "finished": _iso(head.updated)}
            )
        elif summary.mode == "match":
            for count in _outcome(summary, player):
                matches[summary.game][count] += 1
    return {"dawn": _dawn_record(runs, today), "matches": matches}


def _outcome(summary: Summary, player: Player | None) -> tuple[str, ...]:
    mine = [n for n, seat in enumerate(summary.seats) if seat.belongs_to(player)]
    resigned = all(summary.seats[n].resigned for n in mine)
    if resigned and any(seat.kind == "open" for seat in summary.seats):
        return ()  # Called off before everyone had come.
    if not resigned and not summary.result:
        return ()
    if len(mine) > 1:
        return ("played",)  # On a shared screen nobody can say which seat was the player's own.
    winners = summary.result["winners"] if summary.result else None
    if resigned or (winners and mine[0] not in winners):
        return ("played", "lost")
    return ("played", "won" if winners else "drawn")


def _dawn_record(runs: list[Json], today: date) -> Json:
    """A streak is of days in a row whose watch was finished. It lasts until a whole day is missed."""
    day = timedelta(days=1)
    streaks: dict[date, int] = {}
    for kept in sorted({date.fromisoformat(run["date"]) for run in runs if run["mode"] == "daily"}):
        streaks[kept] = streaks.get(kept - day, 0) + 1
    return {
        "best": max((run["score"] for run in runs), default=0),
        "best_unhinted": max((run["score"] for run in runs if not run["hints"]), default=0),
        "streak": streaks.get(today) or streaks.get(today - day, 0),
        "best_streak": max(streaks.values(), default=0),
        "runs": runs,
    }


def _read(heads: Iterable[Head]) -> Iterator[tuple[Head, Summary]]:
    for head in heads:
        try:
            fields = orjson.loads(head.summary)
            summary = Summary(**{**fields, "seats": tuple(Seat(**seat) for seat in fields["seats"])})
        except (ValueError, TypeError, KeyError):
            logger.warning("The summary of table %s is damaged, so it is left out.", head.id)
        else:
            yield head, summary


def _iso(seconds: float) -> str:
    return datetime.fromtimestamp(seconds, UTC).isoformat(timespec="seconds")
