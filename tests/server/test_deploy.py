"""The files in deploy/, and the hosting page's commands."""

import asyncio
import os
import re
import shutil
import socket
import ssl
import subprocess
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx
import pytest
from websockets.sync.client import connect

from benchmarks.server_load import free_port
from tests.server.support import hear, running, until
from threekeeps import BadInput
from threekeeps.server.running import configure
from threekeeps.store.database import Database
from threekeeps.store.location import read_url

ROOT = Path(__file__).parents[2]
# Caddy's own issuer in place of a public one, and nothing outside loopback or the test's folder.
FOR_THE_TEST = "{\nadmin off\nlocal_certs\nskip_install_trust\ndefault_bind 127.0.0.1\nhttp_port %d\n"


@contextmanager
def caddy(folder, upstream_port):
    """Its address, and a context that trusts its issuer."""
    if not shutil.which("caddy"):
        pytest.skip("The Caddyfile was not tested: caddy is not on PATH.")
    port = free_port()
    config = (ROOT / "deploy/Caddyfile").read_text().replace("{\n", FOR_THE_TEST % free_port(), 1)
    config = config.replace("keeps.example.org", f"localhost:{port}").replace(":8000", f":{upstream_port}")
    (folder / "Caddyfile").write_text(config)
    homes = dict.fromkeys(["HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"], str(folder))
    issuer = folder / "caddy/pki/authorities/local/root.crt"

    def trusting():
        assert process.poll() is None, (folder / "log").read_text()
        with suppress(OSError), socket.create_connection(("127.0.0.1", port)) as line:
            context = ssl.create_default_context(cafile=issuer)
            context.wrap_socket(line, server_hostname="localhost").close()
            return context

    with (folder / "log").open("w") as log:
        process = subprocess.Popen(["caddy", "run"], cwd=folder, env=os.environ | homes, stderr=log)
    try:
        yield f"https://localhost:{port}", until(trusting)
    finally:
        process.kill()
        process.wait()


def test_a_game_is_played_through_the_caddyfile_whose_log_holds_no_invitation(tmp_path):
    port = free_port()
    with (
        caddy(tmp_path, port) as (origin, trust),
        httpx.Client(base_url=origin, verify=trust, trust_env=False, headers={"Origin": origin}) as ada,
    ):
        with running(tmp_path / "games.db", port=port, metrics=True):
            joined = ada.post("/api/players", json={"name": "Ada"})
            assert "Secure" in joined.headers["set-cookie"]
            ada.headers["Authorization"] = f"Bearer {joined.json()['token']}"
            table = ada.post("/api/tables", json={"game": "holdings", "seats": ["me", "me"]}).json()
            path = f"/api/tables/{table['id']}"
            with connect(f"wss{origin[5:]}{path}/live", ssl=trust, proxy=None, origin=origin) as line:
                ada.post(f"{path}/actions", json={"version": 0, "action": table["legal_actions"][0]})
                assert hear(line, lambda frame: frame["version"])["version"] == 1
            assert f"{origin}/" in ada.get(f"/t/{table['id']}").text
            assert ada.get("/metrics").status_code == 404
        assert ada.get(path, headers={"Referer": f"{origin}/t/{table['id']}"}).status_code == 502
        log = until(lambda: "502" in (text := (tmp_path / "log").read_text()) and "refused" in text and text)
    assert table["id"] not in log


@pytest.mark.parametrize("proxy", ["127.0.0.1", "::1", "::ffff:127.0.0.1"])
def test_a_local_proxy_is_believed_under_each_form_of_its_address(proxy, monkeypatch):
    monkeypatch.delenv("FORWARDED_ALLOW_IPS", raising=False)
    assert client_behind(proxy) == "192.0.2.7"


def test_only_the_proxies_that_the_host_names_are_believed(monkeypatch):
    monkeypatch.setenv("FORWARDED_ALLOW_IPS", "127.0.1.0/24")
    assert client_behind("::ffff:127.0.1.9") == client_behind("127.0.1.9") == "192.0.2.7"
    assert client_behind("::ffff:127.0.2.9") == "::ffff:127.0.2.9"


def client_behind(proxy):
    """Whom the app takes a forwarded request to be from. No socket is opened."""
    seen = []

    async def app(scope, receive, send):
        seen.append(scope["client"][0])

    config = configure(app, log_config=None)
    config.load()
    scope = {"type": "http", "client": (proxy, 1), "headers": [(b"x-forwarded-for", b"192.0.2.7")]}
    asyncio.run(config.loaded_app(scope, None, None))
    return seen[0]


def test_the_pages_backup_and_restore_name_the_units_user_and_store():
    unit = dict(re.findall(r"^(\w+)=(.*)$", (ROOT / "deploy/threekeeps.service").read_text(), re.M))
    page = (ROOT / "docs/hosting.md").read_text(encoding="utf-8").replace("\\\n    ", "")
    user, url = unit["User"], unit["Environment"].partition("=")[2]
    assert re.search(rf"^/opt/threekeeps/bin/threekeeps backup --database {url} ", page, re.M)
    assert re.search(
        rf"^install -o {user} -g {user} -m 600 \S+ {url.removeprefix('sqlite:///')}$", page, re.M
    )


def test_a_store_that_belongs_to_another_user_is_refused_with_the_remedy(tmp_path, monkeypatch):
    monkeypatch.setattr("os.access", lambda *_: False)  # Root, who may run the tests, can open any file.
    with pytest.raises(BadInput, match="chown"):
        Database(read_url(f"sqlite:///{tmp_path}/games.db"))
