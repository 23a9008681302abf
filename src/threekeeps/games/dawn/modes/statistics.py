"""A player's record: their scores, their streak of watches, their weeks and their single nights."""

from collections.abc import Iterable, Sequence

from threekeeps.core.modes import Played, Tally
from threekeeps.core.position import Json
from threekeeps.core.words import counted
from threekeeps.games.dawn import wire
from threekeeps.games.dawn.rules.editions import EDITIONS, read_date
from threekeeps.games.dawn.rules.run import Run
from threekeeps.games.dawn.view.view import write_week

_SCORED_MODES = ("daily", "endless")


def run_details(run: Run) -> Json:
    week = run.week
    return {"hints": run.hints, "held": run.score, "unaided": run.unaided, "week": week and write_week(week)}


def night_details(run: Run) -> Json:
    return {"hints": run.hints, "level": run.options.level, "tries": run.tries}


def score_text(score: int) -> str:
    return f"{counted(score, 'night')} held"


def nights_held(table: Played) -> int:
    """So far, if the run is live."""
    return table.details.get("held", 0) if table.score is None else table.score


def tally(table: Played) -> Tally:
    return Tally(nights_held(table), table.details.get("unaided", 0), table.details.get("hints", 0))


def statistics(tables: Sequence[Played], today: str) -> wire.Statistics:
    # A run counts once it is over, or from the dawn that wins its week.
    runs = [
        table
        for table in tables
        if table.mode in _SCORED_MODES
        and (table.score is not None or (table.details.get("week") or {}).get("won"))
    ]
    return {
        **_scores(runs, today),
        "editions": {
            str(edition.number): _scores([run for run in runs if run.edition == edition.number], today)
            for edition in EDITIONS
        },
        "weeks": _weeks(runs),
        "one_night": _levels(
            [table for table in tables if table.mode == "night" and table.score is not None]
        ),
    }


def _scores(runs: Sequence[Played], today: str) -> wire.Scores:
    streak, best_streak = _streaks((run.date for run in runs if run.mode == "daily"), today)
    # A hint after the week's dawn must not take back what that dawn recorded.
    unhinted = [nights_held(run) if not run.details.get("hints") else _unhinted_week(run) for run in runs]
    return {
        "best": max(map(nights_held, runs), default=0),
        "best_unhinted": max(unhinted, default=0),
        "best_before_hint": max((run.details.get("unaided", 0) for run in runs), default=0),
        "streak": streak,
        "best_streak": best_streak,
        "runs": [_finished(run) for run in runs if run.score is not None],
    }


def _unhinted_week(run: Played) -> int:
    week: wire.Week | None = run.details.get("week")
    return week["nights"] if week and week["won"] and not week["hints"] else 0


def _finished(run: Played) -> wire.FinishedRun:
    return {
        "id": run.id,
        "edition": run.edition,
        "mode": run.mode,
        "date": run.date,
        "seed": run.seed,
        "score": nights_held(run),
        "hints": run.details.get("hints", 0),
        "unaided": run.details.get("unaided", 0),
        "finished": run.updated,
    }


def _streaks(dates: Iterable[str | None], today: str) -> tuple[int, int]:
    """The present and the longest run of days in a row. A streak lasts until a whole day is missed."""
    ending_on: dict[int, int] = {}
    for day in sorted({read_date(date).toordinal() for date in dates}):
        ending_on[day] = ending_on.get(day - 1, 0) + 1
    day = read_date(today).toordinal()
    return ending_on.get(day) or ending_on.get(day - 1, 0), max(ending_on.values(), default=0)


def _weeks(runs: Sequence[Played]) -> list[wire.WeekPlayed]:
    weeks: list[wire.WeekPlayed] = []
    for run in runs:
        week: wire.Week | None = run.details.get("week")
        if week and run.date:
            weeks.append(
                {
                    **week,
                    "date": run.date,
                    "table": run.id,
                    "edition": run.edition,
                    "score": nights_held(run),
                    "live": not run.finished,
                }
            )
    return sorted(weeks, key=lambda week: week["date"])


def _levels(tables: Sequence[Played]) -> list[wire.LevelPlayed]:
    """A night that is played again from its link counts once, and only its first table can be a first try."""
    levels: list[wire.LevelPlayed] = []
    for level in range(1, len(EDITIONS[-1].levels) + 1):
        nights: dict[tuple[int, str | None], list[Played]] = {}
        for table in tables:
            if table.details.get("level") == level:
                nights.setdefault((table.edition, table.seed), []).append(table)
        firsts = [first for first, *_ in nights.values()]
        levels.append(
            {
                "level": level,
                "played": len(nights),
                "held": sum(any(table.score for table in plays) for plays in nights.values()),
                "first_try": sum(
                    bool(first.score and not first.details["tries"] + first.details["hints"])
                    for first in firsts
                ),
            }
        )
    return levels
