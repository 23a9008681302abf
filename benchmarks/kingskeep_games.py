"""What the King's Keep benchmarks share: a game between bots, what happened in it, and Markdown rows."""

import argparse
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from threekeeps.ai.tally import share_interval
from threekeeps.games.kingskeep.bots.base import KeepBot
from threekeeps.games.kingskeep.prepare import prepare
from threekeeps.games.kingskeep.rules.battle import healed
from threekeeps.games.kingskeep.rules.cards import SINGLE_MERCENARY
from threekeeps.games.kingskeep.rules.edition import Edition

Maker = Callable[[Edition, str], KeepBot]
EARLY_ROUNDS = 8


@dataclass
class Story:
    """``battles`` and ``lost`` are of the attack that took the first throne; ``lost`` is the share of its
    strength that it lacked on meeting the King, after any healing. ``early`` counts turns by their action."""

    winner: int | None
    round: int
    gained: list[list[str]]
    rulers: list[int] = field(default_factory=list)
    battles: int = 0
    lost: float = 0
    early: Counter[str] = field(default_factory=Counter)


def play(edition: Edition, bots: Sequence[KeepBot], seed: str) -> Story:
    # The bots read nothing hidden from a position (a test holds that), so the cost of views is spared.
    state = prepare(len(bots), seed=seed, edition=edition)
    while state.result is None:
        state.play(bots[state.seat].decide(state, state.legal_actions()))
    story, number = Story(next(iter(state.result.winners), None), state.round, [[] for _ in bots]), 0
    for kind, seat, *facts in state.notes:
        if kind == "round":
            number = facts[0]
        elif kind == "crown":
            story.rulers.append(seat)
        elif kind in ("bribe", "take"):
            story.gained[seat].append(facts[1])
        elif kind == "king_fight" and not story.rulers:
            arrival = facts[2]
            story.battles = arrival.wins
            story.lost = 1 - (arrival.strength + healed(arrival)) / arrival.army.strength
        if number <= EARLY_ROUNDS and not story.rulers:
            if kind in ("commit", "retreat") and SINGLE_MERCENARY in facts:
                story.early["shed"] += 1
            story.early[kind] += 1
    return story


def table_of(edition: Edition, makers: Sequence[Maker], games: int, seed: str) -> list[tuple[int, Story]]:
    """Games with the seats rotated, each with the seat that the first maker had."""
    stories = []
    for number in range(games):
        first, name = number % len(makers), f"{seed}-{len(makers)}-{number}"
        bots = [makers[seat - first](edition, f"{name}-{seat}") for seat in range(len(makers))]
        stories.append((first, play(edition, bots, name)))
    return stories


def wins(edition: Edition, makers: Sequence[Maker], games: int, seed: str) -> int:
    return sum(story.winner == seat for seat, story in table_of(edition, makers, games, seed))


def share(hits: int, total: int) -> str:
    low, high = share_interval(hits, total)
    return f"{hits / total:.0%} ({low * 100:.0f}–{high * 100:.0f})"


def row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def heading(*cells: object) -> None:
    row(*cells)
    print("|---" * len(cells) + "|")


def run(measures: dict[str, Callable[[argparse.Namespace], None]], parser: argparse.ArgumentParser) -> None:
    parser.add_argument("measure", choices=measures)
    parser.add_argument("--games", type=int, default=200, help="for each row")
    parser.add_argument("--seed", default="published")
    options = parser.parse_args()
    measures[options.measure](options)
