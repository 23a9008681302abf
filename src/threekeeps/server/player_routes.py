"""Routes about the caller: their name, tables, statistics, devices and keys."""

from collections.abc import Awaitable, Callable
from functools import partial

from fastapi import APIRouter, Request, Response

from threekeeps.server import bodies, callers, cookies
from threekeeps.server.openapi import ERRORS, returns
from threekeeps.server.responses import answer
from threekeeps.server.state import state_of
from threekeeps.store.forgetting import SqlForgetting
from threekeeps.tables import profile, wire
from threekeeps.tables.forgetting import forget_player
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
    """Become the player who made the code. Your own games come along, unless `merge` is false."""
    return await _become(request, partial(state_of(request).players.spend_code, body.code), body.merge)


@router.post("/players/recovery", openapi_extra=returns(wire.SignedIn))
async def use_recovery_key(request: Request, body: bodies.RecoveryKey) -> Response:
    """Become the key's player. Your own games come along only if `merge` is true."""
    return await _become(request, partial(state_of(request).players.recover, body.key), body.merge)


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


@router.post("/me/recovery", openapi_extra=returns(wire.NewRecoveryKey))
async def make_recovery_key(request: Request) -> Response:
    """It replaces any earlier one, and cannot be shown again."""
    player = await callers.player(request, fresh=True)
    callers.spend(request, "players")
    return answer(wire.NewRecoveryKey(key=await state_of(request).players.make_key(player)))


@router.get("/me/keys", openapi_extra=returns(wire.Keys))
async def get_my_keys(request: Request) -> Response:
    """Whether you have a recovery key, and how many devices are signed in."""
    player = await callers.player(request, fresh=True)
    return answer((await state_of(request).players.keys_of(player))._asdict())


@router.post("/me/sign-out")
async def sign_out(request: Request) -> Response:
    """This token stops working."""
    await callers.player(request, fresh=True)
    token = await callers.token_of(request)
    await state_of(request).players.sign_out(token)
    return _signed_out(request, token)


@router.post("/me/sign-out-others")
async def sign_out_others(request: Request) -> Response:
    """Every token of yours but this one stops working."""
    player = await callers.player(request, fresh=True)
    callers.spend(request, "players")
    await state_of(request).players.sign_out_others(player, await callers.token_of(request))
    return answer({})


@router.delete("/me")
async def delete_me(request: Request) -> Response:
    """Give up your live games, and remove your profile, keys, chat and names for good."""
    state, player = state_of(request), await callers.player(request, fresh=True)
    token = await callers.token_of(request)
    await forget_player(state.tables, SqlForgetting(state.database), player)
    await state.players.recheck()
    return _signed_out(request, token)


async def _become(
    request: Request, enter: Callable[[Player | None], Awaitable[tuple[Player, str]]], merge: bool
) -> Response:
    callers.spend(request, "players")
    before, old_token = await callers.visitor(request, fresh=True), await callers.token_of(request)
    response = await _sign_in(request, *await enter(before if merge else None))
    if before and not merge and callers.bearer_token(request) is None:
        await state_of(request).players.sign_out(old_token)  # Its cookie has just been replaced.
    return response


def _signed_out(request: Request, token: str) -> Response:
    response = answer({})
    cookies.remove(request, response, token)
    return response


async def _sign_in(request: Request, player: Player, token: str) -> Response:
    response = answer(wire.SignedIn(token=token, name=player.name))
    await cookies.put(request, response, token)
    return response
