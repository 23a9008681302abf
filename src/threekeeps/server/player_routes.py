"""Routes about the caller: their name, tables, statistics and devices."""

from fastapi import APIRouter, Request, Response

from threekeeps.server import callers, shapes
from threekeeps.server.answers import answer
from threekeeps.server.callers import hall_of
from threekeeps.tables import shelf
from threekeeps.tables.players import CODE_MINUTES

router = APIRouter(prefix="/api", tags=["players"], responses=shapes.errors())


@router.post("/players")
async def add_player(request: Request, body: shapes.Name) -> Response:
    """Answers `token` and `name`, and sets the cookie."""
    callers.spend(request, "players")
    player, token = await hall_of(request).players.add(body.name)
    return callers.with_cookie(request, answer({"token": token, "name": player.name}), token)


@router.post("/players/code")
async def use_code(request: Request, body: shapes.Code) -> Response:
    """Become the player who made the code, bringing your games along. Answers `token` and `name`."""
    callers.spend(request, "players")
    newcomer = await callers.visitor(request, fresh=True)
    player, token = await hall_of(request).players.spend_code(body.code, newcomer)
    return callers.with_cookie(request, answer({"token": token, "name": player.name}), token)


@router.get("/me")
async def get_me(request: Request) -> Response:
    """Answers `name`, which is null if the caller is not known."""
    player = await callers.visitor(request, fresh=True)
    response = answer({"name": player.name if player else None})
    token = request.cookies.get(callers.COOKIE)
    if player and token and token == callers.token_of(request):
        callers.with_cookie(request, response, token)  # Every visit starts its 400 days again.
    return response


@router.patch("/me")
async def rename_me(request: Request, body: shapes.Name) -> Response:
    player = await callers.player(request, fresh=True)
    callers.spend(request, "players")
    return answer({"name": (await shelf.rename(hall_of(request), player, body.name)).name})


@router.get("/me/tables")
async def list_my_tables(request: Request) -> Response:
    return answer(
        {"tables": await shelf.tables_of(hall_of(request), await callers.visitor(request, fresh=True))}
    )


@router.get("/me/stats")
async def get_my_statistics(request: Request) -> Response:
    return answer(await shelf.statistics_of(hall_of(request), await callers.visitor(request, fresh=True)))


@router.post("/me/code")
async def make_code(request: Request) -> Response:
    """Answers a `code` for another device, good once and for so many `minutes`."""
    player = await callers.player(request, fresh=True)
    callers.spend(request, "players")
    return answer({"code": await hall_of(request).players.make_code(player), "minutes": CODE_MINUTES})
