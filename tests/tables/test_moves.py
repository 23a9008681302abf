import pytest

import threekeeps
from tests.server.support import Visitor, at_once, hear, seat_friends

SEED = "a secret seed"


@pytest.mark.parametrize("game", ["kingskeep", "holdings"])
def test_a_table_shows_each_caller_just_what_the_library_shows_their_seat(base, game):
    ada, ben, table = seat_friends(base, game)
    twin = threekeeps.new(game, seed=SEED)
    for step in range(25):
        for seat, visitor in (0, ada), (1, ben), (None, Visitor(base)):
            seen = visitor.look(table, since=0)
            assert (seen["view_seat"], seen["view"], seen["version"]) == (seat, twin.view(seat), step)
            assert seen["legal_actions"] == threekeeps.to_json(
                twin.legal_actions() if seat == twin.to_act else []
            )
            assert [
                {k: v for k, v in event.items() if k != "version"} for event in seen["events"]
            ] == twin.events(seat)
            assert SEED not in str(seen)
        action = threekeeps.to_json(twin.legal_actions()[0])
        table = (ada, ben)[twin.to_act].act(table, action)
        twin.apply(action)


def test_each_wrong_move_gets_its_own_answer_and_changes_nothing(base):
    ada, ben, table = seat_friends(base)
    action = table["legal_actions"][0]
    assert Visitor(base).act(table, action, 401).code == "no_player"
    assert Visitor(base, "Cy").act(table, action, 403).code == "no_seat"
    assert ben.act(table, action, 403).code == "not_your_turn"
    assert ada.act(table | {"version": 3}, action, 409).code == "stale_version"
    assert ada.act(table, "fly", 422).code == "unreadable_action"
    assert ada.act(table, "end", 422) == ada.do(table, "why", {"action": {"type": "end"}})["reason"]
    assert ada.act(table | {"id": "0" * 32}, action, 404).code == "no_such_table"
    assert ada.look(table) == table


def test_why_answers_anyone_without_an_error(base):
    ada, ben, table = seat_friends(base)
    question = {"action": table["legal_actions"][0]}
    reasons = [visitor.do(table, "why", question) for visitor in (ada, ben, Visitor(base))]
    assert [(bool(it["reason"]), it["code"]) for it in reasons] == [
        (False, None),
        (True, "not_your_turn"),
        (True, "no_seat"),
    ]


def test_why_does_not_speak_for_a_later_version(ada):
    table = ada.start("kingskeep", "me", "me")
    question = {"action": {"type": "attack"}, "version": table["version"]}
    assert ada.do(table, "why", question)["reason"] is None
    ada.end_turn(table)
    assert ada.do(table, "why", question, 409).code == "stale_version"


def test_of_many_clicks_at_once_exactly_one_lands(ada):
    table = ada.start("holdings", "me", "me")
    path = f"/api/tables/{table['id']}/actions"
    clicks = [
        lambda a=action: ada.send("POST", path, {"version": 0, "action": a})
        for action in table["legal_actions"][:8]
    ]
    answers = at_once(*clicks)
    assert sorted(answer.status_code for answer in answers) == [200] + [409] * (len(clicks) - 1)
    assert ada.look(table) == next(answer.json() for answer in answers if answer.is_success)


def test_events_are_the_new_ones_or_those_since_a_version(ada):
    table = ada.start("dawn")
    first = ada.act(table)
    second = ada.act(first)

    def versions(table):
        return sorted({event["version"] for event in table["events"]})

    assert [versions(table), versions(first), versions(second), versions(ada.look(table))] == [
        [0],
        [1],
        [2],
        [2],
    ]
    assert [versions(ada.look(table, since=since)) for since in (0, 1, 2, 99)] == [[0, 1, 2], [2], [], []]


def test_undo_goes_back_step_by_step_at_ever_higher_versions(ada):
    start = ada.start("dawn")
    placed = ada.act(start)
    twice = ada.act(placed)
    once = ada.undo(twice)
    assert (once["version"], once["view"], once["can_undo"]) == (3, placed["view"], True)
    assert [(event["type"], event["undone"]) for event in once["events"]] == [("undo", 2)]
    assert ada.undo(twice, 409).code == "stale_version"
    back = ada.undo(once)
    assert (back["version"], back["view"], back["can_undo"]) == (4, start["view"], False)
    assert ada.undo(back, 422).code == "nothing_to_undo"
    ada.do(back, "resign")
    assert ada.look(back, "/record")["actions"] == []


def test_undo_remembers_only_so_many_steps(ada, monkeypatch):
    monkeypatch.setattr("threekeeps.tables.table.MOST_UNDONE", 2)
    table = ada.start("dawn")
    piece = table["legal_actions"][0]
    for action in piece, {"type": "take_back", "at": piece["at"]}, piece:
        table = ada.act(table, action)
    table = ada.undo(ada.undo(table))
    assert not table["can_undo"] and ada.undo(table, 422).code == "undo_limit"
    assert ada.undo(ada.act(table, "hint"), 422).code == "nothing_to_undo"


def test_undo_stops_at_anything_revealed(ada):
    hinted = ada.act(ada.act(ada.start("dawn")), "hint")
    assert not hinted["can_undo"] and ada.undo(hinted, 422).code == "nothing_to_undo"
    rolled = ada.act(ada.start("kingskeep", "me", "me"), "attack")
    assert not rolled["can_undo"] and ada.undo(rolled, 422).code == "nothing_to_undo"


def test_nobody_undoes_another_seats_step_or_a_turn_that_has_passed(base):
    ada, ben, table = seat_friends(base)
    ben.end_turn(ben.look(ada.end_turn(table)))
    table = ada.act(ada.look(table))
    assert table["can_undo"] and not ben.look(table)["can_undo"]
    assert ben.undo(table, 422).code == "not_your_turn"
    assert Visitor(base, "Cy").undo(table, 403).code == "no_seat"
    table = ada.end_turn(table)
    assert ada.undo(table, 422).code == "not_your_turn" and ben.undo(table, 422).code == "nothing_to_undo"


def test_a_shared_screen_looks_from_the_acting_seat_unless_it_names_one(ada, base):
    table = ada.end_turn(ada.start("kingskeep", "me", "me", "open"))
    assert (table["you"], table["view_seat"], table["view"]["players"][0]["hand"]) == ([0, 1], 1, None)
    covered = ada.look(table, seat=0, previews=True)
    assert (covered["view_seat"], covered["legal_actions"], covered["previews"]) == (0, [], None)
    assert ada.act(table, "pass", 403, seat=2).code == "not_your_seat"
    assert Visitor(base).look(table, status=403, seat=0).code == "not_your_seat"
    assert ada.look(table)["version"] == table["version"]
    assert ada.end_turn(table)["view_seat"] is None


def test_previews_come_only_when_asked_for_and_only_to_the_acting_seat(base):
    ada, ben, table = seat_friends(base, "kingskeep")
    twin = threekeeps.new("kingskeep", seed=SEED)
    assert ada.look(table, previews=True)["previews"] == twin.rules.previews(twin.position)
    assert table["previews"] is None and ben.look(table, previews=True)["previews"] is None


def test_resigning_two_holdings_hands_over_the_game_even_out_of_turn(base):
    ada, ben, table = seat_friends(base)
    assert ben.do(table, "resign", {"seat": 0}, 403).code == "not_your_seat"
    ended = ben.do(table, "resign")
    assert ended["result"] == {"winners": [0], "reason": "resigned"} and ended["events"]
    assert [seat["resigned"] for seat in ended["seats"]] == [False, True]
    assert (
        ada.act(ended, table["legal_actions"][0], 422).code == "game_over"
        and ada.do(table, "resign", status=422).code == "game_over"
    )


def test_in_kings_keep_a_bot_plays_a_resigned_seat_on_and_its_hand_is_hidden_again(base):
    ada, ben, table = seat_friends(base, "kingskeep", "bot:easy")
    left = ada.do(table, "resign")
    assert (left["result"], left["you"], left["view"]["players"][0]["hand"]) == (None, [], None)
    table = ben.await_turn(table)
    assert table["to_act"] == 1 and table["seats"][0]["resigned"]
    assert ada.act(table, "pass", 403).code == "resigned"
    assert ada.look(table, "/record", 403).code == "game_not_over"


def test_a_bots_turn_arrives_one_version_a_frame(ada):
    table = ada.await_turn(ada.end_turn(ada.start("holdings", "me", "bot:easy")))
    with ada.follow(table) as socket:
        hear(socket)
        passed = ada.end_turn(table)
        frames = [hear(socket, lambda frame: frame["version"] == passed["version"])]
        while not frames[-1]["legal_actions"]:
            frames.append(hear(socket))
    versions = [frame["version"] for frame in frames]
    assert len(frames) > 2 and versions == list(range(versions[0], versions[-1] + 1))
    assert not frames[-1]["can_undo"]


def test_bots_alone_play_to_the_end_and_repeat_for_one_seed(ada):
    tables = [ada.start("kingskeep", "bot:easy", "bot:random") for _ in range(2)]
    first, second = [ada.look(ada.await_turn(table), "/record") for table in tables]
    assert first == second and threekeeps.load(first).result


def test_a_suggestion_is_legal_and_only_for_games_against_bots(base):
    ada, _, shared = seat_friends(base, "kingskeep", "bot:easy")
    table = ada.start("kingskeep", "me", "bot:easy")
    suggestion = ada.do(table, "suggest")
    assert (
        suggestion["action"] in table["legal_actions"]
        and suggestion["version"] == ada.look(table)["version"] == 0
    )
    assert ada.do(shared, "suggest", status=403).code == "no_suggestions"
    assert ada.do(ada.start("dawn"), "suggest", status=403).code == "no_suggestions"
    assert Visitor(base, "Cy").do(table, "suggest", status=403).code == "no_seat"


def test_a_table_has_a_last_move_and_can_then_still_be_given_up(ada, monkeypatch):
    monkeypatch.setattr("threekeeps.tables.moves.MOST_VERSIONS", 1)
    table = ada.act(ada.start("dawn"))
    assert ada.act(table, status=422).code == "move_limit"
    assert ada.do(table, "resign")["result"]["reason"] == "retired"
