"""The cookie that holds a browser's token.

Servers on one host share its cookies, whatever their ports. So each store uses the cookie whose token it
knows, and for a new player takes the first name that is free.
"""

from starlette.requests import HTTPConnection
from starlette.responses import Response

from threekeeps.server.addresses import is_secure
from threekeeps.server.state import state_of
from threekeeps.tables.storage import Player

COOKIE = "threekeeps"

_NAMES = (COOKIE, *(f"{COOKIE}-{number}" for number in range(2, 51)))
_LIFE_SECONDS = 400 * 24 * 60 * 60  # The longest that browsers allow.


def sent(request: HTTPConnection) -> dict[str, str]:
    """The tokens that came, by their cookies' names."""
    return {name: token for name, token in request.cookies.items() if name in _NAMES and token}


async def find(request: HTTPConnection, *, fresh: bool = False) -> tuple[str, Player] | None:
    """The name of this store's cookie, and its player."""
    players, cookies = state_of(request).players, list(sent(request).items())
    if len(cookies) > 1:  # Another store's token would cost a query on every request.
        cookies.sort(key=lambda cookie: not players.remembers(cookie[1]))
    for name, token in cookies:
        if player := await players.identify(token, fresh=fresh):
            return name, player
    return None


async def put(request: HTTPConnection, response: Response, token: str) -> None:
    taken, ours = sent(request), await find(request)
    name = ours[0] if ours else next((name for name in _NAMES if name not in taken), _NAMES[-1])
    # Lax, so that a link from a chat opens your own seat; Secure only where plain http would not lose it.
    response.set_cookie(name, token, _LIFE_SECONDS, httponly=True, samesite="lax", secure=is_secure(request))


def remove(request: HTTPConnection, response: Response, token: str) -> None:
    for name, held in sent(request).items():
        if held == token:
            response.delete_cookie(name, httponly=True, samesite="lax", secure=is_secure(request))
