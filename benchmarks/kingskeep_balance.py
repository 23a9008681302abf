"""Measure the balance of King's Keep, as Markdown tables. All but the table are of the second edition.

python -m benchmarks.kingskeep_balance table|ladder|expert|plans|crowd|habits [--games N]
"""

import argparse
from collections import Counter
from itertools import combinations
from pathlib import Path
from statistics import mean, median, quantiles

from benchmarks.kingskeep_games import Story, heading, play, row, run, share, table_of, wins
from benchmarks.kingskeep_plans import HABITS, PLANS
from threekeeps.core.chance import Chance
from threekeeps.games.kingskeep.bots import SETS
from threekeeps.games.kingskeep.rules.edition import Edition
from threekeeps.games.kingskeep.rules.editions import FIRST, SECOND

LEVELS = SETS[SECOND.bots]


def table(options: argparse.Namespace) -> None:
    edition = {1: FIRST, 2: SECOND}[options.edition]
    bot, crowned_by_players = SETS[edition.bots][options.bot], {}
    heading(
        *("Players", "Games", "Shedding", "Lost to guards", "No battle", "First throne: median round"),
        *("Nine in ten by round", "Draws", "First ruler overthrown", "Wins by seat, %"),
    )
    for players in options.players:
        stories = [story for _, story in table_of(edition, [bot] * players, options.games, options.seed)]
        crowned = crowned_by_players[players] = [story for story in stories if story.rulers]
        early, rounds = sum((story.early for story in stories), Counter()), [story.round for story in crowned]
        winners = Counter(story.winner for story in crowned)
        row(
            *(players, len(stories), f"{early['shed'] / early['turn']:.0%}"),
            f"{median(story.lost for story in crowned):.0%}",
            f"{sum(not story.battles for story in crowned) / len(crowned):.1%}",
            *(f"{median(rounds):g}", f"{quantiles(rounds, n=10)[-1]:.0f}"),
            f"{1 - len(crowned) / len(stories):.1%}",
            share(sum(len(story.rulers) > 1 for story in crowned), len(crowned)),
            " / ".join(f"{100 * winners[seat] / len(crowned):.1f}" for seat in range(players)),
        )
    print()
    actions(crowned_by_players)
    print()
    gained_cards(edition, crowned_by_players)
    if options.plot:
        plot(crowned_by_players, options.plot)


def actions(crowned_by_players: dict[int, list[Story]]) -> None:
    kinds = ("bribe", "kill", "attack", "commit", "pass")
    heading("Turns in rounds 1–8", *(kind.capitalize() for kind in kinds))
    for players, stories in crowned_by_players.items():
        early = sum((story.early for story in stories), Counter())
        row(f"{players} players", *(f"{early[kind] / early['turn']:.0%}" for kind in kinds))


def gained_cards(edition: Edition, crowned_by_players: dict[int, list[Story]]) -> None:
    heading("Players who gained it", *(f"{players} players" for players in crowned_by_players))
    for card in edition.cards.values():
        if card.copies:
            shares = (
                mean(card.id in gained for story in stories for gained in story.gained)
                for stories in crowned_by_players.values()
            )
            row(card.name, *(f"{each:.1%}" for each in shares))


def plot(crowned_by_players: dict[int, list[Story]], path: Path) -> None:
    from matplotlib.figure import Figure

    figure = Figure(figsize=(9, 3.4), layout="constrained")
    when, who = figure.subplots(1, 2)
    for (players, stories), marker in zip(crowned_by_players.items(), "os^Dv", strict=False):
        rounds = range(6, 31)
        taken = [100 * sum(story.round <= last for story in stories) / len(stories) for last in rounds]
        when.plot(rounds, taken, marker=marker, markersize=4, label=f"{players} players")
        reigns = Counter(len(story.rulers) for story in stories)
        rulers = range(1, players + 1)
        who.plot(rulers, [100 * reigns[number] / len(stories) for number in rulers], marker=marker)
    when.set(title="When the old King falls", xlabel="Round", ylabel="Games, % so far")
    when.legend(frameon=False)
    who.set(title="Which ruler wins", xlabel="First, second, ...", ylabel="Games, %")
    figure.savefig(path, dpi=110)


def duel(name: str, first, second, options: argparse.Namespace) -> None:
    row(name, share(wins(SECOND, [first, second], options.games, options.seed), options.games))


def ladder(options: argparse.Namespace) -> None:
    heading("Match", "Wins")
    for better, worse in (("normal", "easy"), ("hard", "normal")):
        duel(f"`{better}` beats `{worse}`", LEVELS[better], LEVELS[worse], options)


def expert(options: argparse.Namespace) -> None:
    heading("Match", "Wins")
    duel("`expert` beats `hard`", LEVELS["expert"], LEVELS["hard"], options)


def plans(options: argparse.Namespace) -> None:
    heading("Match", "Wins")
    for first, second in combinations(PLANS, 2):
        duel(f"{first.capitalize()} beats {second}", PLANS[first], PLANS[second], options)
    for family, plan in PLANS.items():
        duel(f"`hard` beats {family}", LEVELS["hard"], plan, options)


def crowd(options: argparse.Namespace) -> None:
    """Each plan has one seat, and each pair of plans takes the other two in turn. Seats go by lot."""
    heading("Plan", "Wins")
    pairs, winners = list(combinations(PLANS, 2)), Counter()
    for number in range(options.games):
        seed = f"{options.seed}-crowd-{number}"
        families = Chance(seed).shuffled([*PLANS, *pairs[number % len(pairs)]])
        story = play(SECOND, [PLANS[family](SECOND, seed) for family in families], seed)
        if story.winner is not None:
            winners[families[story.winner]] += 1
    for family in PLANS:
        row(family.capitalize(), share(winners[family], options.games))


def habits(options: argparse.Namespace) -> None:
    heading("Habit", "Wins against `hard`")
    for name, habit in HABITS.items():
        duel(name, habit, LEVELS["hard"], options)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--edition", type=int, choices=[1, 2], default=2, help="for the table")
    parser.add_argument("--players", type=int, nargs="+", default=[2, 4, 6], help="for the table")
    parser.add_argument("--bot", choices=LEVELS, default="hard", help="for the table")
    parser.add_argument("--plot", type=Path, help="where to draw the table's games")
    run({each.__name__: each for each in (table, ladder, expert, plans, crowd, habits)}, parser)


if __name__ == "__main__":
    main()
