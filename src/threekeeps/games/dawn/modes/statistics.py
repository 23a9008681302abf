"""A player's record of runs: their scores and their streak of watches."""

from collections.abc import Sequence

from threekeeps.core.modes import Played
from threekeeps.core.position import Json
from threekeeps.core.words import counted
from threekeeps.games.dawn.rules.editions import read_date
from threekeeps.games.dawn.rules.run import Run
from threekeeps.games.dawn.wire import FinishedRun, Statistics

_SCORED_MODES = ("daily", "endless")


def details(run: Run) -> Json:
    return {"hints": run.hints}


def score_text(score: int) -> str:
    return f"{counted(score, 'night')} held"


def statistics(tables: Sequence[Played], today: str) -> Statistics:
    """A streak is of days in a row whose watch was finished. It lasts until a whole day is missed."""
    runs: list[FinishedRun] = [
        {
            "id": table.id,
            "edition": table.edition,
            "mode": table.mode,
            "date": table.date,
            "seed": table.seed,
            "score": table.score,
            "hints": table.details.get("hints", 0),
            "finished": table.updated,
        }
        for table in tables
        if table.mode in _SCORED_MODES and table.score is not None
    ]
    streaks: dict[int, int] = {}
    for day in sorted({read_date(run["date"]).toordinal() for run in runs if run["mode"] == "daily"}):
        streaks[day] = streaks.get(day - 1, 0) + 1
    day = read_date(today).toordinal()
    return {
        "best": max((run["score"] for run in runs), default=0),
        "best_unhinted": max((run["score"] for run in runs if not run["hints"]), default=0),
        "streak": streaks.get(day) or streaks.get(day - 1, 0),
        "best_streak": max(streaks.values(), default=0),
        "runs": runs,
    }
