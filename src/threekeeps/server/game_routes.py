"""Routes about the games, and those that start a table."""

import orjson
from fastapi import APIRouter, Request, Response

from threekeeps.core.errors import BadInput, brief
from threekeeps.core.rules import Rules
from threekeeps.games import GAMES, game_type, rules_of
from threekeeps.server import callers, files, shapes
from threekeeps.server.answers import answer
from threekeeps.server.callers import hall_of
from threekeeps.server.limits import MOST_BODY_BYTES
from threekeeps.server.looking import ANSWERS_A_TABLE, onlooker, table_answer
from threekeeps.store.people import Player
from threekeeps.tables import dawn, opening, replays
from threekeeps.tables.hall import Hall
from threekeeps.tables.refusals import Missing
from threekeeps.tables.room import Room

router = APIRouter(prefix="/api", tags=["games"], responses=shapes.errors())

_FIELDS = {
    "match": {"seats", "names"},
    "tutorial": {"lesson"},
    "daily": set(),
    "endless": {"seed"},
    "practice": {"puzzle", "date", "table", "night"},
}
_ANY_OBJECT = {"required": True, "content": {"application/json": {"schema": {"type": "object"}}}}


@router.post("/tables", **ANSWERS_A_TABLE)
async def start_table(request: Request, body: shapes.NewTable) -> Response:
    player = await callers.player(request, fresh=True)
    looking = onlooker(request, player)
    callers.spend(request, "tables")
    return table_answer(await _start(hall_of(request), player, body), looking, first=0)


async def _start(hall: Hall, player: Player, body: shapes.NewTable) -> Room:
    rules = rules_of(body.game, body.edition)
    mode = _mode(rules, body)
    if mode == "match":
        if body.seats is None:
            raise BadInput('A match needs its seats, such as ["me", "open", "bot:normal"].')
        return await opening.match(hall, player, rules, body.seats, body.names)
    if mode == "tutorial":
        if body.lesson is None:
            raise BadInput(f"A tutorial needs its lesson: {', '.join(it.name for it in rules.lessons)}.")
        return await opening.lesson(hall, player, rules, body.lesson)
    if mode == "daily":
        return await dawn.daily(hall, player)
    if mode == "endless":
        return await dawn.endless(hall, player, body.seed, rules.edition)
    match body.puzzle, body.date, body.table, body.night:
        case dict(puzzle), None, None, None:
            return await dawn.practise_puzzle(hall, player, puzzle, rules.edition)
        case None, str(date), None, None:
            return await dawn.practise_watch(hall, player, date)
        case None, None, str(table), int(night):
            return await dawn.practise_night(hall, player, table, night)
    raise BadInput("Practice takes one of: a puzzle, a date, or a table with a night.")


def _mode(rules: Rules, body: shapes.NewTable) -> str:
    modes = ("endless", "daily", "practice", "tutorial") if rules.id == "dawn" else ("match", "tutorial")
    mode = body.mode or modes[0]
    if mode not in modes:
        raise BadInput(f"{rules.title} has no mode {brief(mode)}. Its modes are: {', '.join(modes)}.")
    given = body.model_dump(exclude_none=True, exclude={"game", "mode", "edition"})
    if rules.id == "dawn" and given.pop("seats", ["me"]) != ["me"]:
        raise BadInput(f'{rules.title} is played alone: its seats can only be ["me"].')
    for name in given:
        if name not in _FIELDS[mode]:
            raise BadInput(
                "Only Endless takes a seed." if name == "seed" else f"The mode {mode} takes no {name}."
            )
    return mode


@router.post("/records", response_model=shapes.Table, openapi_extra={"requestBody": _ANY_OBJECT})
async def open_record(request: Request) -> Response:
    """Make a table, in mode `replay`, of the record that is the body."""
    looking = onlooker(request, await callers.visitor(request))
    body = await request.body()
    callers.spend(request, "tables", 1 + len(body) // MOST_BODY_BYTES)
    record = orjson.loads(body or b"null")
    return table_answer(await replays.open_record(hall_of(request), record), looking)


@router.get("/games")
async def list_games(edition: int = 1) -> Response:
    games = []
    for kind in map(game_type, GAMES):
        rules = kind.rules(min(edition, kind.newest.edition))
        editions = [
            {
                "edition": each.edition,
                "levels": list(each.bots),
                "lessons": [{"name": lesson.name, "title": lesson.title} for lesson in each.lessons],
            }
            for each in kind.editions
        ]
        games.append(
            {
                "id": rules.id,
                "title": rules.title,
                "players": [rules.players[0], rules.players[-1]],
                **editions[kind.editions.index(rules)],
                "edition": kind.newest.edition,
                "editions": editions,
            }
        )
    return answer({"games": games})


@router.get("/games/{game}/rules")
async def get_rules(game: str, edition: int = 1) -> Response:
    """Answers the rules page as `html`."""
    return answer({"html": files.rulebook(_known(game, edition).id, edition)})


@router.get("/games/{game}/catalogue")
async def get_catalogue(game: str, edition: int | None = None) -> Response:
    """An edition's fixed figures and texts. The first, unless one is named."""
    return answer(_known(game, edition).catalogue())


@router.get("/dawn/watch")
async def get_watch(request: Request) -> Response:
    """Today's date by the server's clock, and how your try at its watch stands."""
    return answer(await dawn.watch(hall_of(request), await callers.visitor(request, fresh=True)))


@router.post("/dawn/solve")
async def solve_puzzle(request: Request, body: shapes.Puzzle) -> Response:
    callers.spend(request, "searches")
    return answer(await dawn.solve(hall_of(request), body.puzzle))


def _known(game: str, edition: int | None = None) -> Rules:
    try:
        return rules_of(game, edition)
    except BadInput as error:
        raise Missing(str(error)) from None
