"""Under rules that hide actions, nothing at a table lets an opponent or a spectator count them."""

import pytest

import threekeeps
from tests.server.support import Visitor, hear, running
from threekeeps.games import GAMES, game_type

SEED = "a secret seed"
HIDING = [rules for game in GAMES for rules in game_type(game).editions if rules.hides_actions]

pytestmark = pytest.mark.parametrize("rules", HIDING, ids=lambda rules: f"{rules.id}-{rules.edition}")


def playthrough(rules, seed=SEED):
    """For each action: the game before it, its JSON, the game after it, and who is not told of it."""
    game, bot = threekeeps.new(rules.id, seed=seed, edition=rules.edition), rules.bot("easy", seed)
    while not game.result:
        before, actor = game.copy(), game.to_act
        action = bot.choose(game.view(actor), game.legal_actions())
        game.apply(action)
        others = [viewer for viewer in (0, 1, None) if viewer != actor and game.to_act == actor]
        yield before, dict(action.fields), game, [it for it in others if not game.tell(game.notes, it)]


def seat_two(base, rules):
    ada, ben = Visitor(base, "Ada"), Visitor(base, "Ben")
    table = ben.do(ada.start(rules.id, "me", "open", edition=rules.edition), "join")
    return {0: ada, 1: ben, None: Visitor(base)}, table


def everything_open_to(visitor, table):
    stale = {"action": {"type": "end"}, "version": 10**6}
    return [
        visitor.look(table),
        visitor.look(table, since=0, previews=True),
        visitor.get("/api/me/tables"),
        *[
            visitor.send("POST", f"/api/tables/{table['id']}/{verb}", stale).text
            for verb in ("actions", "undo", "why")
        ],
    ]


def test_an_action_with_no_event_changes_no_view(rules):
    hidden = 0
    for seed in range(3):
        for before, _, game, untold in playthrough(rules, seed):
            for viewer in untold:
                hidden += 1
                assert game.view(viewer) == before.view(viewer)
                assert rules.progress(game.position) == rules.progress(before.position)
    assert hidden > 50


def test_a_hidden_action_and_its_undo_change_nothing_that_others_can_ask_for(base, clock, rules):
    visitors, table = seat_two(base, rules)
    checked = 0
    for before, action, game, untold in playthrough(rules):
        actor, probing = visitors[before.to_act], len(untold) == 2 and game.position.undoable
        if probing:
            seen = [everything_open_to(visitors[viewer], table) for viewer in untold]
            clock.now += 60
            actor.undo(actor.act(actor.look(table), action))
        actor.act(actor.look(table), action)
        if probing:
            assert [everything_open_to(visitors[viewer], table) for viewer in untold] == seen
            if (checked := checked + 1) == 4:
                break
    assert checked == 4


def test_each_viewer_gets_one_frame_and_one_version_for_each_thing_they_are_told(tmp_path, rules):
    with running(store := tmp_path / "games.db", seeds=lambda: SEED) as base:
        visitors, table = seat_two(base, rules)
        ada, ben, stranger = visitors.values()
        told = {0: 0, 1: 0, None: 0}
        with ben.follow(table, "?since=0") as bens:
            frames = {1: [hear(bens)]}
            with stranger.follow(table, "?since=0") as strangers:
                frames[None] = [hear(strangers)]
                for _, (before, action, game, untold) in zip(range(40), playthrough(rules), strict=False):
                    seat = before.to_act
                    actor = visitors[seat]
                    moved = actor.act(table | {"version": told[seat]}, action)
                    if game.position.undoable:
                        actor.act(actor.undo(moved), action)
                    for viewer in told.keys() - untold:
                        told[viewer] += 3 if game.position.undoable else 1
                ada.do(table, "resign")
                for viewer, socket in (1, bens), (None, strangers):
                    while not frames[viewer][-1]["result"]:
                        frames[viewer].append(hear(socket))
        wholes = {viewer: visitors[viewer].look(table, since=0) for viewer in frames}
    assert told[None] < min(told[0], told[1])
    for viewer, whole in wholes.items():
        assert [frame["version"] for frame in frames[viewer]] == list(range(told[viewer] + 2))
        assert [event for frame in frames[viewer] for event in frame["events"]] == whole["events"]
        undos = [event for event in whole["events"] if event["type"] == "undo"]
        assert all(event["undone"] == event["version"] - 1 for event in undos)
    assert all(frame["events"] for frame in frames[None][1:])
    with running(store) as base:
        for viewer, whole in wholes.items():
            assert visitors[viewer].at(base).look(table, since=0)["events"] == whole["events"]


def test_on_a_shared_screen_versions_count_both_seats_actions(ada, rules):
    table = ada.start(rules.id, "me", "me", edition=rules.edition)
    for version, (_, action, *_) in zip(range(1, 20), playthrough(rules), strict=False):
        table = ada.act(table, action)
        assert table["version"] == ada.look(table, seat=0)["version"] == version
