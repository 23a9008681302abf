"""The ways to start a run at a table, and the routes that go with them."""

from functools import partial

from threekeeps.core.errors import BadInput, Forbidden
from threekeeps.core.modes import Context, Mode, Route, Start
from threekeeps.core.position import Json
from threekeeps.games.dawn.modes.statistics import night_details, nights_held, run_details, tally
from threekeeps.games.dawn.night.puzzle import read_puzzle
from threekeeps.games.dawn.rules.editions import FIRST_DATE, SECOND, edition_on, read_date
from threekeeps.games.dawn.rules.run import Run
from threekeeps.games.dawn.solving.solver import examine
from threekeeps.games.dawn.start import retry_options
from threekeeps.games.dawn.wire import Watch

_DAY_SECONDS = 24 * 60 * 60
_SHARED_SEED_LENGTH = 10  # Short enough to read to a friend.


async def _endless(context: Context, fields: Json) -> Start:
    return Start({}, _shared_seed(context, fields))


async def _one_night(context: Context, fields: Json) -> Start:
    options = {"level": fields.get("level", 1), "retries": True}
    return Start(options, _shared_seed(context, fields), SECOND.number)


def _shared_seed(context: Context, fields: Json) -> int | str:
    seed: int | str = fields.get("seed", "")
    if isinstance(seed, str):
        seed = seed.strip() or context.new_seed()[:_SHARED_SEED_LENGTH]
    return seed


async def _daily(context: Context, fields: Json) -> Start:
    today = context.today
    return Start({"date": today}, edition=edition_on(read_date(today)), attempt=today)


async def _practice(context: Context, fields: Json) -> Start:
    if fields.keys() == {"puzzle"}:
        return Start({"puzzle": fields["puzzle"]})
    if fields.keys() == {"date"}:
        day = read_date(fields["date"])
        await _check_open(context, day.isoformat())
        return Start({"date": day.isoformat(), "practice": True}, edition=edition_on(day))
    if fields.keys() == {"table", "night"}:
        return await _retry(context, fields["table"], fields["night"])
    raise BadInput("Practice takes one of: a puzzle, a date, or a table with a night.")


async def _retry(context: Context, table_id: str, night: int) -> Start:
    game = await context.game_at(table_id)
    run = game.position
    if not isinstance(run, Run):
        raise BadInput("That table is not a run of Till Dawn.")
    if not game.result:
        raise Forbidden("A run's nights can be practised once it is over.", "game_not_over")
    if run.options.date:
        await _check_open(context, run.options.date)
    return Start(retry_options(run, night), edition=game.rules.edition)


async def _check_open(context: Context, day: str) -> None:
    today = context.today
    if day > today:
        raise Forbidden(f"The watch of {day} has not come yet.", "watch_not_come")
    if day < min(FIRST_DATE.isoformat(), today):
        raise BadInput(f"There was no watch on {day}: the first was on {FIRST_DATE}.", "no_such_watch")
    # A run begun before midnight is still being scored, so its date stays shut as well.
    attempt = await context.attempt(day)
    if not attempt.finished if attempt else day == today:
        raise Forbidden("That watch stays shut to practice until you have finished it.", "watch_shut")


async def _watch(context: Context, fields: Json) -> Watch:
    """Today's date by the server's clock, and how your try at its watch stands."""
    attempt = await context.attempt(context.today)
    return {
        "date": context.today,
        "first_date": FIRST_DATE.isoformat(),
        "seconds_left": _DAY_SECONDS - int(context.now) % _DAY_SECONDS,
        "table": attempt.id if attempt else None,
        "finished": bool(attempt and attempt.finished),
        "edition": attempt.edition if attempt else edition_on(read_date(context.today)),
        "score": nights_held(attempt) if attempt else None,
        "week": attempt.details.get("week") if attempt else None,
    }


async def _solve(context: Context, fields: Json) -> Json:
    """A plan that holds the puzzle, if there is one, and its night as it stands."""
    read_puzzle(fields["puzzle"])  # A faulty one is refused at once, without waiting for a worker.
    return await context.search(partial(examine, fields["puzzle"]))


MODES = (
    Mode("endless", _endless, {"seed": str | int}, shows_seed=True, details=run_details),
    Mode("daily", _daily, details=run_details, tally=tally),
    Mode("practice", _practice, {"puzzle": dict, "date": str, "table": str, "night": int}),
    Mode("night", _one_night, {"level": int, "seed": str | int}, shows_seed=True, details=night_details),
)
ROUTES = (Route("watch", _watch, Watch), Route("solve", _solve, fields={"puzzle": dict}))
