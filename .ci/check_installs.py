"""Install the wheel, then the git URL, outside the checkout, and play on what each serves.

    python .ci/check_installs.py [UV]

Neither install has an extra, or uses the lock: they are what `pip install` gives a user.
"""

import json
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import httpx

ROOT = Path(__file__).resolve().parent.parent
WEB = "src/threekeeps/web"
UV = sys.argv[1] if len(sys.argv) > 1 else "uv"


def run(*command, folder=ROOT):
    return subprocess.run(command, cwd=folder, check=True, stdout=subprocess.PIPE, text=True).stdout


def install(source, folder):
    folder.mkdir()
    run(UV, "venv", "--quiet", "--python", sys.executable, "env", folder=folder)
    run(UV, "pip", "install", "--quiet", "--python", "env", source, folder=folder)
    return folder / "env/bin/threekeeps"


@contextmanager
def serving(program, folder):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command = [program, "serve", "--port", str(port), "--database", f"sqlite:///{folder}/games.db"]
    with (
        subprocess.Popen(command, cwd=folder) as server,
        httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=60, trust_env=False) as client,
    ):
        try:
            wait_until_ready(client, server)
            yield client
        finally:
            server.terminate()


def wait_until_ready(client, server):
    deadline = time.monotonic() + 60
    while server.poll() is None and time.monotonic() < deadline:
        try:
            if client.get("/healthz").is_success:
                return
        except httpx.TransportError:
            pass
        time.sleep(0.1)
    sys.exit("The installed server did not start.")


def check_files(client):
    assert "<script" in client.get("/").raise_for_status().text
    files = run("git", "ls-tree", "-r", "--name-only", "HEAD", folder=ROOT / WEB).splitlines()
    assert "index.html" in files
    for name in files:
        assert client.get(f"/static/{name}").raise_for_status().content, f"{name} is empty"


def check_game(client, game):
    rules = client.get(f"/api/games/{game['id']}/rules").raise_for_status().json()["html"]
    assert "<h2" in rules, f"{game['id']} has no rules page"
    fewest = game["players"][0]
    seating = {"mode": "endless"} if fewest == 1 else {"seats": ["me"] * fewest}
    table = client.post("/api/tables", json={"game": game["id"], **seating}).raise_for_status().json()
    move = {"version": table["version"], "action": table["legal_actions"][0]}
    after = client.post(f"/api/tables/{table['id']}/actions", json=move).raise_for_status().json()
    assert after["version"] > table["version"]


def check(source, folder):
    program = install(source, folder)
    with serving(program, folder) as client:
        check_files(client)
        client.post("/api/players", json={"name": "Ada"}).raise_for_status()
        games = client.get("/api/games").raise_for_status().json()["games"]
        assert {game["id"] for game in games} >= {"dawn", "kingskeep", "holdings"}
        for game in games:
            check_game(client, game)
    arena = ("arena", "holdings", "--bots", "random,random", "--games", "2", "--jobs", "2", "--json")
    assert json.loads(run(program, *arena, folder=folder).splitlines()[-1])["games"] == 2
    print(f"{source} serves the whole game.")


def main():
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        # The wheel is built from the source archive, which proves that whole too.
        run(UV, "build", "--quiet", "--out-dir", scratch)
        (wheel,) = scratch.glob("*.whl")
        check(wheel, scratch / "wheel")
        check(f"git+{ROOT.as_uri()}@{run('git', 'rev-parse', 'HEAD').strip()}", scratch / "git")


if __name__ == "__main__":
    main()
