"""A stand-in for a browser's push service, on loopback. It decrypts what it is sent."""

import json
import secrets
import threading
from base64 import urlsafe_b64encode
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple

import http_ece
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat


class Push(NamedTuple):
    headers: dict
    body: bytes
    message: dict


class Device:
    """A browser's subscription. ``answer`` is what its pushes get: a status, "hang" or "drop"."""

    def __init__(self, endpoint, answer):
        self.answer, self.pushes = answer, []
        self._key, self._auth = ec.generate_private_key(ec.SECP256R1()), secrets.token_bytes(16)
        point = self._key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        keys = {"p256dh": point, "auth": self._auth}
        encoded = {name: urlsafe_b64encode(key).decode().rstrip("=") for name, key in keys.items()}
        self.subscription = {"endpoint": endpoint, "expirationTime": None, "keys": encoded}

    @property
    def kinds(self):
        return [push.message["kind"] for push in self.pushes]

    def receive(self, headers, body):
        plain = http_ece.decrypt(body, private_key=self._key, auth_secret=self._auth, version="aes128gcm")
        self.pushes.append(Push(dict(headers), body, json.loads(plain)))


class PushService(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.devices, self.strays, self.hung_up = {}, [], threading.Event()

    def device(self, answer=201):
        path = f"/send/{secrets.token_hex(8)}"
        self.devices[path] = Device(self.origin + path, answer)
        return self.devices[path]


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        device = self.server.devices.get(self.path)
        if device is None:
            self.server.strays.append(self.path)
            return
        device.receive(self.headers, self.rfile.read(int(self.headers["Content-Length"])))
        if device.answer == "hang":
            self.rfile.read(1)
            self.server.hung_up.set()
        elif device.answer != "drop":
            self.send_response(device.answer)
            self.send_header("Location", f"{self.server.origin}/elsewhere")
            self.send_header("Content-Length", "0")
            self.end_headers()

    do_GET = do_POST

    def log_message(self, *_):
        pass


@contextmanager
def push_service():
    with PushService() as service:
        threading.Thread(target=service.serve_forever, args=(0.05,), daemon=True).start()
        yield service
        service.shutdown()
