"""What the server really answers is what `tables.wire` and the OpenAPI document say, key for key."""

import ast
import json
import re
from collections import Counter
from pathlib import Path

from fastapi.routing import APIRoute

from tests.docs.support import text_of
from tests.games.test_every_game_wire import check
from tests.server.support import Visitor, hear, seat_friends
from threekeeps.games import GAMES, game_type
from threekeeps.server import game_routes, move_route, player_routes, table_routes
from threekeeps.tables import errors, wire

REFUSALS = {*vars(errors), "BadInput", "BadRecord", "Forbidden", "IllegalAction"}
ROUTES = [route for module in (game_routes, player_routes, table_routes) for route in module.router.routes]


def test_every_answer_has_its_type(base):
    ada, ben, match = seat_friends(base)
    ben.end_turn(ben.look(ada.end_turn(match)))
    undone, lent = ada.undo(ada.act(ada.look(match))), ada.do(match, "lend", {"seat": 1})
    returned, over = ben.do(match, "join"), ben.do(match, "resign")
    alone = ada.start("kingskeep", "me", "bot:easy")
    lesson = ada.start("holdings", mode="tutorial", lesson=game_type("holdings").rules().lessons[0].name)
    run = ada.do(ada.start("dawn"), "resign")
    answers = {
        wire.Table: [ada.look(alone, previews=True), over, lesson, run, ada.do(over, "rematch")],
        wire.TableEvent: [it["events"][0] for it in (undone, lent, returned, over)],
        wire.ReplayStep: [ada.look(over, "/replay", seat="all")],
        wire.TableList: [ada.get("/api/me/tables")],
        wire.Statistics: [{key: ada.get("/api/me/stats")[key] for key in ("matches", "opponents")}],
        wire.RulesPage: [ada.get("/api/games/dawn/rules")],
        wire.Me: [ada.get("/api/me"), Visitor(base).get("/api/me")],
        wire.SignedIn: [ada.post("/api/players", {"name": "Cy"})],
        wire.DeviceCode: [ada.post("/api/me/code")],
        wire.Reason: [ada.do(over, "why", {"action": {}})],
        wire.Suggestion: [ada.do(alone, "suggest")],
        wire.Invitation: [ada.look(alone, "/invite")],
        wire.Health: [ada.get("/healthz")],
        wire.ErrorAnswer: [ada.send("PUT", "/api/me").json()],
        wire.GameInfo: [it | {"players": tuple(it["players"])} for it in ada.get("/api/games")["games"]],
    }
    for kind, values in answers.items():
        for value in values:
            check(value, kind)


def test_the_openapi_document_is_made_of_the_same_types(ada):
    document = ada.get("/openapi.json")
    table = document["components"]["schemas"]["Table"]
    assert set(table["required"]) == set(table["properties"]) == wire.Table.__required_keys__
    move = document["paths"]["/api/tables/{id}/actions"]["post"]
    assert move["responses"]["200"]["content"]["application/json"]["schema"]["$ref"].endswith("/Table")
    assert move["requestBody"]["content"]["application/json"]["schema"]["required"] == ["version", "action"]
    assert {f"/api/{game}/{it.name}" for game in GAMES for it in game_type(game).routes} <= set(
        document["paths"]
    )


def test_each_route_exists_once_and_none_relies_on_a_dependency_that_moves_would_skip():
    served = Counter(
        (route.path, method) for route in [move_route.ROUTE, *ROUTES] for method in route.methods
    )
    assert set(served.values()) == {1}
    assert all(isinstance(route, APIRoute) and not route.dependencies for route in ROUTES)


def test_only_a_socket_that_asks_gets_heartbeats(ada, monkeypatch):
    monkeypatch.setattr("threekeeps.server.live.HEARTBEAT_SECONDS", 0.01)
    table = ada.start("holdings", "me", "me")
    with ada.follow(table) as plain, ada.follow(table, "?heartbeat=true") as asking:
        assert hear(asking)["version"] == 0
        assert [hear(asking) for _ in range(3)] == [wire.Heartbeat(heartbeat=True)] * 3
        ada.act(table)
        hear(asking, lambda frame: frame.get("version") == 1)
        assert [json.loads(plain.recv(timeout=60))["version"] for _ in range(2)] == [0, 1]


def test_every_refusals_code_is_documented():
    package = Path(wire.__file__).parents[1]
    calls = [
        node.args
        for file in package.rglob("*.py")
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8")))
        if isinstance(node, ast.Call) and getattr(node.func, "id", getattr(node.func, "attr", "")) in REFUSALS
    ]
    codes = {args[1].value for args in calls if len(args) > 1 and isinstance(args[1], ast.Constant)}
    assert "stale_version" in codes
    assert codes <= set(re.findall(r"`(\w+)`", text_of("docs/http.md").partition("## Errors")[2]))
