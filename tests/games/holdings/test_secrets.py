"""The fog, and what stays hidden after it lifts."""

import json
from operator import itemgetter

import pytest

import threekeeps
from tests.games.holdings.support import END, build, game_on, holding, lay, legal, move, play, random_play
from threekeeps.games.holdings.rules.editions import FIRST
from threekeeps.games.holdings.rules.grid import flood
from threekeeps.games.holdings.rules.land import Loose

APART = """
    Kc K  Ao Ao .  .  .    .  .  .
    K  K  .  .  .  .  al:c a  k  kc
    .  .  .  .  .  .  bo   b  k  k:b
"""

SAME_OUTLINE = """
    Kc K  Ao Ao .  .  .    .    .    .
    K  K  .  .  .  .  k    k:r  aw   a
    .  .  .  .  .  .  kx   k    a    a
"""


def test_under_the_fog_enemy_land_is_an_outline_and_a_count():
    game = game_on(APART, to_act=1, new="tee")
    assert game.view(0)["holdings"][1] == {
        "land": 8,
        "outline": ["g2", "h2", "i2", "j2", "g3", "h3", "i3", "j3"],
        "tiles": [],
        "buildings": [],
        "soldiers": [],
        "necks": {},
        "captured": [],
        "new": None,
        "queue": None,
        "bag": None,
    }
    assert game.view(0)["built"] is None


def test_a_spectator_sees_two_outlines():
    view = game_on(APART).view(None)
    assert [(len(shown["outline"]), shown["tiles"], shown["queue"]) for shown in view["holdings"]] == [
        (6, [], None),
        (8, [], None),
    ]


def test_no_view_legal_action_or_error_depends_on_what_the_fog_hides():
    games = [
        game_on(board.replace("Ao Ao", "Ao Ao:C"), new=Loose("tee", (0,))) for board in (APART, SAME_OUTLINE)
    ]
    first, second = (
        (game.view(0), game.view(None), game.legal_actions(), game.rules.previews(game.position))
        for game in games
    )
    assert first == second
    illegal = set(games[0].rules.actions) - set(games[0].legal_actions())
    assert all(games[0].position.why_not(action) == games[1].position.why_not(action) for action in illegal)


def test_building_and_moving_under_the_fog_change_nothing_that_others_see():
    game = game_on(APART.replace("al:c", "ao:c"), to_act=1)
    before = [(game.view(viewer), game.events(viewer)) for viewer in (0, None)]
    play(game, build("lodge", "g3"), move("g2", "h2"))
    assert [(game.view(viewer), game.events(viewer)) for viewer in (0, None)] == before


def test_a_lay_under_the_fog_is_told_without_its_shape_or_cells():
    game = play(game_on(APART, to_act=1, new="pair"), lay("i1"))
    assert game.events(0) == [
        {"type": "grow", "text": "{1}'s land grows to 10 cells.", "seat": 1, "land": 10}
    ]


def test_lands_that_meet_at_a_corner_are_not_joined():
    game = play(game_on(APART, new="pair"), lay("e1"))
    assert (game.view(0)["joined"], game.position.undoable) == (False, True)


def test_the_lay_that_makes_the_lands_touch_lifts_the_fog_for_all_and_cannot_be_undone():
    game = play(game_on(APART, new="bar4"), lay("c2"))
    assert not game.position.undoable
    for viewer in (0, 1, None):
        shown = game.view(viewer)["holdings"]
        assert [len(side["tiles"]) for side in shown] == [3, 3]
        assert shown[1]["buildings"] == holding(game, 1)["buildings"] != []
        join = game.events(viewer)[-1]
        assert (join["type"], join["cells"]) == ("join", ["f2", "g2"])
        assert join["holdings"][1]["soldiers"] == shown[1]["soldiers"]


def test_the_fog_does_not_return_when_the_lands_part():
    game = game_on("Kc K:C a a k kc \n K K . . k k")
    play(game, {"type": "claim", "from": "b1", "to": "c1"})
    assert game.view(1)["joined"]
    assert game.view(1)["holdings"][0]["tiles"]
    assert game.view(None)["holdings"][0]["captured"] == [{"shape": "pair", "slots": [], "buildings": []}]


def test_everything_in_a_turn_can_be_undone_but_its_end():
    game = game_on(APART.replace("Ao Ao", "Ao Ao:C"), new="pair")
    for action in [lay("a3"), build("lodge", "c1"), move("d1", "c1")]:
        assert play(game, action).position.undoable
    assert not play(game, END).position.undoable


def test_a_queued_tile_has_no_slots_until_it_is_in_hand():
    games = [game_on(APART, to_act=1, queues=[["bar4"] * 10, []], seed=seed) for seed in range(12)]
    assert len({json.dumps(game.position.view("all")["holdings"][0]) for game in games}) == 1
    assert len({str(holding(play(game, END), 0)["new"]["slots"]) for game in games}) > 1


@pytest.mark.parametrize("seed", range(4))
def test_what_happened_under_the_fog_is_never_told_and_draws_and_discards_never_are(seed):
    *_, game = random_play(seed)
    assert game.view(0)["joined"]
    for viewer in (0, 1, None):
        events = game.events(viewer)
        theirs = [event["type"] for event in events if event["seat"] != viewer]
        fogged = events[: [event["type"] for event in events].index("join")]
        assert {event["type"] for event in fogged if event["seat"] != viewer} == {"turn", "grow"}
        assert not {"draw", "discard"} & set(theirs)
        for seat in {0, 1} - {viewer}:
            assert [game.view(viewer)["holdings"][seat][key] for key in ("new", "queue", "bag")] == [None] * 3


def test_a_sample_invents_a_likely_holding_inside_the_outline():
    game = threekeeps.new("holdings", 5)
    while game.view(0)["round"] < 8:
        # The lay nearest home keeps the fog down.
        lays = sorted(legal(game, "lay"), key=itemgetter("at"), reverse=game.to_act == 1)
        game.apply(lays[0] if lays else END)
    invented = [threekeeps.sample(game.view(0), seed).position.foe for seed in range(10)]
    for foe in invented:
        assert foe.land.cells == game.position.foe.land.cells == flood(foe.land.castle.mask, foe.land.cells)
        assert sum(len(tile.cells) for tile in foe.land.tiles) == foe.land.size
        assert not foe.land.castle.mask & ~FIRST.homes[1]
        assert foe.buildings[foe.land.castle.at].kind == "castle"
        assert len(foe.buildings) > 1
        assert foe.soldiers
    assert len({foe.land.tiles for foe in invented}) == 10


def test_a_sample_keeps_the_viewers_queue_and_shuffles_the_rest_of_the_bag():
    game = threekeeps.new("holdings", 5)
    samples = [threekeeps.sample(game.view(0), seed).position.own.coming for seed in range(5)]
    assert {coming[:3] for coming in samples} == {game.position.own.coming[:3]}
    assert len(set(samples)) == 5


@pytest.mark.parametrize("outline", [["a1"], ["a1", "b1", "a2", "b2", "d1", "e1"]])
def test_an_outline_that_no_holding_could_have_is_refused(outline):
    view = game_on(APART).view(1)
    view["holdings"][0]["outline"] = outline
    with pytest.raises(threekeeps.BadInput, match="outline"):
        threekeeps.sample(view, 1)
