import os
import signal
import subprocess
import sys
from collections import Counter

import pytest

import threekeeps

BOTS = """
import os, sys, threading


class First:
    def __init__(self, seed):
        self.seed = seed

    def choose(self, view, legal_actions):
        return legal_actions[0]


def answering(choose):
    return type("Bot", (First,), {"choose": lambda self, view, legal: choose(view, legal)})


def hang(view, legal):
    print("thinking", flush=True)
    threading.Event().wait()


print("imported")
chatty = answering(lambda view, legal: print("hmm") or dict(legal[0].fields))
raising = answering(lambda view, legal: 1 / 0)
quitting = answering(lambda view, legal: sys.exit(3))
silent = answering(lambda view, legal: None)
ending = answering(lambda view, legal: {"type": "end"})
hinting = answering(lambda view, legal: {"type": "hint"})
dithering = answering(lambda view, legal: next((a for a in legal if a.type != "hold"), legal[0]))
dying = answering(lambda view, legal: os._exit(1))
hanging = answering(hang)
unborn = lambda: None
number = 7
"""


@pytest.fixture(autouse=True)
def own_bots(tmp_path, monkeypatch):
    (tmp_path / "mine.py").write_text(BOTS)
    (tmp_path / "broken.py").write_text("import no_such_library")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())
    yield
    sys.modules.pop("mine", None)


@pytest.fixture
def arena(cli):
    def arena(game, bots, games, *more):
        return cli("arena", game, "--bots", bots, "--games", games, "--seed", 1, "--jobs", 1, "--json", *more)

    return arena


def test_seats_rotate_and_wins_are_counted_by_bot_and_by_seat(arena):
    *games, total = arena("kingskeep", "random,normal,random", 6).json
    assert [game["seats"] for game in games] == [[0, 1, 2], [2, 0, 1], [1, 2, 0]] * 2
    assert len({game["seed"] for game in games}) == total["games"] == 6
    won = [game for game in games if game["winner"] is not None]
    assert total["seat_wins"] == [Counter(game["winner"] for game in won)[seat] for seat in range(3)]
    assert total["wins"] == [Counter(game["seats"][game["winner"]] for game in won)[bot] for bot in range(3)]
    assert total["wins"][1] >= 5
    assert total["draws"] == 6 - len(won)
    assert 0 < total["rounds"]["max"] == max(game["rounds"] for game in games)


def test_a_games_seed_is_the_librarys(arena):
    line, _ = arena("holdings", "mine:First,mine:First", 1).json
    game = threekeeps.new("holdings", line["seed"])
    while not game.result:
        game.apply(game.legal_actions()[0])
    assert line["actions"] == len(game.record()["actions"])


def test_any_number_of_jobs_gives_the_same_results(arena):
    alone = arena("holdings", "random,mine:chatty", 5)
    assert arena("holdings", "random,mine:chatty", 5, "--jobs", 2).json == alone.json
    assert arena("holdings", "random,mine:chatty", 5, "--seed", 2).json[-1] != alone.json[-1]
    assert alone.json[-1]["forfeits"] == [0, 0]
    assert "hmm" in alone.err


def test_without_a_seed_one_is_drawn_and_told(cli):
    command = ("arena", "holdings", "--bots", "random,random", "--games", 1, "--json")
    first, second = cli(*command).json, cli(*command).json
    assert first[-1]["seed"] != second[-1]["seed"]
    assert cli(*command, "--seed", first[-1]["seed"]).json == first


def test_in_till_dawn_every_bot_plays_the_same_runs(arena):
    *runs, total = arena("dawn", "random,easy,mine:dithering", 2).json
    assert [run["seed"] for run in runs] == ["1-1"] * 3 + ["1-2"] * 3
    assert total["games"] == 2
    assert total["scores"] == [[run["score"] for run in runs[bot::3]] for bot in range(3)]
    assert runs[2]["actions"] == 61 * (runs[2]["score"] + 1)


@pytest.mark.parametrize(
    ("bot", "cause"),
    [
        ("raising", "It raised ZeroDivisionError: division by zero (mine.py, line"),
        ("quitting", "It raised SystemExit: 3"),
        ("unborn", "takes 0 positional arguments"),
        ("silent", 'An action is an object with a "type", not None'),
        ("ending", "Its action was not legal."),
    ],
)
def test_a_bot_that_raises_or_plays_illegally_forfeits(arena, bot, cause):
    ran = arena("holdings", f"mine:{bot},random", 2)
    *games, total = ran.json
    assert (ran.status, total["wins"], total["forfeits"]) == (0, [0, 2], [2, 0])
    assert [game["reason"] for game in games] == ["forfeit"] * 2
    assert f"mine:{bot} forfeits game 1." in ran.err
    assert cause in ran.err


def test_the_others_play_on_after_a_forfeit(arena):
    game, total = arena("kingskeep", "mine:raising,normal,random", 1).json
    assert (total["wins"], total["forfeits"]) == ([0, 1, 0], [1, 0, 0])
    assert game["rounds"] > 1
    assert arena("kingskeep", "mine:raising,random,mine:silent", 1).json[-1]["wins"] == [0, 1, 0]


def test_asking_for_a_hint_forfeits_the_run(arena):
    total = arena("dawn", "mine:hinting", 1).json[-1]
    assert (total["scores"], total["forfeits"]) == ([[0]], [1])


@pytest.mark.parametrize(
    ("game", "bots", "more", "cause"),
    [
        ("chess", "easy,easy", (), "no game 'chess'"),
        ("holdings", "easy", (), "Two Holdings is for 2 players, not 1"),
        ("kingskeep", "easy," * 6 + "easy", (), "2 to 6 players, not 7"),
        ("holdings", "easy,brutal", (), "no bot 'brutal'. Name a level (random, easy, normal, hard"),
        ("holdings", "easy,", (), "no bot ''"),
        ("holdings", "easy,lost:Bot", (), "no module lost"),
        ("holdings", "easy,mine.py:First", (), "Leave out the .py"),
        ("holdings", "easy,mine:Last", (), "mine has no Last"),
        ("holdings", "easy,mine:number", (), "cannot be called"),
        ("holdings", "easy,broken:Bot", (), "No module named 'no_such_library' (broken.py, line 1)"),
        ("holdings", "easy,easy", ("--games", 0), "--games"),
        ("holdings", "easy,easy", ("--jobs", 0), "--jobs"),
        ("holdings", "easy,easy", ("--seed", "x" * 300), "A seed has at most"),
        ("holdings", "easy,mine:dying", ("--jobs", 2), "A process died"),
    ],
)
def test_bad_input_exits_2_with_the_cause(arena, game, bots, more, cause):
    ran = arena(game, bots, 2, *more)
    assert (ran.status, ran.out) == (2, "")
    assert cause in ran.err.splitlines()[-1]


def test_people_get_tables_with_intervals(cli):
    match = cli("arena", "Holdings", "--bots", "mine:silent, Random", "--games", 10, "--jobs", 1)
    rows = [" ".join(line.split()) for line in match.out.splitlines()]
    assert {"Random 10 100.0% 72.2% to 100.0% 0", "0 5 50.0% 23.7% to 76.3%", "Draws: 0"} <= set(rows)
    assert match.err.count("forfeits") == 1
    runs = cli("arena", "dawn", "--bots", "mine:silent", "--games", 6, "--jobs", 1)
    assert "mine:silent 0 0 to 0 0.0 0 0 6" in " ".join(runs.out.split())


def test_ctrl_c_is_quiet_and_ends_the_workers_too():
    command = [sys.executable, "-m", "threekeeps", "arena", "dawn", "--bots", "mine:hanging", "--jobs", "2"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, start_new_session=True) as arena:
        said = ""
        while said.count("thinking") < 2:
            line = arena.stderr.readline()
            assert line, said
            said += line
        os.killpg(arena.pid, signal.SIGINT)
        # The pipe closes only once every process that shares it has ended.
        assert arena.stderr.read().strip() == ""
    assert arena.returncode == 130
