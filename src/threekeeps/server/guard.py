"""What every request passes first: where it came from and how big it is. Answers get their safety headers."""

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from threekeeps.core.errors import Forbidden, Refusal
from threekeeps.server.json_check import read_json
from threekeeps.server.limits import MOST_BODY_BYTES, MOST_RECORD_BYTES
from threekeeps.server.responses import TooLarge, refusal

PAGE_POLICY = (
    "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'self'"
)
_SAFETY = [
    (b"content-security-policy", f"{PAGE_POLICY}; frame-ancestors 'none'".encode()),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),  # A table's address is its invitation.
]
_PRIVATE = [*_SAFETY, (b"cache-control", b"no-store")]
_READS = ("GET", "HEAD", "OPTIONS")
_JSON = b"application/json"
_READS_ITS_OWN_BODY = "/api/me/import"


class Guard:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self.app(scope, receive, send)
        if scope["type"] == "http":
            send = _adding(_PRIVATE if scope["path"].startswith("/api/") else _SAFETY, send)
        if scope.get("method") not in _READS:
            headers = dict(scope["headers"])
            try:
                _check_origin(headers)
                if scope["type"] == "http" and scope["path"] != _READS_ITS_OWN_BODY:
                    receive = await _with_checked_body(scope, headers, receive)
            except Refusal as problem:
                return await refusal(problem)(scope, receive, send)
        return await self.app(scope, receive, send)


def _adding(headers: list[tuple[bytes, bytes]], send: Send) -> Send:
    async def send_with_headers(message: Message) -> None:
        if message["type"] == "http.response.start":
            message["headers"] = [*message["headers"], *headers]
        await send(message)

    return send_with_headers


def _check_origin(headers: dict[bytes, bytes]) -> None:
    """Programs send no Origin. The scheme is not compared, as a TLS proxy changes it."""
    origin = headers.get(b"origin")
    if origin is None:
        if headers.get(b"sec-fetch-site") not in (b"cross-site", b"same-site"):
            return
    else:
        scheme, _, host = origin.lower().partition(b"://")
        usual_port = b":443" if scheme == b"https" else b":80"
        # No page can set either header on a request to another site.
        for ours in headers.get(b"host"), headers.get(b"x-forwarded-host"):
            if host and ours and host == ours.partition(b",")[0].lower().removesuffix(usual_port):
                return
    raise Forbidden(
        "That request's Origin is another site. (A proxy must pass the Host header on.)", "other_site"
    )


async def _with_checked_body(scope: Scope, headers: dict[bytes, bytes], receive: Receive) -> Receive:
    is_record = scope["path"] == "/api/records"
    most = MOST_RECORD_BYTES if is_record else MOST_BODY_BYTES
    body = bytearray()
    size, more = int(headers.get(b"content-length", 0)), True
    while more and size <= most:
        message = await receive()
        if message["type"] != "http.request":
            raise Refusal("The request ended before its body did.", "bad_request")
        body += message.get("body", b"")
        size, more = len(body), message.get("more_body", False)
    if size > most:
        raise TooLarge(f"The body is too large: the limit here is {most // 1024:,} KB.")
    text = bytes(body).removeprefix(b"\xef\xbb\xbf")
    if text and not is_record:  # A record is read by a worker.
        read_json(text)
    if headers.get(b"content-type") != _JSON:  # It is JSON, whatever curl called it.
        scope["headers"] = [
            *(item for item in scope["headers"] if item[0] != b"content-type"),
            (b"content-type", _JSON),
        ]
    unread: list[Message] = [{"type": "http.request", "body": text}]

    async def receive_again() -> Message:
        return unread.pop() if unread else await receive()

    return receive_again
