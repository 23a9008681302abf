"""Encrypting and signing a push. Call these on a thread: the first loads the libraries, slowly."""

import time
from base64 import urlsafe_b64encode
from urllib.parse import urlsplit

from threekeeps.store.push import Subscription

_SIGNATURE_SECONDS = 12 * 60 * 60


def new_key() -> str:
    from py_vapid import Vapid

    vapid = Vapid()
    vapid.generate_keys()
    return str(vapid.private_pem().decode())


def public_key(pem: str) -> str:
    """As a browser's ``applicationServerKey``."""
    from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
    from py_vapid import Vapid

    point = Vapid.from_pem(pem.encode()).public_key.public_bytes(
        Encoding.X962, PublicFormat.UncompressedPoint
    )
    return urlsafe_b64encode(point).decode().rstrip("=")


def encrypt(to: Subscription, message: bytes) -> bytes:
    """Raises ValueError if the subscription's keys are no keys."""
    from pywebpush import WebPusher, WebPushException

    try:
        pusher = WebPusher({"endpoint": to.endpoint, "keys": {"p256dh": to.p256dh, "auth": to.auth}})
        return bytes(pusher.encode(message, "aes128gcm")["body"])
    except WebPushException as error:
        raise ValueError(str(error)) from error


def authorization(to: Subscription, audience: str, pem: str) -> str:
    from py_vapid import Vapid

    vapid = Vapid.from_pem(pem.encode())
    vapid.conf = {"no-strict": True}  # It would refuse a server whose name has no dot.
    sender = f"https://{urlsplit(to.origin).netloc}"
    claims = {"aud": audience, "sub": sender, "exp": int(time.time()) + _SIGNATURE_SECONDS}
    return str(vapid.sign(claims)["Authorization"])
