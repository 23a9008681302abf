"""The link that brings a friend to a table or a club."""

from urllib.parse import urlsplit

from starlette.requests import Request

from threekeeps.core.errors import BadInput
from threekeeps.server.addresses import is_local, origin_of, shared_host, url_of
from threekeeps.server.state import state_of
from threekeeps.tables import wire


def invitation(request: Request, table_id: str) -> wire.Invitation:
    return link_to(request, f"/t/{table_id}")


def link_to(request: Request, path: str) -> wire.Invitation:
    import segno

    origin = origin_of(request)
    try:
        local_only = is_local(urlsplit(origin).hostname or "")
    except ValueError:
        raise BadInput("The request's host is not an address.", "bad_host") from None
    # "localhost" would send a friend to their own machine.
    if local_only and (shared := shared_host(state_of(request).settings.host)):
        origin, local_only = url_of(shared, request.scope["server"][1]), False
    url = origin + path
    rows = ["".join(map(str, row)) for row in segno.make(url, error="m", micro=False).matrix]
    return {"url": url, "qr": rows, "local_only": local_only}
