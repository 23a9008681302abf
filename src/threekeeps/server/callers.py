"""Who sent a request."""

import asyncio
from contextlib import suppress

from starlette.requests import HTTPConnection
from starlette.websockets import WebSocket, WebSocketDisconnect

from threekeeps.server import cookies
from threekeeps.server.limits import network_of
from threekeeps.server.state import state_of
from threekeeps.tables.errors import NotSignedIn
from threekeeps.tables.storage import Player
from threekeeps.tables.workers import Caller, current_caller


def address_of(request: HTTPConnection) -> str:
    return request.client.host if request.client else ""


def spend(request: HTTPConnection, rate: str, count: int = 1) -> None:
    state_of(request).limits.spend(rate, address_of(request), count)


async def spend_move(request: HTTPConnection) -> None:
    if delay := state_of(request).limits.delay_move(address_of(request)):
        await asyncio.sleep(delay)


def bearer_token(request: HTTPConnection) -> str | None:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else None


async def visitor(request: HTTPConnection, *, fresh: bool = False) -> Player | None:
    """The caller, if known. A token that this store never issued counts as none."""
    if (token := bearer_token(request)) is not None:
        known = await state_of(request).players.identify(token, fresh=fresh)
    else:
        cookie = await cookies.find(request, fresh=fresh)
        known = cookie[1] if cookie else None
    current_caller.set(Caller(network_of(address_of(request)), known.id if known else ""))
    return known


async def player(request: HTTPConnection, *, fresh: bool = False) -> Player:
    if known := await visitor(request, fresh=fresh):
        return known
    advice = "Give a name first, with POST /api/players."
    if bearer_token(request) or cookies.sent(request):
        raise NotSignedIn(f"This server does not know your token. {advice}", "unknown_token")
    raise NotSignedIn(f"You are not signed in. {advice}", "no_player")


async def token_of(request: HTTPConnection) -> str:
    """The token by which the caller is known, or "" if they are not."""
    if (token := bearer_token(request)) is not None:
        return token
    cookie = await cookies.find(request)
    return request.cookies[cookie[0]] if cookie else ""


async def close_when_signed_out(socket: WebSocket, token: str) -> None:
    """Otherwise a lost phone would go on showing its owner's hand."""
    await state_of(socket).players.until_signed_out(token)
    with suppress(RuntimeError, WebSocketDisconnect):
        await socket.close(1008)
