"""Which addresses reach this server."""

import ipaddress
import socket

from starlette.requests import HTTPConnection

_LONGEST_HOST = 260
_EVERYWHERE = ("0.0.0.0", "::", "")
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "vethernet", "utun", "tun", "tap")


def is_local(host: str) -> bool:
    """Whether this name means "this machine" to whoever uses it."""
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return host in ("localhost", "") or host.endswith(".localhost")
    return address.is_loopback or address.is_unspecified


def own_host(listening: str) -> str:
    """The host to use on this machine."""
    return {"0.0.0.0": "127.0.0.1", "": "127.0.0.1", "::": "::1"}.get(listening, listening)


def shared_host(listening: str) -> str | None:
    """The host that others can use, if there is one."""
    if listening in _EVERYWHERE:
        return _lan_address()
    return None if is_local(listening) else listening


def url_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def is_secure(request: HTTPConnection) -> bool:
    headers = request.headers
    forwarded = headers.get("x-forwarded-proto") == "https"
    return forwarded or request.scope["scheme"] == "https" or headers.get("origin", "").startswith("https:")


def origin_of(request: HTTPConnection) -> str:
    """The scheme and host that the caller used, before any proxy."""
    host = request.headers.get("x-forwarded-host", "").partition(",")[0] or request.url.netloc
    return f"{'https' if is_secure(request) else 'http'}://{host[:_LONGEST_HOST]}"


def _lan_address() -> str | None:
    """From the machine's own interfaces: real ones before virtual, and home networks first."""
    import psutil

    states = psutil.net_if_stats()
    found = [
        (name.lower().startswith(_VIRTUAL), not entry.address.startswith("192.168."), entry.address)
        for name, entries in psutil.net_if_addrs().items()
        if name not in states or states[name].isup
        for entry in entries
        if entry.family == socket.AF_INET and not entry.address.startswith(("127.", "169.254."))
    ]
    return min(found)[2] if found else None
