"""What the screen promises before a click is what the rules then do."""

import json
import random

import pytest

import threekeeps
from tests.games.kingskeep.support import SINGLE
from threekeeps.core.chance import Chance
from threekeeps.games.kingskeep.prepare import prepare
from threekeeps.games.kingskeep.rules.board import NAMES
from threekeeps.games.kingskeep.rules.editions import FIRST, SECOND
from threekeeps.games.kingskeep.view.previews import previews

SENIOR, APPRENTICE = FIRST.senior, FIRST.apprentice
GIANT = FIRST.cards["giant"].strength


def attacking(*actions, hand=("giant", "giant"), edition=FIRST, **facts):
    position = prepare(edition=edition, hands=[hand], rolls=[7], **facts)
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


def test_assassins_against_a_face_down_king_are_a_range_on_their_own_side():
    king = previews(prepare(edition=FIRST, hands=[["assassin"] * 2], kings=["osric", "fulk"]))["king"]
    assassin = FIRST.cards["assassin"]
    assert king["army_parts"][1] == {"label": "Assassins", "least": 0, "most": 2 * assassin.against_king}
    assert (king["strength_least"], king["least"], king["most"]) == (2 * assassin.strength, 39, 43)


def test_a_price_covers_the_forced_step_into_a_lost_battle():
    position = attacking(
        edition=SECOND, seniors=["i6", "i7", "i8"], apprentices=[], wealth=[0], hand=[SINGLE]
    )
    shown = step(position, "enter", "o7")
    assert shown["battle"] is None
    assert (shown["price"]["path"], shown["price"]["verdict"]) == (["o7", "m7"], "lose")
    assert shown["price"]["retreat"] == {"cost": 0, "card": SINGLE}


def test_the_kings_strength_is_a_sum_before_the_attack():
    hand = ["giant", "giant", "giant", "assassin"]
    position = prepare(
        edition=SECOND, hands=[hand], kings=["fulk", "osric"], ruler=1, round=9, weakness=2, face_up=True
    )
    outlook, osric = previews(position)["outlook"], SECOND.kings["osric"]
    assert [(part["label"], part["most"]) for part in outlook["parts"]] == [
        (osric.name, osric.strength),
        ("Power", 4 * osric.per_fighter),
        ("Garrison", 10),
        ("Weakness", -2),
    ]
    assert [part["label"] for part in outlook["army_parts"]] == ["Army", "Guards", "Assassin"]
    assert outlook["verdict"] == "win"


def least_loss(position):
    """By trying every line on the real rules, with the die always odd."""
    attack = position.attack
    if attack.arrived:
        return attack.army.strength - attack.strength
    losses = []
    for action in position.legal_actions():
        after = position.copy()
        after.loaded_rolls = (1,)
        after.carry_out(action)
        losses.append(least_loss(after))
    return min(losses)


@pytest.mark.parametrize("seed", range(6))
def test_a_march_is_the_cheapest_that_the_rules_allow(seed):
    chance = Chance(seed)
    spaces = chance.shuffled(NAMES)
    hand = ["giant"] * 9 + [chance.choice(["archer", "catapult", "pikeman", "shield_bearer"])]
    position = attacking(edition=SECOND, hand=hand, seniors=spaces[:14], apprentices=spaces[14:30])
    army = position.attack.army
    position.attack.army = army._replace(senior_even=army.senior_odd)
    lost = [army.strength - march["price"]["king"]["strength"] for march in previews(position)["marches"]]
    assert min(lost) == least_loss(position)


def comes_true(price, events):
    """Whether the events of a click, or of a march, reached the King."""
    battles = [event for event in events if event["type"] == "battle"]
    entered = [event["at"] for event in events if event["type"] in ("enter", "move")]
    assert len(battles) <= len(price["battles"])
    for battle, leg in zip(battles, price["battles"], strict=False):
        assert (battle["at"], battle["guards"]) == (leg["at"], leg["guards"])
        assert battle["total"] in (leg["odd"], leg["even"])
        assert (leg["left_even"] or 0) <= battle["left"] * battle["won"] <= (leg["left_odd"] or 0)
    if not all(battle["won"] for battle in battles):
        assert price["verdict"] != "win"
        return False
    assert (len(battles), entered) == (len(price["battles"]), price["path"])
    assert price["wealth"] == sum(event["wealth"] for event in events if event["type"] in ("shoot", "defeat"))
    fight, king = next((event for event in events if event["type"] == "king_fight"), None), price["king"]
    assert bool(fight) == bool(king)
    if fight:
        assert king["least"] <= fight["total"] == sum(part["most"] for part in fight["parts"]) <= king["most"]
        assert king["strength_least"] <= fight["strength"] <= king["strength"]
        assert fight["strength"] == sum(part["most"] for part in fight["army_parts"])
        assert king["verdict"] in ("maybe", "win" if fight["won"] else "lose")
    return bool(fight)


def events_of(game, actions):
    game, events = game.copy(), []
    for action in actions:
        if game.position.attack and game.position.phase != "retreat":
            game.apply(action)
            events += game.tell(game.notes, None)
    return events


@pytest.mark.parametrize("edition", [1, 2])
def test_every_price_shown_in_whole_games_comes_true(edition):
    kings = 0
    for seed in range(3):
        game = threekeeps.new("kingskeep", seed, players=3, edition=edition)
        bot = threekeeps.bot("kingskeep", "easy", seed)
        while not game.result:
            view = game.view(game.to_act)
            shown = json.loads(json.dumps(previews(game.position)))
            assert game.view(game.to_act) == view
            for each in shown["steps"] if view["phase"] != "retreat" else ():
                kings += comes_true(each["price"], events_of(game, [each["action"]]))
            for march in shown["marches"]:
                comes_true(march["price"], events_of(game, march["actions"]))
            if army := shown["army"]:
                assert army["strength"] == sum(part["most"] for part in army["parts"])
            game.apply(bot.choose(view, game.legal_actions()))
    assert kings > 2


def outlook_of(strength, **facts):
    position = prepare(edition=SECOND, hands=[[SINGLE]], face_up=True, **facts)
    position.bonus = strength - SECOND.cards[SINGLE].strength
    return position, previews(position)["outlook"]["verdict"]


def can_take_the_throne(position):
    """By trying every way in, with the best of dice."""
    if not position.attack or position.phase == "retreat":
        return position.ruler == 0
    for action in position.legal_actions():
        after = position.copy()
        after.loaded_rolls = (1,) * 9
        after.play(action)
        if can_take_the_throne(after):
            return True
    return False


@pytest.mark.parametrize(("king", "wealth"), [("leofric", 2), ("leofric", 3), ("berin", 0), ("aldous", 0)])
def test_the_outlook_is_lose_only_if_no_way_in_can_win(king, wealth):
    verdicts = set()
    for strength in range(38, 54):
        position, verdict = outlook_of(strength, old_king=king, wealth=[wealth])
        attacks = [position.copy(), position.copy()]  # A whole wall has two kinds of gate.
        for roll, attack in enumerate(attacks):
            attack.loaded_rolls = (roll,)
            attack.play(SECOND.actions.read({"type": "attack"}))
        assert (verdict != "lose") == any(map(can_take_the_throne, attacks)), strength
        verdicts.add(verdict)
    assert verdicts >= {"lose", "maybe"}


def gets_past_the_guards(position, die):
    """By trying every way, with the die the same in every battle."""
    if position.phase == "retreat":
        return False
    for action in position.legal_actions():
        after = position.copy()
        after.loaded_rolls, attack = (die,) * 9, after.attack
        after.play(action)
        if attack.arrived or (after.attack and gets_past_the_guards(after, die)):
            return True
    return False


@pytest.mark.parametrize(
    "hand", [[SINGLE], ["shield_bearer"] * 3, ["battering_ram"] * 2, ["catapult", "pikeman"]]
)
def test_the_way_in_is_what_trying_every_way_finds(hand):
    seen, chance = set(), random.Random(1)
    for strength in range(4, 32):
        seniors, roll = [f"i{number}" for number in range(20) if chance.random() < 0.8], chance.randrange(10)
        position = prepare(edition=SECOND, hands=[hand], seniors=seniors, ruler=1, rolls=[roll])
        position.bonus = strength - position.army_in_hand(0).strength
        seen.add(way_in := previews(position)["way_in"])
        position.play(SECOND.actions.read({"type": "attack"}))
        lucky, unlucky = (bool(position.attack) and gets_past_the_guards(position, die) for die in (1, 0))
        assert way_in == ("win" if unlucky else "maybe" if lucky else "lose"), strength
    assert seen >= {"win", "lose"}


def test_a_challengers_outlook_is_for_the_gates_that_the_lookout_named():
    gap = {"seniors": [f"i{number}" for number in range(5, 20)], "ruler": 1, "kings": ["fulk", "edmund"]}
    assert [outlook_of(32, rolls=[roll], **gap)[1] for roll in (2, 8)] == ["win", "lose"]
