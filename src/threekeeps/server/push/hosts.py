"""Where the server may post. A subscription's address comes from a player, so it must be on this list."""

import re
from collections.abc import Iterable
from fnmatch import fnmatchcase

from threekeeps.core.errors import BadInput, brief

BROWSERS_HOSTS = (
    "https://fcm.googleapis.com",
    "https://*.push.services.mozilla.com",
    "https://*.push.apple.com",
    "https://*.notify.windows.com",
)

# Narrower than a URL may be, so that no parser can find another host in it.
_LABEL = r"[a-z0-9][a-z0-9-]{0,62}"
_ORIGIN = rf"https?://(?:{_LABEL}\.){{0,7}}{_LABEL}(?::[0-9]{{1,5}})?"
_ENDPOINT = re.compile(rf"({_ORIGIN})/[\w.~:/?=&%+!*,;@$-]{{0,2000}}", re.ASCII)


def read_host(given: str) -> str:
    """An operator's HOST, HOST:PORT or origin. It is https unless it says otherwise."""
    origin = (given if "://" in given else f"https://{given}").lower().removesuffix("/")
    if not re.fullmatch(_ORIGIN, origin):
        raise BadInput(f"A push host is HOST, HOST:PORT or http://HOST:PORT, not {brief(given)}.")
    return origin


def allowed_origin(endpoint: str, hosts: Iterable[str]) -> str | None:
    """The endpoint's origin, if it is one of the hosts'."""
    found = _ENDPOINT.fullmatch(endpoint)
    return found[1] if found and any(fnmatchcase(found[1], host) for host in hosts) else None
