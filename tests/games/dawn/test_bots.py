from statistics import median

import threekeeps
from benchmarks.dawn_players import LAZY_PLAYERS, new_run, play
from tests.games.dawn.support import HOLD, piece, place, written


def played(level, game):
    bot = threekeeps.bot("dawn", level, 1)
    while not game.result:
        game.apply(bot.choose(game.view(0), game.legal_actions()))
    return game


def test_each_level_outlasts_the_one_before():
    def score(level):
        runs = [new_run(seed, max_nights=15, hints=False) for seed in (2, 3)]
        return sum(played(level, game).result.score for game in runs)

    assert score("random") < score("easy") < score("normal") < score("hard") == 2 * 15


def test_no_thinking_bot_takes_a_hint():
    for level in ("easy", "normal", "hard"):
        assert played(level, new_run(1, max_nights=3)).view(0)["hints"] == 0


def test_a_bot_that_takes_over_clears_what_is_wrong():
    game = threekeeps.new("dawn", puzzle=written("seeker e2", pit=1))
    game.apply(place("pit a1"))
    assert played("hard", game).view(0)["puzzle"]["pieces"] == [piece("pit e3")]


def test_a_bot_that_takes_over_a_yard_that_holds_holds_it():
    game = threekeeps.new("dawn", puzzle=written("seeker e1", wall=1))
    game.apply(place("wall e2"))
    for level in ("easy", "normal", "hard"):
        assert (
            threekeeps.to_json(threekeeps.bot("dawn", level).choose(game.view(0), game.legal_actions()))
            == HOLD
        )


def test_lazy_players_do_not_last():
    for player in LAZY_PLAYERS:
        assert median(play(new_run(f"lazy-{run}"), player, 8) for run in range(5)) <= 7, player.__name__
