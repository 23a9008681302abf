"""Edition 2 of Till Dawn against its aims: how hard its nights are, how they vary, and how long they take.

python -m benchmarks.dawn_aims [--weeks 30] [--long-runs 10] [--levels 15]
"""

import argparse
import time
from collections import Counter, defaultdict
from statistics import mean, median, quantiles

from benchmarks.dawn_motifs import motifs_of
from benchmarks.dawn_players import at_par, new_run, place, saver
from benchmarks.dawn_speed import milliseconds
from threekeeps.games.dawn.dealing.ideas.aims import LEVELS
from threekeeps.games.dawn.dealing.ideas.draft import GATES
from threekeeps.games.dawn.dealing.ideas.rote import rote_plan
from threekeeps.games.dawn.night.trace import trace
from threekeeps.games.dawn.night.yard import NAMES
from threekeeps.games.dawn.solving.greedy import greedy_plan, pair_plan

WEEK = 7
BANDS = {
    "1–2": range(1, 3),
    "3–4": range(3, 5),
    "5–7": range(5, 8),
    "8–13": range(8, 14),
    "14–19": range(14, 20),
}
LAST_NIGHT = 19


def steps_in(puzzle):
    """The steps that a player must follow to trace every creature to its end."""
    return sum(step["direction"] is not None for step in trace(puzzle, past_fall=True)["steps"])


def measure(night, plan, with_pairs):
    faced = night.faced
    return {
        "night": night.number,
        "creatures": len(faced.creatures),
        "greedy": faced.is_answered_by(greedy_plan(faced)),
        "rote": rote_plan(faced, len(plan)) is not None,
        "pairs": faced.is_answered_by(pair_plan(faced)) if with_pairs else None,
        "spare": sum(faced.bank.values()) - len(plan),
        "plan": plan,
        "sent_back": bool(night.sent_back),
        "steps": [steps_in(faced), steps_in(faced.placing(plan))],
        "motifs": motifs_of(faced, plan),
    }


def nights_of(seed, player, last, dealing):
    game = new_run(seed, edition=2, max_nights=last)
    while not game.result:
        night = game.position.tonight
        plan = player(night)
        yield measure(night, plan, night.number <= WEEK and player is at_par) | {
            "met": game.position.met,
            "idea": next(name for name in reversed(night.forecast.ideas) if name != "troublemaker"),
        }
        place(game, plan)
        # Deals are remembered, so only the first player's take any time.
        for deal in game.position.likely_searches() if player is saver else ():
            dealing[night.number + 1].append(milliseconds(deal))
        game.apply({"type": "hold"})


def share(nights, key):
    return (
        f"{sum(night[key] for night in nights)} of {len(nights)} ({mean(night[key] for night in nights):.0%})"
    )


def histogram(counts):
    return " ".join(f"{count}:{times}" for count, times in sorted(Counter(counts).items()))


def spread(counts):
    return f"{mean(counts):.1f} ({min(counts)}–{max(counts)})"


def times(taken):
    slow = quantiles(taken, n=20, method="inclusive")[-1]
    return f"median {median(taken):.0f} ms, 95th {slow:.0f}, most {max(taken):.0f}"


def report_runs(weeks, long_runs, seeds):
    played, dealing = defaultdict(list), defaultdict(list)
    for run in range(weeks):
        for player in (saver, at_par):
            played[player] += nights_of(
                f"{seeds}-{run}", player, LAST_NIGHT if run < long_runs else WEEK, dealing
            )

    for player, nights in played.items():
        print(f"{player.__name__}: nights | creatures | greedy | rote | spare pieces | sent back | by spare")
        for name, band in BANDS.items():
            if some := [night for night in nights if night["night"] in band]:
                creatures, spare = (spread([night[key] for night in some]) for key in ("creatures", "spare"))
                print(
                    name,
                    creatures,
                    share(some, "greedy"),
                    share(some, "rote"),
                    spare,
                    share(some, "sent_back"),
                    histogram(night["spare"] for night in some),
                    sep=" | ",
                )

    week = [night for night in played[at_par] if night["night"] <= WEEK]
    print("The pair search holds, in the first week:", share(week, "pairs"))
    print("  on nights 5–7:", share([night for night in week if night["night"] >= 5], "pairs"))
    print(
        "Casts:",
        len({frozenset(night["met"]) for night in week if night["night"] == WEEK}),
        "in",
        weeks,
        "weeks",
    )
    report_ideas([week[first : first + WEEK] for first in range(0, len(week), WEEK)])
    for player, nights in played.items():
        plans = [night["plan"] for night in nights if night["night"] <= WEEK]
        tiles = Counter(NAMES[tile] for plan in plans for tile in plan)
        commonest = ", ".join(f"{name} {count / len(plans):.0%}" for name, count in tiles.most_common(4))
        gates = mean(not plan.keys().isdisjoint(GATES) for plan in plans)
        print(
            f"{player.__name__}'s weeks: {len(tiles)} tiles; {commonest}; any of e3, c5, g5, e7 {gates:.0%}"
        )
    for name, band in {"2–4": range(2, 5), "5–7": range(5, 8), "8 on": range(8, 99), "all": dealing}.items():
        if len(taken := [each for night in band for each in dealing.get(night, ())]) > 1:
            print(f"Dealing nights {name}: {times(taken)}")


def report_ideas(weeks):
    nights = [night for week in weeks for night in week]
    print("Main ideas:", dict(Counter(night["idea"] for night in nights).most_common()))
    print("Different ideas in a week:", spread([len({night["idea"] for night in week}) for week in weeks]))
    commonest = [max(Counter(night["idea"] for night in week).values()) for week in weeks]
    print("Weeks by the nights that their commonest idea has:", dict(sorted(Counter(commonest).items())))
    print("Different orders of ideas:", len({tuple(night["idea"] for night in week) for week in weeks}))
    print(
        "Nights whose plan at par has:", dict(Counter(name for night in nights for name in night["motifs"]))
    )
    for which, name in enumerate(("before any piece is placed", "under the plan")):
        print(
            f"Steps in a week, {name}:",
            spread([sum(night["steps"][which] for night in week) for week in weeks]),
        )
    print("Pieces in a week:", spread([sum(len(night["plan"]) for night in week) for week in weeks]))


def report_levels(count, seeds):
    print("Level | creatures | pieces at par | greedy holds | rote holds | pair search holds | dealing")
    for number, level in enumerate(LEVELS, 1):
        nights, taken = [], []
        for run in range(count):
            start = time.process_time()
            night = new_run(f"{seeds}-{run}", edition=2, level=number).position.tonight
            taken.append((time.process_time() - start) * 1000)
            nights.append(measure(night, at_par(night), True))
        sizes = (
            spread([night["creatures"] for night in nights]),
            spread([len(night["plan"]) for night in nights]),
        )
        print(
            level.name,
            *sizes,
            share(nights, "greedy"),
            share(nights, "rote"),
            share(nights, "pairs"),
            times(taken),
            sep=" | ",
            flush=True,
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--weeks", type=int, default=30, help="runs to play")
    parser.add_argument(
        "--long-runs", type=int, default=10, help=f"how many of them go on to night {LAST_NIGHT}"
    )
    parser.add_argument("--levels", type=int, default=15, help="nights to deal at each level of One night")
    parser.add_argument("--seeds", default="untried", help="what the seeds begin with")
    given = parser.parse_args()
    if given.weeks:
        report_runs(given.weeks, given.long_runs, given.seeds)
    if given.levels:
        report_levels(given.levels, given.seeds)


if __name__ == "__main__":
    main()
