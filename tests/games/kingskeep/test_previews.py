"""What the screen promises before a click is what the rules then do."""

import json

import pytest

import threekeeps
from threekeeps.games.kingskeep.prepare import prepare
from threekeeps.games.kingskeep.rules.editions import FIRST
from threekeeps.games.kingskeep.view.previews import previews

SENIOR, APPRENTICE = FIRST.senior, FIRST.apprentice
GIANT = FIRST.cards["giant"].strength


def attacking(*actions, hand=("giant", "giant"), **facts):
    position = prepare(edition=FIRST, hands=[hand], rolls=[7], **facts)
    for action in ({"type": "attack"}, *actions):
        position.play(FIRST.actions.read(action))
    return position


def step(position, type, at=None):
    return next(
        s for s in previews(position)["steps"] if (s["action"]["type"], s["action"].get("at")) == (type, at)
    )


def test_a_step_shows_who_would_fight_their_sums_and_the_strength_left():
    position = attacking(seniors=["o6", "m7"], apprentices=["o8"])
    odd, even = 2 * SENIOR.odd + APPRENTICE.odd, 2 * SENIOR.even + APPRENTICE.even
    assert step(position, "enter", "o7")["battle"] == {
        "guards": ["o6", "o8", "m7"],
        "odd": odd,
        "even": even,
        "left_odd": 2 * GIANT - odd,
        "left_even": 2 * GIANT - even,
    }
    assert step(position, "enter", "o17")["battle"] is None


def test_a_battle_that_would_be_lost_leaves_no_strength():
    position = attacking(seniors=["o7"], apprentices=[])
    position.attack.strength = SENIOR.even
    battle = step(position, "enter", "o7")["battle"]
    assert (battle["left_odd"], battle["left_even"]) == (SENIOR.even - SENIOR.odd, None)


def test_a_shot_shows_the_battle_that_would_remain():
    position = attacking({"type": "enter", "at": "o7"}, hand=["archer", "giant"], apprentices=["o6", "o8"])
    assert step(position, "fight")["battle"]["guards"] == ["o6", "o8"]
    assert step(position, "shoot", "o6")["battle"]["guards"] == ["o8"]


def test_the_choice_of_a_beaten_guard_shows_the_step_that_it_opens():
    position = attacking({"type": "enter", "at": "o7"}, apprentices=["o6", "o8", "m7"])
    assert step(position, "defeat", "o8")["at"] == "o8"
    inward = step(position, "defeat", "m7")
    assert (inward["at"], inward["battle"]["guards"]) == ("m7", ["i7"])


def test_an_open_throne_shows_the_king_in_place_of_a_battle():
    march = [{"type": "enter", "at": "o7"}, {"type": "move", "at": "m7"}]
    position = attacking(*march, seniors=[], apprentices=[], old_king="fulk", face_up=True, weakness=3)
    fulk = FIRST.kings["fulk"]
    least = fulk.strength - 3
    king = step(position, "move", "i7")["king"]
    assert (king["strength"], king["least"], king["most"]) == (2 * GIANT, least, least + fulk.on_even_roll)


def test_a_face_down_king_does_not_show_through():
    hand = ["assassin", "giant", "single_mercenary"]
    others = [king for king in FIRST.kings if king not in ("osric", "berin")]
    seen = [
        previews(prepare(edition=FIRST, hands=[hand], kings=["osric", "berin"], old_king=king))
        for king in others
    ]
    seen.append(previews(prepare(edition=FIRST, hands=[hand], kings=["osric", "leofric"], old_king="berin")))
    assert seen[0]["king"]["least"] < seen[0]["king"]["most"]
    assert all(each == seen[0] for each in seen)


@pytest.mark.parametrize(("strength", "hope"), [(APPRENTICE.odd, False), (APPRENTICE.odd + 1, True)])
def test_an_army_that_cannot_win_one_battle_is_marked(strength, hope):
    position = prepare(edition=FIRST, hands=[["single_mercenary"]])
    position.bonus = strength - FIRST.cards["single_mercenary"].strength
    army = previews(position)["army"]
    assert (army["strength"], army["has_a_chance"]) == (strength, hope)


def test_a_hand_without_a_fighter_is_no_army():
    shown = previews(prepare(edition=FIRST, hands=[["spy"]]))
    assert (shown["army"], shown["king"], shown["steps"]) == (None, None, [])


def test_every_price_shown_in_whole_games_comes_true():
    battles = kings = 0
    for seed in range(6):
        game, bot = threekeeps.new("kingskeep", seed, players=3), threekeeps.bot("kingskeep", "easy", seed)
        while not game.result:
            view = game.view(game.to_act)
            shown = json.loads(json.dumps(previews(game.position)))
            assert game.view(game.to_act) == view
            action = threekeeps.to_json(bot.choose(view, game.legal_actions()))
            game.apply(action)
            promise = next((step for step in shown["steps"] if step["action"] == action), None)
            fight = next(
                (e for e in game.tell(game.notes, None) if e["type"] in ("battle", "king_fight")), None
            )
            if promise and fight and promise["king"]:
                kings += 1
                king = promise["king"]
                assert king["least"] <= fight["total"] <= king["most"]
                assert king["strength_least"] <= fight["strength"] <= king["strength"]
            elif promise and fight and promise["battle"] and promise["at"] == fight["at"]:
                battles += 1
                battle, roll = promise["battle"], "odd" if (fight["roll"] or 0) % 2 else "even"
                assert (fight["guards"], fight["total"]) == (battle["guards"], battle[roll])
                assert (fight["left"] if fight["won"] else None) == battle[f"left_{roll}"]
    assert battles > 20
    assert kings > 0
