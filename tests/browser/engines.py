"""Firefox and WebKit, as Debian ships them, behind the few calls that the tests need.

Playwright drives only its own builds of these. Firefox speaks WebDriver BiDi itself, so it needs no driver.
"""

import itertools
import json
import os
import shutil
import signal
import socket
import subprocess
from contextlib import contextmanager, suppress

import httpx
import pytest
from websockets.sync.client import connect

from benchmarks.server_load import free_port
from tests.server.support import until

FIREFOX_PREFERENCES = {"network.dns.disabled": True, "network.proxy.type": 0}


def program(*names):
    return next(filter(None, map(shutil.which, names)), None) or pytest.skip(f"{names[0]} is not installed")


@contextmanager
def process(command, home):
    """Runs with a home of its own, and is ended with everything that it starts."""
    env = {"PATH": os.environ["PATH"], "HOME": str(home), "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
    with (home / "browser.log").open("w") as log:
        started = subprocess.Popen(command, env=env, stdout=log, stderr=log, start_new_session=True)
    try:
        yield started
    finally:
        with suppress(ProcessLookupError):
            os.killpg(started.pid, signal.SIGTERM)
        started.wait()


def await_port(port, started):
    def listening():
        assert started.poll() is None, "The browser stopped. Its log is in the test's folder."
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    until(listening, seconds=120)


class Firefox:
    def __init__(self, line):
        self.line, self.ids = line, itertools.count()
        self.command("session.new", capabilities={})
        self.context = self.command("browsingContext.create", type="tab")["context"]
        self.command(
            "browsingContext.setViewport", context=self.context, viewport={"width": 1280, "height": 720}
        )

    def command(self, method, **params):
        self.line.send(json.dumps({"id": next(self.ids), "method": method, "params": params}))
        answer = json.loads(self.line.recv(timeout=120))
        assert answer["type"] == "success", answer
        return answer["result"]

    def open(self, url):
        self.command("browsingContext.navigate", context=self.context, url=url, wait="complete")

    def address(self):
        return self.command("browsingContext.getTree", root=self.context)["contexts"][0]["url"]

    def evaluate(self, expression):
        wrapped = f"(async () => JSON.stringify((await ({expression})) ?? null))()"
        target = {"context": self.context}
        answer = self.command("script.evaluate", expression=wrapped, target=target, awaitPromise=True)
        assert answer["type"] == "success", answer
        return json.loads(answer["result"]["value"])

    def perform(self, source):
        self.command("input.performActions", context=self.context, actions=[source])


class WebKit:
    def __init__(self, client):
        self.client, self.path = client, "/session"
        self.path += "/" + self.command("", capabilities={})["sessionId"]
        self.command("/timeouts", script=120_000)

    def command(self, route, **body):
        answer = self.client.post(self.path + route, json=body)
        assert answer.is_success, answer.text
        return answer.json()["value"]

    def open(self, url):
        self.command("/url", url=url)

    def address(self):
        return self.client.get(f"{self.path}/url").json()["value"]

    def evaluate(self, expression):
        return self.command("/execute/sync", script=f"return {expression}", args=[])

    def perform(self, source):
        self.command("/actions", actions=[source])


@contextmanager
def firefox(home):
    port = free_port()
    lines = [
        f"user_pref({json.dumps(name)}, {json.dumps(value)});" for name, value in FIREFOX_PREFERENCES.items()
    ]
    (home / "user.js").write_text("\n".join(lines))
    options = ["--headless", "--no-remote", "--profile", home, "--remote-debugging-port", str(port)]
    with process([program("firefox-esr", "firefox"), *options], home) as started:
        await_port(port, started)
        until(lambda: "BiDi listening" in (home / "browser.log").read_text())
        with connect(f"ws://127.0.0.1:{port}/session", proxy=None, max_size=None, open_timeout=60) as line:
            yield Firefox(line)


@contextmanager
def webkit(home):
    port = free_port()
    screen = [program("xvfb-run"), "--auto-servernum", "--server-args=-screen 0 1400x900x24"]
    with (
        process([*screen, program("WebKitWebDriver"), f"--port={port}"], home) as started,
        httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=150, trust_env=False) as client,
    ):
        await_port(port, started)
        yield WebKit(client)
