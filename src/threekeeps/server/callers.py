"""Who sent a request, and the parts of the server that routes reach through it."""

from starlette.requests import HTTPConnection
from starlette.responses import Response

from threekeeps.server.limits import Limits
from threekeeps.store.people import Player
from threekeeps.tables.hall import Hall
from threekeeps.tables.refusals import Unknown

COOKIE = "threekeeps"

_COOKIE_SECONDS = 400 * 24 * 60 * 60  # The longest that browsers allow.


def hall_of(request: HTTPConnection) -> Hall:
    hall: Hall = request.scope["state"]["hall"]
    return hall


def limits_of(request: HTTPConnection) -> Limits:
    limits: Limits = request.scope["state"]["limits"]
    return limits


def address_of(request: HTTPConnection) -> str:
    return request.client.host if request.client else ""


def spend(request: HTTPConnection, rate: str, count: int = 1) -> None:
    limits_of(request).spend(rate, address_of(request), count)


def token_of(request: HTTPConnection) -> str | None:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else request.cookies.get(COOKIE)


async def visitor(request: HTTPConnection, *, fresh: bool = False) -> Player | None:
    """The caller, if known. A token that this store never issued counts as none."""
    return await hall_of(request).players.identify(token_of(request), fresh=fresh)


async def player(request: HTTPConnection, *, fresh: bool = False) -> Player:
    known = await visitor(request, fresh=fresh)
    if known is None:
        cause = "This server does not know your token." if token_of(request) else "You are not signed in."
        raise Unknown(f"{cause} Give a name first, with POST /api/players.")
    return known


def is_secure(request: HTTPConnection) -> bool:
    headers = request.headers
    forwarded = headers.get("x-forwarded-proto") == "https"
    return forwarded or request.scope["scheme"] == "https" or headers.get("origin", "").startswith("https:")


def with_cookie(request: HTTPConnection, response: Response, token: str) -> Response:
    # Lax, so that a link from a chat opens your own seat; Secure only where plain http would not lose it.
    response.set_cookie(
        COOKIE, token, _COOKIE_SECONDS, httponly=True, samesite="lax", secure=is_secure(request)
    )
    return response
