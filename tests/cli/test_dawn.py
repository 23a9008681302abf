import json

import pytest

import threekeeps
from tests.games.dawn.support import CASES, written
from threekeeps.games.dawn.night.puzzle import read_pieces, read_puzzle

SEEKER = json.dumps(written("seeker e2", pit=1))


def test_simulate_answers_every_case_from_an_untidy_file(cli, tmp_path):
    lines = "\r\n\r\n".join(json.dumps(case["puzzle"]).upper() for case in CASES)
    (tmp_path / "cases.jsonl").write_bytes(lines.encode("utf-8-sig"))
    ran = cli("dawn", "simulate", tmp_path / "cases.jsonl", "--json")
    assert (ran.status, ran.json) == (0, [case["expect"] for case in CASES])


def test_simulate_draws_the_yard_and_tells_the_night(cli):
    ran = cli("dawn", "simulate", "-", stdin=SEEKER)
    assert ran.status == 0
    assert "2 . . . . A . . . .\n" in ran.out
    assert "Turn  1, A at e2. Making for the Heart, it went south.\n" in ran.out
    assert "The night fell: A reached the Heart on turn 3." in ran.out


def test_solve_answers_each_puzzle_and_no_plan_is_an_answer(cli):
    puzzles = "\n".join([SEEKER, json.dumps(written("seeker e2")), json.dumps(written("slow seeker a1"))])
    ran = cli("dawn", "solve", "-", "--json", stdin=puzzles)
    assert ran.status == 0
    assert ran.json == [
        {"status": "solved", "plan": [{"kind": "pit", "at": "e3"}], "minimal": True},
        {"status": "unsolvable", "plan": [], "minimal": False},
        {"status": "solved", "plan": [], "minimal": True},
    ]
    told = cli("dawn", "solve", "-", stdin=puzzles).out
    assert "Solved with 1 piece, the fewest possible: a pit at e3." in told
    assert "Unsolvable: with nothing in the bank" in told
    assert "the yard holds as it stands" in told


@pytest.mark.parametrize(("flag", "options"), [("--seed", {"seed": 7}), ("--date", {"date": "1999-12-31"})])
def test_deal_gives_the_nights_that_a_player_of_its_plans_meets(cli, flag, options):
    ran = cli("dawn", "deal", flag, *options.values(), "--nights", 5, "--json")
    game = threekeeps.new("dawn", par=False, **options)
    assert [line["night"] for line in ran.json] == [1, 2, 3, 4, 5]
    for line in ran.json:
        assert line["puzzle"] == game.view(0)["puzzle"]
        assert read_puzzle(line["puzzle"]).is_answered_by(read_pieces(line["plan"]))
        for action in [*({"type": "place", **piece} for piece in line["plan"]), {"type": "hold"}]:
            game.apply(action)


def test_deal_can_be_piped_into_solve(cli):
    dealt = cli("dawn", "deal", "--seed", "pipe", "--nights", 3, "--json").out
    assert [line["status"] for line in cli("dawn", "solve", "-", "--json", stdin=dealt).json] == [
        "solved"
    ] * 3


def test_deal_draws_each_night_for_people(cli):
    out = cli("dawn", "deal", "--seed", "drawn", "--nights", 2).out
    assert out.startswith("Night 1. In the bank: 2 walls and 1 pit.\n  a b c d e f g h i\n")
    assert out.count("Plan: place a ") == 2
    second = cli("dawn", "deal", "--seed", "drawn", "--nights", 1, "--edition", 2).out
    assert second.split("Plan: place a ")[1].splitlines()[1].startswith("The ")


@pytest.mark.parametrize(
    ("arguments", "stdin", "cause"),
    [
        (["simulate", "-"], SEEKER.replace("seeker", "dragon"), "line 1: Creature A has an unknown kind"),
        (["solve", "-"], "\n" + SEEKER.replace("e2", "z9"), "line 2: Creature A is at 'z9'"),
        (["solve", "-"], json.dumps(written(*["seeker e1"] * 27)), "at most 26"),
        (["solve", "-"], SEEKER[:-1], "cut short"),
        (["simulate", "-"], "[" * 100_000, "nested too deeply"),
        (["simulate", "-"], '{"creatures": "' + "a" * 1_000_000 + '"}', "too large"),
        (["deal", "--nights", 1], "", "either --seed or --date"),
        (["deal", "--nights", 1, "--seed", 1, "--date", "2026-01-01"], "", "not both"),
        (["deal", "--nights", 1, "--date", "2026-02-30"], "", "YYYY-MM-DD"),
        (["deal", "--nights", 0, "--seed", 1], "", "--nights"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_bad_input_exits_2_with_its_cause(cli, arguments, stdin, cause):
    ran = cli("dawn", *arguments, stdin=stdin)
    assert (ran.status, ran.out) == (2, "")
    assert cause in ran.err
