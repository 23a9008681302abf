"""Two Holdings: the balance figures, win rates and thinking times of any two bots.

python -m benchmarks.holdings_balance play normal normal --edition 2 --games 1000 > normal.jsonl
python -m benchmarks.holdings_balance report normal.jsonl
python -m benchmarks.holdings_balance plot normal.jsonl docs/figures/holdings-1.png
"""

import json
import time
from collections import Counter, defaultdict
from itertools import pairwise
from pathlib import Path
from statistics import fmean, median, quantiles

import typer

import threekeeps
from benchmarks.holdings_ideas import IDEAS
from threekeeps.ai.tally import share_interval

LATE = 15
"""The first of the late rounds."""

app = typer.Typer(add_completion=False, help=__doc__)


def make_bot(name, seed):
    return IDEAS[name](seed) if name in IDEAS else threekeeps.bot("holdings", name, seed)


def clicks(actions):
    """What a turn's actions cost with a mouse. A walk is 2, or 1 for a soldier just mustered."""
    total = walk = 0
    for before, action in pairwise([{}, *actions]):
        came_by = before.get("type") if action.get("from", "") == before.get("to", before.get("at")) else None
        if action["type"] == "move":
            cost = {"move": 0, "muster": 1}.get(came_by, 2)
            walk = cost or walk
        elif action["type"] == "claim":
            cost = 2 - walk if came_by == "move" else 2  # Choosing the tile walks the Claimer there too.
        else:
            cost = 2 if action["type"] == "build" else 1
        total += cost
    return total


def hides_a_piece(game):
    """Whether the acting seat cannot see some enemy soldier, or some building other than the castle."""
    seat = game.to_act
    seen, whole = (game.view(viewer)["holdings"][1 - seat] for viewer in (seat, 1 - seat))
    count = [
        len(side["soldiers"]) + sum(it["kind"] != "castle" for it in side["buildings"])
        for side in (seen, whole)
    ]
    return count[0] < count[1]


def play_game(names, seed, edition):
    """One game between the bots named, in seat order."""
    game = threekeeps.new("holdings", seed, edition=edition)
    bots = [make_bot(name, f"{seed}-{seat}") for seat, name in enumerate(names)]
    thinking, left, join, hidden = [Counter(), Counter()], {}, None, {}
    armies, turns = {}, defaultdict(list)
    while game.result is None:
        seat, view = game.to_act, game.view(game.to_act)
        turn = view["round"], seat
        if turn not in armies:
            armies[turn] = len(game.position.own.soldiers)
            if view["round"] == 10:
                hidden[seat] = hides_a_piece(game)
        left[view["round"]] = fmean(len(side.soldiers) for side in game.position.holdings)
        began = time.process_time()
        action = bots[seat].choose(view, game.legal_actions())
        thinking[seat][view["round"]] += time.process_time() - began
        game.apply(action)
        armies[turn] += action.type == "muster"
        turns[turn].append(action)
        if join is None and game.position.joined:
            join = view["round"]
    events = game.events(None)
    builds = [
        [event for event in game.events(seat) if (event["type"], event["seat"]) == ("build", seat)]
        for seat in (0, 1)
    ]
    return {
        "seats": names,
        **threekeeps.to_json(game.result),
        "round": game.position.round,
        "join": join,
        "cuts": [1 + len(event["severed"]) for event in events if event["type"] == "claim"],
        "openings": [each[0]["building"]["kind"] for each in builds if each],
        "blade_trades": sum(it.get("outcome") == "trade" and it["kind"] == "blade" for it in events),
        "hidden": list(hidden.values()),
        "late_clicks": [clicks(actions) for (number, _), actions in turns.items() if number >= LATE],
        "late_lays": [
            any(action.type == "lay" for action in actions)
            for (number, _), actions in turns.items()
            if number >= LATE
        ],
        # Soldiers a side in each round: all that it has to command in its turn, and as the round ends.
        "mustered": [fmean(army for turn, army in armies.items() if turn[0] == number) for number in left],
        "left": list(left.values()),
        "thinking": [[round(seconds, 4) for seconds in each.values()] for each in thinking],
    }


@app.command()
def play(first: str, second: str, edition: int = 1, games: int = 200, seed: str = "figures"):
    """Print a line of JSON for each game. The bots change seats after each."""
    for number in range(games):
        names = [second, first] if number % 2 else [first, second]
        print(json.dumps(play_game(names, f"{seed}-{number}", edition)), flush=True)


def read(path):
    return [json.loads(line) for line in path.read_text().splitlines()]


def share(hits):
    low, high = share_interval(sum(hits), len(hits))
    return f"{fmean(hits):.1%} ({low:.0%}–{high:.0%})"


def soldiers(games, when, round):
    return fmean([game[when][round] for game in games if game["round"] >= round] or [0])


def gathered(games, key):
    return [item for game in games for item in game[key]]


def report_play(games):
    for label, tiles in (("a severed limb", 2), ("a cut of 3 or more tiles", 3)):
        print(f"  with {label}", share([max(game["cuts"], default=0) >= tiles for game in games]))
    if cuts := gathered(games, "cuts"):
        print(
            f"  claims that sever, of {len(cuts) / len(games):.1f} a game", share([cut > 1 for cut in cuts])
        )
    print(f"  Blades trade {fmean(game['blade_trades'] for game in games):.1f} times a game")
    openings = Counter(gathered(games, "openings"))
    print("  first buildings", *(f"{kind} {n / openings.total():.0%}" for kind, n in openings.most_common()))
    if hidden := [any(game["hidden"]) for game in games if game["hidden"]]:
        print("  games in which the fog hides a piece in round 10", share(hidden))
    if len(late := gathered(games, "late_clicks")) > 1:
        army = fmean(count for game in games for count in game["mustered"][LATE:])
        print(f"  from round {LATE}: {army:.1f} soldiers to command", end=", ")
        print(f"{fmean(late):.1f} clicks a turn, 90th percentile {quantiles(late, n=10)[-1]:.0f}")
        print("  such turns that lay a tile", share(gathered(games, "late_lays")))


@app.command()
def report(paths: list[Path]):
    """Sum up files that `play` wrote, with 95% intervals."""
    for games in map(read, paths):
        names = games[0]["seats"]
        print(f"{' against '.join(names)}: {len(games)} games")
        if names[0] != names[1]:
            print(
                f"  {names[0]} wins",
                share([game["winners"] == [game["seats"].index(names[0])] for game in games]),
            )
        endings = [game["reason"] if game["winners"] else "draw" for game in games]
        for ending in ("castle", "land", "draw"):
            print(f"  ended by {ending}", share([each == ending for each in endings]))
        print("  first seat wins", share([game["winners"] == [0] for game in games]))
        report_play(games)
        print("  median round of the join", median(game["join"] or 21 for game in games))
        for round in (10, 20):
            left, mustered = (soldiers(games, when, round) for when in ("left", "mustered"))
            print(
                f"  soldiers a side in round {round}: {left:.1f} at its end, {mustered:.1f} after the muster"
            )
        turns = [seconds for game in games for seconds in game["thinking"][game["seats"].index(names[0])]]
        print(f"  {names[0]} thinks for {fmean(turns):.3f} s a turn, {max(turns):.3f} s at most")


@app.command()
def plot(path: Path, picture: Path):
    """Draw the course of first-edition games, from a file that `play` wrote."""
    from matplotlib.figure import Figure

    games, rounds = read(path), range(1, 21)
    figure = Figure(figsize=(9, 3.2), layout="constrained")
    course, armies = figure.subplots(1, 2)
    for label, line, key, counted in [
        ("fog lifted", "-", "join", games),
        ("castle taken", "--", "round", [game for game in games if game["reason"] == "castle"]),
    ]:
        shares = [100 * sum((game[key] or 21) <= round for game in counted) / len(games) for round in rounds]
        course.plot(rounds, shares, line, label=label)
    course.set(title="Games in which, by this round…", ylabel="%")
    course.legend(frameon=False)
    for label, line, when in [("after the muster", "--", "mustered"), ("as the round ends", "-", "left")]:
        armies.plot(rounds, [soldiers(games, when, round) for round in rounds], line, label=label)
    armies.legend(frameon=False, loc="lower right")
    armies.axhline(8, color="grey", linestyle=":")
    armies.set(title="Soldiers a side (the aim is under 8)", ylim=(0, 10))
    for axes in (course, armies):
        axes.set(xlabel="Round", xticks=[1, 5, 10, 15, 20])
        axes.spines[["top", "right"]].set_visible(False)
    figure.savefig(picture, dpi=100)


if __name__ == "__main__":
    app()
