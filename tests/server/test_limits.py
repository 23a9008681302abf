import json
import socket as sockets
from urllib.parse import urlsplit

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tests.server.support import Clock, Visitor, hear, running, seat_friends, until
from threekeeps.server.limits import RATES, Limits
from threekeeps.tables.errors import Busy


def denial(visitor, table, query=""):
    with pytest.raises(InvalidStatus) as refused, visitor.follow(table, query):
        pass
    return refused.value.response.status_code, json.loads(refused.value.response.body)["code"]


def test_past_a_rate_comes_a_429_that_says_how_long_to_wait(tmp_path):
    clock = Clock()
    with running(
        tmp_path / "games.db", clock=clock, rates=RATES | {"players": 2, "tables": 1, "searches": 1}
    ) as base:
        ada, _ = Visitor(base, "Ada"), Visitor(base, "Ben")
        refused = ada.send("POST", "/api/players", {"name": "Cy"})
        assert (refused.status_code, refused.headers["retry-after"]) == (429, "30")
        ada.post("/api/players/code", {"code": "a guess"}, 429)
        table = ada.act(ada.start("dawn"), "hint")
        assert ada.start("dawn", status=429).code == "rate_limit"
        assert ada.act(table, "hint", 429).code == "rate_limit"
        ada.post("/api/dawn/solve", {"puzzle": {}}, 429)
        table = ada.act(table)
        clock.now += 60
        assert ada.act(table, "hint")["view"]["hints"] == 2


def test_addresses_are_counted_apart_but_one_ipv6_network_together():
    limits = Limits({"tables": 1}, Clock())
    for address in "192.0.2.1", "192.0.2.2", "::ffff:192.0.2.3", "2001:db8::1", "2001:db8:0:1::1":
        limits.spend("tables", address)
    for address in "::ffff:192.0.2.1", "192.0.2.3", "2001:db8::2":
        with pytest.raises(Busy):
            limits.spend("tables", address)


def test_an_address_has_only_so_many_sockets_at_once(tmp_path):
    with running(tmp_path / "games.db", rates=RATES | {"sockets": 2}) as base:
        ada, _, table = seat_friends(base)
        with ada.follow(table), ada.follow(table):
            assert denial(ada, table) == (429, "socket_limit")
        until(lambda: not ada.look(table)["seats"][0]["connected"])
        with ada.follow(table) as socket:
            assert hear(socket)["you"] == [0]


def test_a_crowd_of_spectators_keeps_no_player_out(base, monkeypatch):
    monkeypatch.setattr("threekeeps.server.limits.MOST_SOCKETS_AT_A_TABLE", 2)
    ada, _, table = seat_friends(base)
    with Visitor(base).follow(table), Visitor(base).follow(table), ada.follow(table) as socket:
        assert hear(socket)["you"] == [0]
        assert denial(Visitor(base), table)[0] == 429


def test_a_socket_that_cannot_be_had_says_why(base):
    ada, _, table = seat_friends(base)
    assert denial(ada, {"id": "nowhere"})[0] == 404
    assert denial(ada, table, "?seat=1")[0] == 403
    assert denial(ada, table, "?since=x")[0] == 422


def test_a_socket_message_may_be_64_kb_and_no_more(ada):
    table = ada.start("holdings", "me", "me")
    with ada.follow(table) as socket:
        socket.send("x" * 65536)
        ada.act(table)
        hear(socket, lambda frame: frame["version"] == 1)
        socket.send("x" * 65537)
        with pytest.raises(ConnectionClosed) as closed:
            hear(socket)
    assert closed.value.rcvd.code == 1009


def test_headers_that_never_end_are_cut_off(base):
    with sockets.create_connection(("127.0.0.1", urlsplit(base).port), timeout=60) as line:
        line.sendall(b"GET / HTTP/1.1\r\nX-Padding: ".ljust(65537, b"x"))
        assert line.recv(1000).startswith(b"HTTP/1.1 431")


def test_a_socket_that_stops_reading_is_dropped_and_holds_up_nobody(base, monkeypatch):
    monkeypatch.setattr("threekeeps.server.limits.STALLED_SOCKET_SECONDS", 0.2)
    ada = Visitor(base, "Ada")
    table = ada.start("dawn")
    with sockets.socket() as deaf:
        deaf.setsockopt(sockets.SOL_SOCKET, sockets.SO_RCVBUF, 1024)
        deaf.connect(("127.0.0.1", urlsplit(base).port))
        deaf.sendall(
            f"GET /api/tables/{table['id']}/live HTTP/1.1\r\nHost: localhost\r\n"
            f"Authorization: Bearer {ada.token}\r\n"
            "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
            "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n".encode()
        )
        until(lambda: ada.look(table)["seats"][0]["connected"])
        with Visitor(base).follow(table) as attentive:
            while (table := ada.undo(ada.act(table)))["seats"][0]["connected"]:
                assert table["version"] < 4000
                hear(attentive, lambda frame, now=table: frame["version"] == now["version"])


def test_a_follower_that_falls_far_behind_skips_moments_but_no_events(base, monkeypatch):
    monkeypatch.setattr("threekeeps.tables.room._MOMENTS_KEPT", 1)
    ada = Visitor(base, "Ada")
    table = ada.start("kingskeep", "bot:easy", "bot:easy")
    with ada.follow(table, "?since=0") as socket:
        frames = [hear(socket)]
        while not frames[-1]["result"]:
            frames.append(hear(socket))
    assert len(frames) < frames[-1]["version"]
    assert [event for frame in frames for event in frame["events"]] == ada.look(table, since=0)["events"]
