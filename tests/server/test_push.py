"""Web Push, sent only to a stand-in on loopback: a test's server has no other host on its list."""

import re
from contextlib import ExitStack
from typing import NamedTuple

import pytest
from py_vapid import Vapid
from py_vapid.jwt import decode

from tests.server.push_service import push_service
from tests.server.support import Clock, Visitor, at_once, running, seat_friends, until
from tests.store.support import KINDS, empty_store, sql
from threekeeps.core.errors import BadInput
from threekeeps.server.push.hosts import BROWSERS_HOSTS, allowed_origin, read_host
from threekeeps.tables import wire


class Site(NamedTuple):
    east: str
    west: str
    clock: Clock
    store: str


@pytest.fixture(scope="module")
def service():
    with push_service() as service, pytest.MonkeyPatch.context() as patch:
        patch.setattr("threekeeps.tables.timeouts.TICK_SECONDS", 0.05)
        patch.setattr("threekeeps.server.push.pusher.GATHER_SECONDS", 0)
        yield service


@pytest.fixture(scope="module", params=KINDS)
def site(request, tmp_path_factory, service):
    """One server on SQLite, or two on PostgreSQL."""
    store, clock = empty_store(request.param, tmp_path_factory.mktemp("push")), Clock()
    with ExitStack() as stack:
        bases = [
            stack.enter_context(running(store, clock=clock, push_hosts=[service.origin]))
            for _ in range(1 if request.param == "sqlite" else 2)
        ]
        yield Site(bases[0], bases[-1], clock, store)


def subscribe(player, device):
    player.ask("PUT", "/api/me/push", device.subscription)
    return device


def is_stored(site, device):
    query = "SELECT 1 FROM push_subscriptions WHERE endpoint = :endpoint"
    return bool(sql(site.store, query, endpoint=device.subscription["endpoint"]))


def test_each_alert_comes_once_signed_encrypted_and_with_no_secret(site, service):
    ada, ben = Visitor(site.east, "Ada"), Visitor(site.west, "Ben")
    keys = at_once(lambda: ada.get("/api/push"), lambda: ben.get("/api/push"))
    hers, his = subscribe(ada, service.device()), subscribe(ben, service.device())
    subscribe(ben, his)
    table = ben.do(ada.start("holdings", "me", "open", turn_seconds=100), "join")
    until(lambda: hers.kinds == ["turn"])
    ada.end_turn(ada.look(table))
    until(lambda: his.kinds == ["turn"])
    site.clock.now += 80
    until(lambda: his.kinds == ["turn", "reminder"])
    site.clock.now += 25
    until(lambda: hers.kinds == ["turn", "turn"])
    ada.do(table, "resign")
    until(lambda: his.kinds == ["turn", "reminder", "end"])
    rematch = ada.do(table, "rematch")
    until(lambda: "rematch" in his.kinds)
    ben.end_turn(ben.do(table, "rematch"))
    until(lambda: hers.kinds == ["turn"] * 3)
    assert his.kinds == ["turn", "reminder", "end", "rematch"]
    assert his.pushes[-1].message["table"] == rematch["id"]
    headers, body, message = his.pushes[0]
    assert message == {
        "kind": "turn",
        "table": table["id"],
        "title": "Two Holdings",
        "text": "It is your turn.",
    }
    assert table["id"] not in str(headers) and b"turn" not in body
    token, key = re.fullmatch("vapid t=(.*),k=(.*)", headers["Authorization"]).groups()
    assert keys == [wire.PushKey(key=key)] * 2 and Vapid.verify(headers["Authorization"])
    assert decode(token, key)["aud"] == service.origin
    ada.do(rematch, "resign")


def test_a_nudge_is_pushed_but_a_game_against_bots_is_not(site, service):
    ada, ben = Visitor(site.east, "Ada"), Visitor(site.east, "Ben")
    hers = subscribe(ada, service.device())
    table = ben.do(ada.start("holdings", "me", "open"), "join")
    until(lambda: hers.kinds == ["turn"])
    ada.await_turn(ada.start("holdings", "bot:easy", "me"))
    site.clock.now += 30
    ben.do(table, "nudge")
    assert until(lambda: hers.kinds[1:]) == ["nudge"]


def test_a_service_that_refuses_fails_redirects_or_hangs_holds_nobody_up(site, service, monkeypatch):
    ada, ben, table = seat_friends(site.east)
    answers = ["hang", "drop", 500, 429, 302, 307, 404, 410, 201]
    devices = {answer: subscribe(ben, service.device(answer)) for answer in answers}
    service.hung_up.clear()
    monkeypatch.setattr("threekeeps.server.push.pusher.ANSWER_SECONDS", 3600)
    ada.end_turn(table)
    until(lambda: all(device.pushes for device in devices.values()))
    until(lambda: not is_stored(site, devices[404]) and not is_stored(site, devices[410]))
    assert not service.hung_up.is_set()
    ada.do(table, "resign")
    kept = [device for answer, device in devices.items() if answer not in (404, 410)]
    until(lambda: all(device.kinds == ["turn", "end"] for device in kept))
    assert devices[410].kinds == ["turn"] and service.strays == []


def test_a_service_that_hangs_is_given_up_on(site, service, monkeypatch):
    monkeypatch.setattr("threekeeps.server.push.pusher.ANSWER_SECONDS", 2)
    ada, ben, table = seat_friends(site.east)
    subscribe(ben, service.device("hang"))
    service.hung_up.clear()
    ada.end_turn(table)
    assert service.hung_up.wait(60)


@pytest.mark.parametrize("cap", ["MOST_WAITING", "MOST_SENDING"])
def test_pushes_beyond_a_cap_are_dropped_and_later_ones_still_go(tmp_path, service, monkeypatch, caplog, cap):
    monkeypatch.setattr(f"threekeeps.server.push.pusher.{cap}", 1)
    with running(tmp_path / "keeps.db", push_hosts=[service.origin]) as base:
        ada, ben, table = seat_friends(base, "kingskeep", "open")
        cy = Visitor(base, "Cy")
        cy.do(table, "join")
        devices = [subscribe(it, service.device()) for it in (ben, cy)]
        for player in cy, ben, ada:
            player.do(table, "call-off")  # Ada's ends it, which alerts the other two at once.
        until(lambda: "Too many pushes" in caplog.text and any(it.kinds for it in devices))
        monkeypatch.setattr(f"threekeeps.server.push.pusher.{cap}", 3)
        ada.do(table, "rematch")
        until(lambda: all("rematch" in it.kinds for it in devices))
        assert sum(it.kinds.count("end") for it in devices) == 1


def test_pushes_follow_a_merged_profile_and_stop_on_request_or_with_the_token(site, service):
    ada, ben, table = seat_friends(site.east)
    phone, lost = Visitor(site.west, "Phone"), Visitor(site.west, "Lost")
    merged, signed_out, unwanted = (subscribe(it, service.device()) for it in (phone, lost, ben))
    for device in phone, lost:
        device.post("/api/players/code", {"code": ben.post("/api/me/code")["code"]})
    lost.post("/api/me/sign-out")
    ada.ask("DELETE", "/api/me/push", {"endpoint": merged.subscription["endpoint"]})
    ben.ask("DELETE", "/api/me/push", {"endpoint": unwanted.subscription["endpoint"]})
    ada.end_turn(table)
    until(lambda: merged.kinds == ["turn"])
    ada.do(table, "resign")
    until(lambda: merged.kinds == ["turn", "end"])
    assert signed_out.pushes == unwanted.pushes == []


def test_a_subscription_that_cannot_be_used_is_refused_and_a_player_keeps_ten(site, service):
    ada, good = Visitor(site.east, "Ada"), service.device().subscription
    other_scheme = good | {"endpoint": good["endpoint"].replace("http:", "https:")}
    assert ada.ask("PUT", "/api/me/push", other_scheme, 422).code == "unknown_push_service"
    for keys in {"p256dh": "B" * 87}, {"p256dh": ""}, {"auth": "short"}:
        assert ada.ask("PUT", "/api/me/push", good | {"keys": good["keys"] | keys}, 422).code == "bad_field"
    Visitor(site.east).ask("PUT", "/api/me/push", good, 401)
    devices = []
    for _ in range(11):
        site.clock.now += 1
        devices.append(subscribe(ada, service.device()))
    assert [is_stored(site, device) for device in devices] == [False] + [True] * 10


def test_the_list_of_hosts_takes_whole_origins_only():
    """It compares text, and connects to nothing."""
    hosts = [read_host("Push.test"), read_host("http://127.0.0.1:9000/"), "https://*.many.test"]
    for origin in "https://push.test", "http://127.0.0.1:9000", "https://a.b.many.test":
        assert allowed_origin(f"{origin}/send/a:b?token=c%2Bd", hosts) == origin
    for endpoint in (
        "http://push.test/a",
        "https://push.test:8443/a",
        "https://push.test.other.test/a",
        "https://push.test@other.test/a",
        "https://other.test/.many.test/a",
        "https://other.test\\.many.test/a",
        "https://other.test#.many.test/a",
        "https://toomany.test/a",
        "https://push.test/a\n",
        "http://127.0.0.1:9001/a",
        "https://PUSH.test/a",
        "https://push.test./a",
        "https://a..many.test/a",
        f"https://{'a' * 64}.many.test/a",
        f"https://{'a.' * 5000}many.test/a",
    ):
        assert allowed_origin(endpoint, hosts) is None
    assert all(re.fullmatch(r"https://(\*\.)?[a-z.]+", host) for host in BROWSERS_HOSTS)
    with pytest.raises(BadInput, match="A push host is"):
        read_host("*")


def test_serve_adds_the_operators_hosts_to_the_browsers(cli, monkeypatch):
    started = []
    monkeypatch.setattr("threekeeps.server.running.run", lambda *arguments: started.append(arguments[3]))
    assert cli("serve", "--database", "sqlite:///unopened.db", "--push-host", "push.test").status == 0
    assert started[0].push_hosts == (*BROWSERS_HOSTS, "https://push.test")
    assert "A push host is" in cli("serve", "--database", "sqlite:///unopened.db", "--push-host", "a/b").err
