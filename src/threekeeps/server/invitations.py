"""The link that brings a friend to a table."""

from urllib.parse import urlsplit

from starlette.requests import Request

from threekeeps.core.errors import BadInput
from threekeeps.core.position import Json
from threekeeps.server.addresses import is_local, shared_host, url_of
from threekeeps.server.callers import is_secure

_LONGEST_HOST = 260


def invitation(request: Request, table_id: str) -> Json:
    import segno

    host = request.headers.get("x-forwarded-host", "").partition(",")[0] or request.url.netloc
    origin = f"{'https' if is_secure(request) else 'http'}://{host[:_LONGEST_HOST]}"
    try:
        local_only = is_local(urlsplit(origin).hostname or "")
    except ValueError:
        raise BadInput("The request's host is not an address.") from None
    # "localhost" would send a friend to their own machine.
    if local_only and (shared := shared_host(request.scope["state"]["host"])):
        origin, local_only = url_of(shared, request.scope["server"][1]), False
    url = f"{origin}/t/{table_id}"
    rows = ["".join(map(str, row)) for row in segno.make(url, error="m", micro=False).matrix]
    return {"url": url, "qr": rows, "local_only": local_only}
