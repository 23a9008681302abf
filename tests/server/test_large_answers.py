"""Long histories, pages of the log, and the bytes that a game takes."""

import json
import zlib

import pytest
from websockets.extensions.permessage_deflate import ClientPerMessageDeflateFactory
from websockets.frames import Frame, Opcode

from tests.server.support import Visitor, hear, until
from threekeeps.server.compression import SocketCompression
from threekeeps.tables.long_answers import table_in_parts


@pytest.fixture
def played(ada):
    """A game under the fog, with undone steps, and its events as they were told one version at a time."""
    table = ada.start("holdings", "me", "bot:easy", edition=2)
    with ada.follow(table, "?since=0") as socket:
        table = until(lambda: (now := ada.play(ada.look(table), 1))["can_undo"] and now)
        table = ada.await_turn(ada.play(ada.undo(table), 100))
        frames = [hear(socket)]
        while frames[-1]["version"] < table["version"]:
            frames.append(hear(socket))
    return table, [event for frame in frames for event in frame["events"]]


def test_a_history_sent_in_parts_is_the_whole_history(ada, played, monkeypatch):
    monkeypatch.setattr("threekeeps.tables.long_answers.PART_BYTES", 1500)
    monkeypatch.setattr("threekeeps.server.live.HEARTBEAT_SECONDS", 0)
    monkeypatch.setattr("threekeeps.tables.slices.SLICE_SECONDS", 0.0005)
    table, events = played
    for encoding in "gzip", "identity", "gzip;q=0":
        answer = ada.send("GET", f"/api/tables/{table['id']}?since=0", headers={"Accept-Encoding": encoding})
        assert answer.headers["transfer-encoding"] == "chunked"
        assert ("content-encoding" in answer.headers) == (encoding == "gzip")
        assert answer.json()["events"] == events and answer.json()["view"] == table["view"]
    assert ada.look(table, since=7)["events"] == [event for event in events if event["version"] > 7]
    for compression in "deflate", None:
        with ada.follow(table, "?since=0&heartbeat=true", compression=compression) as socket:
            assert hear(socket, lambda frame: "events" in frame)["events"] == events

    monkeypatch.setattr("threekeeps.server.limits.MOST_LARGE_TRANSFERS", 0)
    assert ada.look(table, status=429, since=0).code == "busy"
    assert ada.look(table, since=table["version"] - 1)["events"]


def test_a_table_stays_counted_in_memory_while_its_history_is_being_sent(ada, monkeypatch):
    stayed = []

    async def parts_under_pressure(service, table, *more):
        async for part in table_in_parts(service, table, *more):
            service.rooms.drop_idle(0, keep=())
            stayed.append(table.id in service.rooms.loaded)
            yield part

    monkeypatch.setattr("threekeeps.tables.long_answers.PART_BYTES", 200)
    monkeypatch.setattr("threekeeps.server.table_queries.table_in_parts", parts_under_pressure)
    table = ada.start("holdings", "me", "me")
    for _ in range(20):
        table = ada.play(table, 1)
    assert ada.look(table, since=0)["events"] and len(stayed) > 1 and all(stayed)


def test_the_logs_pages_hold_every_line_once(ada, played, monkeypatch):
    monkeypatch.setattr("threekeeps.tables.log_pages.LINES_IN_A_PAGE", 20)
    table, events = played
    pages = [ada.look(table, "/log")]
    while pages[0]["earlier"] is not None:
        pages.insert(0, ada.look(table, "/log", before=pages[0]["earlier"]))
    keys = "type", "text", "version", "undone"
    lines = [{key: event[key] for key in keys if key in event} for event in events if event.get("text")]
    assert [line for page in pages for line in page["lines"]] == lines
    assert len(pages) > 3 and any("undone" in line for line in lines)
    stranger = Visitor(ada.base)
    told = [event["text"] for event in stranger.look(table, since=0)["events"] if event.get("text")]
    seen = [line["text"] for line in stranger.look(table, "/log")["lines"]]
    assert seen == told[-len(seen) :]
    assert stranger.look(table, "/log", 403, seat=0).code == "not_your_seat"


def test_a_brief_move_is_answered_with_its_version_alone(ada):
    table = ada.start("dawn")
    assert ada.act(table, status=422, brief="maybe").code == "bad_field"
    assert ada.act(table, brief=True) == {"version": 1}
    assert ada.do(table, "undo", {"version": 1}, brief=True) == {"version": 2}


@pytest.mark.parametrize("offer", [{}, {"server_no_context_takeover": True}, {"server_max_window_bits": 9}])
def test_compressed_frames_can_be_read_on_whatever_terms_the_client_asked(offer):
    factory = ClientPerMessageDeflateFactory(**offer)
    terms, server = SocketCompression().process_request_params(factory.get_request_params(), [])
    client = factory.process_response_params(terms, [])
    table = json.dumps([zlib.crc32(bytes(n)) for n in range(500)]).encode()
    sizes = []
    for message in table, b'{"heartbeat":true}', table + b" ", table * 9, table:
        frame = server.encode(Frame(Opcode.TEXT, message))
        assert client.decode(frame).data == message
        sizes.append(len(frame.data))
    assert (sizes[2] < sizes[0] / 10) == (not offer)
    assert not hasattr(server, "encoder") and not hasattr(server, "decoder")
