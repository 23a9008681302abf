import threekeeps
from tests.games.dawn.support import HINT, HOLD, hint_until_it_holds, latest, piece, place, written


def hinted(puzzle, *placed):
    game = threekeeps.new("dawn", puzzle=puzzle)
    for words in placed:
        game.apply(place(words))
    game.apply(HINT)
    return game, latest(game)["hint"]


def test_a_hint_places_one_piece_and_is_counted():
    game, hint = hinted(written("seeker e2", "seeker e8", pit=2))
    assert (hint["outcome"], hint["placed"], hint["returned"]) == ("placed", piece("pit e3"), [])
    view = game.view(0)
    assert (view["hints"], [placed["hinted"] for placed in view["yard"]]) == (1, [True])


def test_a_hint_builds_on_tonights_pieces_though_the_known_plan_differs():
    game = threekeeps.new(
        "dawn",
        puzzle=written("seeker e2", "seeker e8", wall=1, pit=1),
        plan=[piece("wall e3"), piece("pit e7")],
    )
    game.apply(place("pit e3"))
    game.apply(HINT)
    assert game.view(0)["puzzle"]["pieces"] == [piece("pit e3"), piece("wall e7")]


def test_a_hint_returns_only_the_pieces_in_the_way_and_says_so():
    _, hint = hinted(written("seeker e2", "seeker e8", pit=2), "pit e3", "pit a1")
    assert (hint["returned"], hint["placed"]) == ([piece("pit a1")], piece("pit e7"))
    assert (
        hint["text"]
        == "The pit at a1 stood in the way, and went back to the bank. A hint placed a pit at e7."
    )


def test_returning_a_piece_can_be_all_that_is_needed():
    game, hint = hinted(written("charger a1 east", wall=1), "wall f1")
    assert (hint["outcome"], hint["placed"], hint["returned"]) == ("holds", None, [piece("wall f1")])
    assert game.view(0)["yard"] == []


def test_a_yard_that_holds_is_told_so_and_the_hint_still_counts():
    game, hint = hinted(written("seeker e1", wall=1), "wall e2")
    assert (hint["outcome"], hint["text"]) == ("holds", "A hint says that the yard already holds.")
    assert game.view(0)["hints"] == 1


def test_a_puzzle_with_no_answer_has_no_hint_and_no_plan_after_its_fall():
    game, hint = hinted(written("seeker e4", wall=1), "wall a1")
    assert (hint["outcome"], hint["returned"]) == ("none", [])
    game.apply(HOLD)
    assert game.view(0)["fall"]["plan"] is None
    assert threekeeps.load(game.record()).view(0) == game.view(0)


def test_hints_hold_a_sampled_night_though_it_knows_no_plan():
    game = threekeeps.sample(threekeeps.new("dawn", "sampled").view(0), 1)
    hint_until_it_holds(game)
    game.apply(HOLD)
    assert game.view(0)["night"] == 2
