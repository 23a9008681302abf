"""The opponents, and the search for a winning line."""

import pytest

import threekeeps
from tests.games.holdings.support import (
    bot_play,
    buildings,
    game_on,
    holding,
    pick,
    play,
    random_play,
    soldiers,
    take_turn,
)
from threekeeps import Result
from threekeeps.core.chance import Chance
from threekeeps.games.holdings.rules.conquest import winning_line
from threekeeps.games.holdings.rules.land import Loose

LEVELS = ["easy", "normal", "hard"]

WINS = {
    "a bare castle tile, and a richer claim beside it": (
        "Kc K A:C A kx k \n K K a a k k \n . . bl b . .",
        {},
    ),
    "ram, blade and claimer": ("Kc K A:R kc k \n K K A:B k:b k \n . B B B:C B", {}),
    "a friend must step off": ("Kc K A:C kx:R k \n K K A k k", {}),
    "a friend must make way": ("Kc K:C A:B kx k \n K K:R A k k", {}),
    "the ram must leave after its blow": ("Kc K A:C kc k:R a \n K K A k k a", {"health": {"d1": 3}}),
    "the new tile is the bridge": ("Kc K:C . kx k \n K K . k k", {"new": "pair", "joined": True}),
    "a captured tile is the bridge": (
        "Kc K:C . kx k \n K K . k k \n . . . . .",
        {"new": "square", "captured": [[Loose("pair", (0, 1))], []], "joined": True},
    ),
    "a blade must clear the way": ("Kc K:C A:r kx k \n K K:B A k k", {}),
}


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("name", WINS)
def test_no_bot_misses_a_castle_that_can_be_taken(name, level):
    diagram, state = WINS[name]
    assert take_turn(game_on(diagram, **state), level).result == Result((0,), "castle")


@pytest.mark.parametrize(
    "diagram",
    [
        "Kc K A:C kc k \n K K:R A k k",
        "Kc K A:C kx k \n K K A:R k:b k",
        "Kc:C K A kx k \n K K A k k",
        "Kc K A:C kx k:c \n K K A k k",
    ],
    ids=["the castle stands", "a guard outranks all", "too far", "a guard is out of reach"],
)
def test_there_is_no_winning_line_when(diagram):
    assert winning_line(game_on(diagram).position) is None


@pytest.mark.parametrize("top", [0, 8])
def test_a_castle_in_a_corner_of_the_whole_board_can_be_taken(top):
    rows = [". " * 16] * 10
    rows[top : top + 2] = [". " * 11 + "Kc K A:C kx k", ". " * 11 + "K K A k:C k"]
    game = game_on("\n".join(rows))
    assert play(game, *winning_line(game.position)).result == Result((0,), "castle")


def pieces(state):
    return state.own.soldiers, state.steps, state.foe.soldiers, state.foe.buildings


def can_win(state, seen):
    """By trying every order to every soldier."""
    for action in state.legal_actions():
        if action.to >= 0:
            after = state.copy()
            after.play(action)
            key = str([sorted(part.items()) for part in pieces(after)])
            if key not in seen:
                seen.add(key)
                if after.result or can_win(after, seen):
                    return True
    return False


def test_the_winning_line_agrees_with_brute_force():
    board = "Kc K A A kc k / K K a a k k / B B B . b b"
    chance, verdicts = Chance(1), []
    for _ in range(60):
        words = board.split()
        for soldier in ["C", "R", chance.choice("BRC"), chance.choice("brc"), chance.choice("rc")]:
            spots = [n for n, word in enumerate(words) if word in ("A", "B", "a", "b", "k")]
            words[chance.choice(spots)] += ":" + soldier
        game = game_on(" ".join(words).replace("/", "\n"), health={"e1": 3})
        line = winning_line(game.position)
        verdicts.append(can_win(game.position, set()))
        assert bool(line) == verdicts[-1]
        assert not line or play(game, *line).result == Result((0,), "castle")
    assert 5 < sum(verdicts) < 55


@pytest.mark.parametrize("level", LEVELS)
def test_no_bot_misses_a_win_on_land_in_the_last_turn(level):
    board = """
        Kc K  A  A  B  B  k:c kc
        K  K  C  C  .  .  k   k
        .  .  .  .  .  .  a   a
        .  .  .  .  .  .  a   a
    """
    game = game_on(board, to_act=1, round=20)
    assert take_turn(game, level).result == Result((1,), "land")


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("blocker", ["b", "R"], ids=["a friend must step off", "an enemy must be killed"])
def test_no_bot_misses_a_last_claim_that_needs_the_tile_cleared(blocker, level):
    board = f"""
        Kc K  A  A:{blocker} k:c kc
        K  K  B  B:b k   k
        .  .  B  .   a   a
    """
    assert take_turn(game_on(board, to_act=1, round=20), level).result == Result((1,), "land")


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_good_bot_cuts_the_neck_and_not_the_leaf(level):
    game = game_on("""
        .  .  .  c  c  cl d  d  .  .
        Kc K  A  A  .  b  .  .  .  .
        K  K  B  B  B:C b a  a  k  kc
        .  .  .  e  e  e  e  f  k  k
        .  .  .  .  .  .  .  f  .  .
    """)
    assert holding(take_turn(game, level), 1)["land"] == 12


def test_normal_closes_a_loop_rather_than_leave_a_neck():
    game = game_on(
        """
        Kc K  A  A  B  B  B  .  .  .  .
        K  K  .  .  C  C  C  a  a  k  kc
        .  .  .  .  .  .  .  .  .  k  k
        """,
        new="pair",
    )
    land = take_turn(game, "normal").position.foe.land
    assert all(land.limb(tile) == tile.mask for tile in land.tiles[1:])


def test_normal_puts_a_guard_on_a_broken_castle_that_a_claimer_is_near():
    game = game_on("Kx K A A:R . k kc \n K K . a a k k \n . B B:c B . . .", joined=True)
    assert set(soldiers(take_turn(game, "normal"), 0)) & {"a1", "b1", "a2", "b2"}


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_builds_when_it_may_and_lays_a_tile_that_was_already_picked_up(level):
    game = game_on("Kc K . . . k kc \n K K . . . k k", captured=[[Loose("pair", (0, 1))], []], joined=True)
    assert len(buildings(take_turn(play(game, pick(0)), level), 0)) == 2


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_a_fresh_bot_can_take_over_at_any_step(level):
    for number, game in enumerate(random_play(3)):
        if game.result is None and number % 29 == 0:
            assert take_turn(game.copy(), level).to_act != game.to_act


def winner(seed, *levels):
    *_, game = bot_play(seed, *levels)
    return game.result


@pytest.mark.parametrize(("better", "worse"), [("easy", "random"), ("normal", "easy")])
def test_each_level_beats_the_one_below(better, worse):
    wins = [winner(seed, better, worse).winners == (0,) for seed in range(4)]
    wins += [winner(seed, worse, better).winners == (1,) for seed in range(4)]
    assert sum(wins) >= 7


def test_normal_against_itself_ends_both_ways():
    assert {winner(seed, "normal", "normal").reason for seed in range(10)} == {"castle", "land"}


@pytest.mark.parametrize("seed", range(12))
def test_bots_finish_a_game_that_began_at_random_with_the_castles_anywhere(seed):
    game = next(game for game in random_play(seed) if game.position.round > seed % 6)
    bots = [threekeeps.bot("holdings", level, seed) for level in ("normal", "easy")]
    while game.result is None:
        game.apply(bots[(game.to_act + seed) % 2].choose(game.view(game.to_act), game.legal_actions()))
    assert game.result.reason == "castle" or game.position.round == 20
