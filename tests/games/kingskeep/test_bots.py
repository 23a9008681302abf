import json

import pytest

import threekeeps
from tests.games.kingskeep.support import (
    CARDS,
    CHEST,
    INNER_RING,
    KINGS,
    PLAIN_KING,
    SINGLE,
    at_the_throne,
    attack,
    events,
    seen,
    table,
)
from threekeeps.games.kingskeep.bots.first.hard import HardBot
from threekeeps.games.kingskeep.bots.first.normal import NormalBot
from threekeeps.games.kingskeep.bots.first.routes import routes_for
from threekeeps.games.kingskeep.rules.battle import muster
from threekeeps.games.kingskeep.rules.editions import FIRST

THINKING = ["easy", "normal", "hard"]
FIRST_APPRENTICES = threekeeps.new("kingskeep", seed=1).view(None)["apprentices"]


def choice(level, game, seed=1):
    view = json.loads(json.dumps(game.view(game.to_act)))
    return threekeeps.bot("kingskeep", level, seed=seed).choose(view, game.legal_actions())


def play_on(level, game, until):
    """A fresh bot takes over at every step."""
    while game.result is None and not until(game):
        game.apply(choice(level, game))
    return game


def play(levels, seed):
    game = threekeeps.new("kingskeep", seed=seed, players=len(levels))
    bots = [threekeeps.bot("kingskeep", level, seed=seed) for level in levels]
    while game.result is None:
        game.apply(bots[game.to_act].choose(game.view(game.to_act), game.legal_actions()))
    return game


@pytest.mark.parametrize(("better", "worse"), [("easy", "random"), ("normal", "random"), ("normal", "easy")])
def test_a_level_beats_those_below_it(better, worse):
    wins = 0
    for seed in range(8):
        seat = seed % 2
        wins += play([worse, better] if seat else [better, worse], seed).result.winners == (seat,)
    assert wins >= 6


@pytest.mark.parametrize("levels", [["easy"] * 2, ["easy"] * 6, ["normal"] * 6, ["hard", "normal", "easy"]])
def test_bots_bring_a_game_to_a_win(levels):
    assert play(levels, 1).result.winners


@pytest.mark.parametrize("level", THINKING)
def test_a_bot_finds_the_only_way_to_a_sure_win(level):
    # Straight in costs at least 16. Eight steps round the outer ring there is a gap, which costs nothing.
    seniors = [space for space in INNER_RING if space not in ("i7", "i8", "i9")]
    kings = ["osric", "harald"]
    game = attack(
        PLAIN_KING + 1, seniors=seniors, players=2, ruler=1, kings=kings, old_king="fulk", face_up=True
    )
    assert play_on(level, game, lambda game: False).result.winners == (0,)


@pytest.mark.parametrize("level", THINKING)
def test_a_bot_spends_an_archers_shot_where_it_wins_the_throne(level):
    board = {"apprentices": ["o3", "i2", "i4", *(f"m{n}" for n in range(20) if n != 3)], "face_up": True}
    game = attack(PLAIN_KING + 11, ["archer"], **board)
    play_on(level, game, lambda game: not seen(game)["attack"])
    assert seen(game)["throne"]["ruler"] == 0


@pytest.mark.parametrize("level", THINKING)
def test_a_challenger_opens_chests_buys_cards_and_attacks(level):
    game = table([SINGLE, "spy", CHEST], ruler=2, wealth=[5], treasures=["purse"])
    play_on(level, game, lambda game: game.to_act != 0)
    assert [len(events(game, kind)) for kind in ("open_chest", "draw_card", "attack")] == [1, 3, 1]


@pytest.mark.parametrize("level", THINKING)
def test_a_bot_attacks_for_a_throne_that_it_can_take_and_hold(level):
    assert choice(level, table(["giant"] * 5, wealth=[30]))["type"] == "attack"


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_bot_that_can_afford_a_great_fighter_buys_it(level):
    game = table([SINGLE], wealth=[CARDS["giant"].cost], decks=[["war_band", "miner", "miner"]])
    assert dict(choice(level, game).fields) == {"type": "bribe", "slot": 4}


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_new_ruler_closes_the_gap_it_came_through(level):
    game = at_the_throne(99, seniors=INNER_RING[5:] + INNER_RING[:2])

    def cheapest():
        return min(routes_for(game.position, muster(FIRST, ())).by_roll)

    assert cheapest() == 0
    play_on(level, game, lambda game: game.to_act != 0)
    assert cheapest() > 8


def test_a_scout_rolls_again_when_the_entry_is_poor_and_not_when_it_is_good():
    apprentices = [space for space in FIRST_APPRENTICES if space not in ("o7", "o9", "m8")]
    board = {"seniors": INNER_RING[:7] + INNER_RING[10:], "apprentices": apprentices, "enter": None}
    assert choice("normal", attack(30, ["scout"], rolls=[2], **board))["type"] == "reroll"
    assert choice("normal", attack(30, ["scout"], rolls=[8], **board))["at"] == "o8"


def test_a_retreat_is_paid_with_the_weakest_fighter():
    game = attack(1, ["giant", SINGLE], apprentices=["o3"], wealth=[9])
    assert choice("normal", game)["card"] == SINGLE


def test_the_estimate_of_an_untouched_fortress():
    routes = routes_for(table().position, muster(FIRST, ()))
    assert routes.by_roll[1] == 2 + (4 + 4.5) + 9 + 4.5
    assert routes.path(1) == [1, 21, 41]


def test_normal_wears_the_king_down_when_a_game_drags_on():
    game = table(["war_band"] * 2, decks=[[]], group=[], pile=[], seniors=[], apprentices=[], round=30)
    assert min(king.strength for king in KINGS.values()) > 2 * CARDS["war_band"].strength
    assert choice("normal", game)["type"] == "attack"


@pytest.mark.parametrize(("bot", "every"), [(NormalBot, 1), (HardBot, 12)])
def test_a_bot_reads_nothing_hidden_from_a_position(bot, every):
    """The benchmarks rely on this when they hand a bot the true position."""
    game, step = threekeeps.new("kingskeep", seed=3, players=3), 0
    while game.result is None:
        legal, step = game.legal_actions(), step + 1
        if not step % every:
            guess = threekeeps.sample(game.view(game.to_act), step)
            assert bot(FIRST, "1").decide(guess.position, legal) is bot(FIRST, "1").decide(
                game.position, legal
            )
        game.apply(NormalBot(FIRST, "1").decide(game.position, legal))


def test_hard_kills_the_card_that_would_win_its_rival_the_game():
    game = table(
        ["war_band", "twin_blades", SINGLE],
        players=2,
        group=["assassin", "war_band", "giant", CHEST, CHEST],
        pile=[CHEST],
        wealth=[0, CARDS["giant"].cost],
        decks=[["miner"] * 2, []],
    )
    assert dict(choice("hard", game).fields) == {"type": "kill", "slot": 2}
