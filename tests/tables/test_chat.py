import pytest

from tests.games.test_every_game_wire import check
from tests.postgres import new_database
from tests.server.support import Clock, Visitor, at_once, hear, running, seat_friends
from threekeeps.server.limits import RATES
from threekeeps.tables import wire


def said(player, table, **query):
    return [(it["seat"], it["text"]) for it in player.look(table, "/chat", **query)["messages"]]


def test_players_talk_in_plain_text_and_the_game_does_not_notice(base):
    ada, ben, table = seat_friends(base)
    texts = ["<b>Good</b> {0} luck\n🏰", "é" * 500]
    assert ada.do(table, "chat", {"text": texts[0]}) == {
        "number": 1,
        "seat": 0,
        "text": texts[0],
        "at": "2030-06-10T12:00:00+00:00",
    }
    ben.do(table, "chat", {"text": texts[1]})
    assert said(ada, table) == said(ben, table) == list(enumerate(texts))
    assert said(ada, table, after=1) == [(1, texts[1])]
    assert ada.look(table) == table
    check(ada.look(table, "/chat"), wire.MessageList)
    ben.do(ben.do(table, "resign"), "chat", {"text": "Well played"})
    assert "Well played" not in str(ada.look(table, "/record")) and len(said(ada, table)) == 3


@pytest.mark.parametrize("text", ["", " \n", "\u200b", "x" * 501, "a\x00b"])
def test_what_is_no_message_is_refused(ada, text):
    table = ada.start("holdings", "me", "open")
    assert ada.do(table, "chat", {"text": text}, 422).code == "bad_message"


def test_spectators_neither_read_write_nor_hear_of_it(base):
    ada, ben, table = seat_friends(base, "kingskeep", "bot:easy")
    ben.do(table, "resign")
    for spectator in Visitor(base), Visitor(base, "Cy"), ben:
        assert spectator.look(table, "/chat", 403).code == "no_seat"
        assert spectator.do(table, "chat", {"text": "Hello"}, 403).code == "no_seat"
    with (
        ben.follow(table, "?chat=true") as watching,
        ada.follow(table) as plain,
        ada.follow(table, "?chat=true") as asking,
    ):
        ada.do(table, "chat", {"text": "Hello"})
        assert hear(asking, lambda frame: "chat" in frame) == {"chat": 1}
        ada.do(table, "resign")
        for socket in watching, plain:
            assert "chat" not in hear(socket, lambda frame: "chat" in frame or frame["result"])


def test_a_message_follows_its_writer_when_seats_move_up(ada):
    table = ada.start("kingskeep", "open", "me", "open")
    ada.do(table, "chat", {"text": "Anyone?"})
    assert said(ada, ada.do(table, "remove", {"seat": 0})) == [(0, "Anyone?")]


def test_it_is_limited_for_each_player_stored_and_bounded(store, monkeypatch):
    monkeypatch.setattr("threekeeps.store.chat.MOST_KEPT", 21)
    clock = Clock()
    with running(store, clock=clock, rates=RATES) as base:
        ada, ben, table = seat_friends(base)
        for number in range(20):
            ada.do(table, "chat", {"text": str(number)})
        assert ada.do(table, "chat", {"text": "More"}, 429).code == "quota"
        ben.do(table, "chat", {"text": "Hush"})
        clock.now += 60
        ada.do(table, "chat", {"text": "Sorry"})
    with running(store) as base:
        assert [text for _, text in said(ben.at(base), table)] == [*map(str, range(1, 20)), "Hush", "Sorry"]


def test_two_servers_number_messages_once_and_tell_each_other():
    store = new_database()
    with running(store) as east, running(store) as west:
        ada, ben, table = seat_friends(east)
        ben = ben.at(west)
        with ben.follow(table, "?chat=true") as socket:
            for _ in range(3):
                at_once(*[lambda it=it: it.do(table, "chat", {"text": "Snap"}) for it in (ada, ben)])
            assert ada.do(table, "chat", {"text": "Last"})["number"] == 7
            hear(socket, lambda frame: frame.get("chat") == 7)
