"""Measure the balance of King's Keep, as Markdown tables.

python -m benchmarks.kingskeep_balance table|cards|ideas [--games N]
"""

import argparse
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import count
from pathlib import Path
from statistics import median
from typing import NamedTuple

from benchmarks.kingskeep_ideas import ONE_IDEA_BOTS, KeenBuyer
from threekeeps.ai.tally import share_interval
from threekeeps.games.kingskeep.bots.first.hard import HardBot
from threekeeps.games.kingskeep.bots.first.normal import NormalBot
from threekeeps.games.kingskeep.prepare import prepare
from threekeeps.games.kingskeep.rules.editions import FIRST

CARDS = FIRST.cards


class Story(NamedTuple):
    """What the measures need to know of one game."""

    winner: int | None
    round: int
    rulers: list[int]
    unopposed: bool
    gained: list[set[str]]


def play(bots: Sequence[NormalBot], seed: str) -> Story:
    # The bots read nothing hidden from a position (a test holds that), so the cost of views is spared.
    state = prepare(len(bots), seed=seed, edition=FIRST)
    while state.result is None:
        state.play(bots[state.seat].decide(state, state.legal_actions()))
    rulers, battles = [], 0
    gained: list[set[str]] = [set() for _ in bots]
    for kind, seat, *facts in state.notes:
        if kind == "crown":
            rulers.append(seat)
        elif kind in ("bribe", "take"):
            gained[seat].add(facts[1])
        elif kind in ("attack", "battle") and not rulers:
            battles = 0 if kind == "attack" else battles + 1
    return Story(next(iter(state.result.winners), None), state.round, rulers, not battles, gained)


def share(hits: int, total: int) -> str:
    low, high = share_interval(hits, total)
    return f"{hits / total:.0%} ({low * 100:.0f}–{high * 100:.0f})"


def row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def heading(*cells: object) -> None:
    row(*cells)
    print("|---" * len(cells) + "|")


def commonest_card(stories: Iterable[Story]) -> str:
    decks = [story.gained[story.winner] for story in stories if story.winner is not None]
    card, times = Counter(card for deck in decks for card in sorted(deck)).most_common(1)[0]
    return f"{CARDS[card].name}, {times / len(decks):.0%}"


def table(options: argparse.Namespace) -> None:
    bot = {"normal": NormalBot, "hard": HardBot}[options.bot]
    heading(
        *("Players", "Games", "Median round of the first throne", "Draws", "First ruler overthrown"),
        *("First throne with no battle", "Wins by seat, %", "Card most often bought by the winner"),
    )
    crowned_by_players = {}
    for players in options.players:
        seeds = [f"{options.seed}-{players}-{number}" for number in range(options.games)]
        stories = [play([bot(FIRST, f"{seed}-{seat}") for seat in range(players)], seed) for seed in seeds]
        crowned = crowned_by_players[players] = [story for story in stories if story.rulers]
        wins = Counter(story.winner for story in crowned)
        row(
            *(players, len(stories), f"{median(story.round for story in crowned):g}"),
            f"{1 - len(crowned) / len(stories):.1%}",
            share(sum(len(story.rulers) > 1 for story in crowned), len(crowned)),
            share(sum(story.unopposed for story in crowned), len(crowned)),
            " / ".join(f"{100 * wins[seat] / len(crowned):.1f}" for seat in range(players)),
            commonest_card(crowned),
        )
    if options.plot:
        plot(crowned_by_players, options.plot)


def plot(crowned_by_players: dict[int, list[Story]], path: Path) -> None:
    from matplotlib.figure import Figure

    figure = Figure(figsize=(9, 3.4), layout="constrained")
    when, who = figure.subplots(1, 2)
    for (players, stories), marker in zip(crowned_by_players.items(), "os^Dv", strict=False):
        rounds = range(8, 31)
        taken = [100 * sum(story.round <= last for story in stories) / len(stories) for last in rounds]
        when.plot(rounds, taken, marker=marker, markersize=4, label=f"{players} players")
        reigns = Counter(len(story.rulers) for story in stories)
        rulers = range(1, players + 1)
        who.plot(rulers, [100 * reigns[number] / len(stories) for number in rulers], marker=marker)
    when.set(title="When the old King falls", xlabel="Round", ylabel="Games, % so far")
    when.legend(frameon=False)
    who.set(title="Which ruler wins", xlabel="First, second, ...", ylabel="Games, %")
    figure.savefig(path, dpi=110)


def against_normal(make: Callable[[str], NormalBot], games: int, seed: str) -> str:
    """A bot's share of two-player games. Those in which a keen buyer never had its chance do not count."""
    wins = played = 0
    for number in count():
        seat, bot = number % 2, make(f"{seed}-{number}")
        bots = [NormalBot(FIRST, f"{seed}-{number}")]
        bots.insert(seat, bot)
        story = play(bots, f"{seed}-{number}")
        if not isinstance(bot, KeenBuyer) or bot.bought:
            played += 1
            wins += story.winner == seat
        if played == games:
            break
    return share(wins, games)


def cards(options: argparse.Namespace) -> None:
    heading("Card", "Wins after buying it at the first chance")
    for card in CARDS.values():
        if card.copies:
            row(card.name, against_normal(partial(KeenBuyer, card.id), options.games, options.seed))


def ideas(options: argparse.Namespace) -> None:
    heading("Idea", "Wins against `normal`")
    for name, make in ONE_IDEA_BOTS.items():
        row(name, against_normal(make, options.games, options.seed))


def main() -> None:
    measures = {"table": table, "cards": cards, "ideas": ideas}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=measures)
    parser.add_argument("--games", type=int, default=200, help="for each row")
    parser.add_argument("--seed", default="published")
    parser.add_argument("--players", type=int, nargs="+", default=[2, 3, 4, 6], help="for the table")
    parser.add_argument("--bot", choices=["normal", "hard"], default="normal", help="for the table")
    parser.add_argument("--plot", type=Path, help="where to draw the table's games")
    options = parser.parse_args()
    measures[options.measure](options)


if __name__ == "__main__":
    main()
