"""The site's router and the server answer the same requests alike."""

import json
import re

import pytest

from tests.server.support import Clock, Visitor, running
from tests.standalone.support import open_tab
from threekeeps.server.app import create_app
from threekeeps.server.state import Settings
from threekeeps.standalone import routes

PUZZLE = {"creatures": [{"kind": "seeker", "at": "e1"}], "bank": {"pit": 1}}
# The server has pydantic's advice at the end of these.
WORDED_APART = ("bad_field",)
FILES = r"/api/games.*"
NEEDS_A_SERVER = r"""(?x) /healthz | /metrics | /api/push | /api/clubs.* | /api/players/.* | /api/me
    | /api/me/(clubs|code|keys|push|recovery|sign-out.*)
    | /api/tables/{id}/(call-off|chat|fill|invite|join|keep|lend|nudge|remove|seen)"""


def sign_in(ask):
    ask("GET", "/api/me")
    ask("GET", "/api/me/tables")
    for body in {}, [], {"name": 7}, {"name": " "}:
        ask("POST", "/api/players", body)
    ask("POST", "/api/players", {"name": "Ada"})


def play_a_match(ask, game):
    table = ask("POST", "/api/tables?previews=true", {"game": game, "edition": 2, "seats": ["me", "me"]})
    at = f"/api/tables/{table['id']}"
    ask("PATCH", "/api/me", {"name": f"Ada of {game}"})
    for _ in range(6):
        table = ask("GET", at)
        move = {"version": table["version"], "action": table["legal_actions"][0]}
        ask("POST", f"{at}/why", move)
        moved = ask("POST", f"{at}/actions?previews=true", move)
    ask("POST", f"{at}/actions", move)
    ask("POST", f"{at}/undo?brief=true", {"version": moved["version"]})
    ask("POST", f"{at}/actions?brief=true", {**move, "version": ask("GET", at)["version"]})
    for query in "since=0", "seat=1", "seat=5", "seat=x", "previews=perhaps", "since=-1":
        ask("GET", f"{at}?{query}")
    for body in {"version": "1", "action": {}}, {"version": True, "action": {}}, {"version": 1}:
        ask("POST", f"{at}/actions", body)
    for route in "log", "log?before=3", "record", "review":
        ask("GET", f"{at}/{route}")
    for route in "suggest", "stop", "rematch", "resign", "resign":
        ask("POST", f"{at}/{route}", {})
    for query in "step=2&seat=all", "step=1&seat=0", "", "step=999":
        ask("GET", f"{at}/replay?{query}")
    ask("POST", "/api/records", ask("GET", f"{at}/record"))
    ask("POST", "/api/records", {"format": 1})
    ask("POST", f"{at}/play-on", {"step": 999, "seat": 0})
    practice = ask("POST", f"{at}/play-on", {"step": 0, "seat": 0, "level": "easy"})
    ask("DELETE", f"/api/tables/{practice['id']}")
    ask("DELETE", f"/api/tables/{ask('POST', f'{at}/rematch', {})['id']}")


def play_alone(ask):
    ask("GET", "/api/dawn/watch")
    for _ in range(2):
        watch = ask("POST", "/api/tables", {"game": "dawn", "mode": "daily"})
    ask("POST", f"/api/tables/{watch['id']}/actions", {"version": 0, "action": {"type": "hint"}})
    ask("GET", "/api/dawn/watch")
    for body in {"puzzle": PUZZLE}, {"puzzle": {"creatures": 3}}, {"puzzle": []}, {}:
        ask("POST", "/api/dawn/solve", body)
    for fields in (
        {"mode": "night", "level": 1, "seed": "lantern"},
        {"mode": "night", "level": 1.5},
        {"mode": "practice", "puzzle": PUZZLE},
        {"mode": "practice", "date": "2031-01-01"},
        {"mode": "nap"},
        {"edition": 9},
        {"colour": "red"},
        {"seats": [1]},
    ):
        ask("POST", "/api/tables", {"game": "dawn", **fields})
    ask("GET", f"/api/tables/{'0' * 32}")


def whole_visit(send):
    """Every request with its status and answer. Ids are random, so they are left out."""
    heard = []

    def ask(method, path, body=None):
        status, answer = send(method, path, body)
        kept = {"code": answer["code"]} if status != 200 and answer["code"] in WORDED_APART else answer
        if path == "/api/me/tables":  # The clock stands still, so they are in the order of their ids.
            kept = sorted(json.dumps(row | {"id": ""}, sort_keys=True) for row in answer["tables"])
        elif path == "/api/players":
            kept = kept | {"token": ""}
        elif path.startswith("/api/me/export"):
            kept = answer["format"], len(answer["games"])
        heard.append(json.loads(re.sub("[0-9a-f]{32}", "ID", json.dumps([method, path, status, kept]))))
        return answer

    sign_in(ask)
    for game in "kingskeep", "holdings":
        play_a_match(ask, game)
    play_alone(ask)
    ask("GET", "/api/me/tables")
    ask("GET", "/api/me/stats")
    assert ask("POST", "/api/me/import", ask("GET", "/api/me/export?unfinished=true"))["added"] == 0
    ask("POST", "/api/me/import", {"games": []})
    return heard


@pytest.fixture(scope="module")
def on_the_site():
    with open_tab() as tab:
        return whole_visit(tab.send)


def test_the_site_answers_as_the_server_does(on_the_site, tmp_path):
    with running(tmp_path / "keeps.db", clock=Clock()) as base:
        visitor = Visitor(base)

        def send(method, path, body):
            response = visitor.send(method, path, body)
            visitor.token = visitor.token or response.json().get("token")
            return response.status_code, response.json()

        on_the_server = whole_visit(send)
    for site, server in zip(on_the_site, on_the_server, strict=True):
        assert site == server


def test_that_visit_tries_every_route_of_the_site(on_the_site):
    tried = {(method, path.partition("?")[0].replace("ID", "{id}")) for method, path, *_ in on_the_site}
    assert tried == set(routes.ROUTES)


def test_the_site_has_every_route_that_needs_no_server():
    paths = create_app(None, Settings()).openapi()["paths"]
    missing = {(method.upper(), path) for path in paths for method in paths[path]} - set(routes.ROUTES)
    assert [
        it for it in missing if not re.fullmatch(FILES, it[1]) and not re.fullmatch(NEEDS_A_SERVER, it[1])
    ] == []


def test_a_route_that_needs_a_server_says_so():
    with open_tab() as tab:
        assert "needs a Three Keeps server" in tab.ask("POST", "/api/me/code", {}, 404)["error"]
