import pytest

from tests.server.support import Visitor, at_once, hear, seat_friends, until


def column(table, name):
    return [seat[name] for seat in table["seats"]]


def test_seats_are_any_mix_and_their_names_are_told_apart(ada):
    table = ada.start(
        "kingskeep",
        "me",
        "me",
        "me",
        "open",
        "bot:hard",
        "bot:hard",
        names=["", None, "Ben", None, None, None],
    )
    assert column(table, "kind") == ["person"] * 3 + ["open", "bot", "bot"]
    assert column(table, "name") == ["Ada", "Ada 2", "Ben", "Open seat", "Hard bot", "Hard bot 2"]
    assert column(table, "level") == [None] * 4 + ["hard"] * 2


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ({"game": "chess", "seats": ["me", "me"]}, "no_such_game"),
        ({"game": "holdings", "seats": ["me", "me"], "edition": 99}, "no_such_edition"),
        ({"game": "dawn", "mode": "practice", "night": "one"}, "bad_field"),
        ({"game": "holdings"}, "missing_field"),
        ({"game": "holdings", "seats": ["me"]}, "wrong_player_count"),
        ({"game": "kingskeep", "seats": ["me"] * 7}, "wrong_player_count"),
        ({"game": "holdings", "seats": ["me", "you"]}, "bad_seats"),
        ({"game": "holdings", "seats": ["me", "bot:godlike"]}, "no_such_level"),
        ({"game": "holdings", "seats": ["me", "me"], "names": ["Ada"]}, "bad_seats"),
        ({"game": "holdings", "seats": ["me", "me"], "seed": 7}, "unknown_field"),
        ({"game": "holdings", "mode": "daily"}, "no_such_mode"),
        ({"game": "holdings", "seats": ["me", "me"], "sets": 3}, "unknown_field"),
        ({"game": "dawn", "mode": "daily", "seed": "x"}, "unknown_field"),
        ({"game": "dawn", "mode": "daily", "date": "2030-01-01"}, "unknown_field"),
        ({"game": "dawn", "seats": ["bot:hard"]}, "bad_seats"),
        ({"game": "dawn", "seed": "x" * 300}, "bad_seed"),
        ({"game": "holdings", "seats": ["me", "bot"]}, "bad_seats"),
        ({"game": "dawn", "mode": "tutorial"}, "missing_field"),
        ({"game": "dawn", "mode": "practice"}, "bad_input"),
        ({"game": "dawn", "mode": "tutorial", "lesson": "juggling"}, "no_such_lesson"),
    ],
)
def test_a_table_that_cannot_be_is_refused_with_the_cause(ada, body, code):
    assert ada.post("/api/tables", body, 422).code == code
    assert ada.get("/api/me/tables") == {"tables": []}


def test_joining_takes_one_seat_however_often_and_raises_no_version(ada, base):
    table = ada.act(ada.start("kingskeep", "me", "open", "open"), "pass")
    ben = Visitor(base, "Ben")
    for joined in ben.do(table, "join", {"name": "Sir Ben"}), ben.do(table, "join"):
        assert (joined["you"], joined["version"]) == ([1], table["version"])
        assert column(joined, "name") == ["Ada", "Sir Ben", "Open seat"] and joined["legal_actions"]


def test_of_those_racing_for_one_seat_exactly_one_sits(ada, base):
    table = ada.start("holdings", "me", "open")
    rivals = [Visitor(base, f"Rival {number}") for number in range(6)]
    answers = at_once(
        *[lambda r=rival: r.send("POST", f"/api/tables/{table['id']}/join") for rival in rivals]
    )
    assert sorted(answer.status_code for answer in answers) == [200, 409, 409, 409, 409, 409]
    for rival, answer in zip(rivals, answers, strict=True):
        assert rival.look(table)["you"] == ([1] if answer.is_success else [])
        assert answer.is_success or answer.json()["code"] == "no_open_seat"


def test_a_game_that_was_called_off_cannot_be_joined(ada, base):
    table = ada.do(ada.start("holdings", "me", "open"), "resign")
    assert Visitor(base, "Ben").do(table, "join", status=409).code == "game_over"


def test_the_socket_tells_who_sits_comes_and_goes_and_repeats_no_event(ada, base):
    table, ben = ada.start("kingskeep", "me", "open"), Visitor(base, "Ben")
    with ada.follow(table) as socket:
        assert column(hear(socket), "connected") == [True, False]
        ben.do(table, "join")
        frames = [hear(socket)]
        with ben.follow(table):
            frames.append(hear(socket))
        frames.append(hear(socket))
    assert [column(frame, "connected")[1] for frame in frames] == [False, True, False]
    assert all(
        (frame["version"], frame["events"], column(frame, "name")) == (0, [], ["Ada", "Ben"])
        for frame in frames
    )


def test_a_socket_brings_each_move_as_its_own_viewer_may_see_it(base):
    ada, ben, table = seat_friends(base, "kingskeep")
    stranger = Visitor(base)
    with ben.follow(table) as bens, stranger.follow(table) as strangers:
        ada.act(table, "pass")
        for visitor, socket in (ben, bens), (stranger, strangers):
            frame, asked = hear(socket, lambda frame: frame["version"] == 1), visitor.look(table)
            assert frame | {"seats": None} == asked | {"seats": None}
        assert [player["hand"] for player in frame["view"]["players"]] == [None, None]


def test_coming_back_brings_what_was_missed(ada):
    table = ada.play(ada.start("holdings", "me", "me"), 6)
    with ada.follow(table, "?since=2") as socket:
        frame = hear(socket)
    assert frame["version"] == 6
    assert (
        frame["events"]
        == [event for event in ada.look(table, since=0)["events"] if event["version"] > 2]
        != []
    )


@pytest.mark.parametrize("way", ["socket", "move", "join"])
def test_a_bot_plays_a_lent_seat_until_its_owner_is_back(base, way):
    ada, ben, table = seat_friends(base, "kingskeep")
    table = ada.end_turn(table)
    assert ada.do(table, "lend", {"seat": 1})["events"][0]["type"] == "lent"
    table = ada.await_turn(table)
    assert table["to_act"] == 0 and column(table, "lent") == [False, True]
    if way == "socket":
        with ben.follow(table) as socket:
            back = hear(socket, lambda frame: not frame["seats"][1]["lent"])
            assert back["events"][0]["type"] == "returned"
    elif way == "move":
        ben.act(table, "pass", 403)
    else:
        ben.do(table, "join")
    table = ada.end_turn(ada.look(table))
    assert column(table, "level") == [None, None]
    assert ben.act(ben.look(table))["version"] == table["version"] + 1


def test_only_an_absent_other_persons_seat_can_be_lent_and_only_by_a_player(base):
    ada, ben, table = seat_friends(base, "kingskeep", "bot:easy")
    assert Visitor(base, "Cy").do(table, "lend", {"seat": 1}, 403).code == "no_seat"
    for seat, code in (0, "own_seat"), (2, "bot_seat"), (3, "no_such_seat"), (-1, "no_such_seat"):
        assert ada.do(table, "lend", {"seat": seat}, 422).code == code
    with ben.follow(table) as socket:
        hear(socket)
        assert ada.do(table, "lend", {"seat": 1}, 409).code == "player_connected"
    until(lambda: not ada.look(table)["seats"][1]["connected"])
    assert ada.do(table, "lend", {"seat": 1})["version"] == ada.do(table, "lend", {"seat": 1})["version"] == 1


def test_a_bot_can_keep_an_open_seat_warm(ada, base):
    table = ada.start("kingskeep", "open", "me")
    ada.do(table, "lend", {"seat": 0})
    ada.await_turn(table)
    joined = Visitor(base, "Ben").do(table, "join")
    assert (joined["you"], column(joined, "level"), column(joined, "lent")) == (
        [0],
        [None, None],
        [False, False],
    )


def test_a_rematch_rotates_the_seats_and_is_the_same_table_for_everyone(base):
    ada, ben, table = seat_friends(base)
    assert ada.do(table, "rematch", status=422).code == "game_not_over"
    ada.do(table, "resign")
    assert Visitor(base, "Cy").do(table, "rematch", status=403).code == "no_seat"
    with ben.follow(table) as socket:
        hers, his = at_once(lambda: ada.do(table, "rematch"), lambda: ben.do(table, "rematch"))
        assert (
            hear(socket, lambda frame: frame["rematch"])["rematch"] == hers["id"] == his["id"] != table["id"]
        )
    assert (hers["you"], his["you"], column(his, "name"), column(his, "resigned")) == (
        [1],
        [0],
        ["Ben", "Ada"],
        [False] * 2,
    )
    assert len(ben.get("/api/me/tables")["tables"]) == 2


def test_a_bot_that_moves_first_in_a_rematch_does(ada):
    table = ada.do(ada.start("holdings", "me", "bot:easy"), "resign")
    assert ada.await_turn(ada.do(table, "rematch"))["to_act"] == 1
