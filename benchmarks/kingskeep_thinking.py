"""Measure the CPU time that a King's Keep bot takes over a whole turn, attack and guards included."""

import argparse
import time
from collections import Counter
from statistics import mean

import threekeeps


def turn_times(level: str, players: int, seed: str, edition: int) -> list[float]:
    """Seat 0's turns and challenges, against ``normal`` bots."""
    game = threekeeps.new("kingskeep", seed=seed, players=players, edition=edition)
    bots = [threekeeps.bot("kingskeep", "normal" if seat else level, seed=seed) for seat in range(players)]
    nanoseconds: Counter[tuple[int, int | None]] = Counter()
    while (seat := game.to_act) is not None:
        view, began = game.view(seat), time.process_time_ns()
        game.apply(bots[seat].choose(view, game.legal_actions()))
        if seat == 0:
            # Posting guards as the new ruler belongs to the turn that won the throne.
            nanoseconds[view["round"], view["throne"]["ruler"] or None] += time.process_time_ns() - began
    return [each / 1e9 for each in nanoseconds.values()]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--level", default="hard")
    parser.add_argument("--games", type=int, default=5)
    parser.add_argument("--edition", type=int, default=2)
    options = parser.parse_args()
    for players in (2, 6):
        times = [
            each
            for game in range(options.games)
            for each in turn_times(options.level, players, str(game), options.edition)
        ]
        print(f"{players} players: {len(times)} turns, mean {mean(times):.3f} s, longest {max(times):.3f} s")


if __name__ == "__main__":
    main()
