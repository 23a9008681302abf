"""Routes about the caller: their name, tables, statistics and devices."""

from fastapi import APIRouter, Request, Response

from threekeeps.server import bodies, callers, cookies
from threekeeps.server.openapi import ERRORS, returns
from threekeeps.server.responses import answer
from threekeeps.server.state import state_of
from threekeeps.tables import profile, wire
from threekeeps.tables.players import CODE_MINUTES
from threekeeps.tables.storage import Player

router = APIRouter(prefix="/api", tags=["players"], responses=ERRORS)


@router.post("/players", openapi_extra=returns(wire.SignedIn))
async def add_player(request: Request, body: bodies.Name) -> Response:
    """It also sets the cookie."""
    callers.spend(request, "players")
    return await _sign_in(request, *await state_of(request).players.add(body.name))


@router.post("/players/code", openapi_extra=returns(wire.SignedIn))
async def use_code(request: Request, body: bodies.Code) -> Response:
    """Become the player who made the code, bringing your games along."""
    callers.spend(request, "players")
    newcomer = await callers.visitor(request, fresh=True)
    return await _sign_in(request, *await state_of(request).players.spend_code(body.code, newcomer))


@router.get("/me", openapi_extra=returns(wire.Me))
async def get_me(request: Request) -> Response:
    """The name is null if the caller is not known."""
    player = await callers.visitor(request, fresh=True)
    response = answer(wire.Me(name=player.name if player else None))
    if player and (cookie := await cookies.find(request)):
        await cookies.put(request, response, request.cookies[cookie[0]])  # Each visit renews its 400 days.
    return response


@router.patch("/me", openapi_extra=returns(wire.Me))
async def rename_me(request: Request, body: bodies.Name) -> Response:
    state, player = state_of(request), await callers.player(request, fresh=True)
    callers.spend(request, "players")
    name = (await state.players.rename(player, body.name)).name
    await profile.rename_seats(state.tables, player, name)
    return answer(wire.Me(name=name))


@router.get("/me/tables", openapi_extra=returns(wire.TableList))
async def list_my_tables(request: Request) -> Response:
    return answer(
        await profile.tables_of(state_of(request).tables, await callers.visitor(request, fresh=True))
    )


@router.get("/me/stats", openapi_extra=returns(wire.Statistics))
async def get_my_statistics(request: Request) -> Response:
    player = await callers.visitor(request, fresh=True)
    return answer(await profile.statistics_of(state_of(request).tables, player))


@router.post("/me/code", openapi_extra=returns(wire.DeviceCode))
async def make_code(request: Request) -> Response:
    """A code for another device, good once and for so many minutes."""
    player = await callers.player(request, fresh=True)
    callers.spend(request, "players")
    return answer(
        wire.DeviceCode(code=await state_of(request).players.make_code(player), minutes=CODE_MINUTES)
    )


async def _sign_in(request: Request, player: Player, token: str) -> Response:
    response = answer(wire.SignedIn(token=token, name=player.name))
    await cookies.put(request, response, token)
    return response
