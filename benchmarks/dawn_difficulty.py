"""How hard Till Dawn is: lazy players from the start and taking over, and the bank of a player who saves.

python -m benchmarks.dawn_difficulty [--starts 60] [--takeovers 16]
"""

import argparse
from statistics import median

from benchmarks.dawn_players import LAZY_PLAYERS, new_run, play, saver

TAKEOVERS = (12, 24, 36)
LONGEST = 30


def spread(counts):
    return f"{median(counts):g} ({min(counts)}–{max(counts)})"


def saved_runs(seed):
    """A saver's run, as it stands on each of the takeover nights."""
    game = new_run(seed)
    for night in TAKEOVERS:
        play(game, saver, night - game.position.tonight.number)
        yield game.copy()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--starts", type=int, default=60, help="runs for each lazy player from night 1")
    parser.add_argument("--takeovers", type=int, default=16, help="saved runs for each to take over")
    counts = parser.parse_args()
    saved = list(zip(*(saved_runs(f"saved-{run}") for run in range(counts.takeovers)), strict=True))

    print("Nights held, median (range): from night 1, then taking over at nights", *TAKEOVERS)
    for player in LAZY_PLAYERS:
        fresh = [play(new_run(f"lazy-{run}"), player, LONGEST) for run in range(counts.starts)]
        taken = [[play(game.copy(), player, LONGEST) for game in games] for games in saved]
        print(player.__name__, *map(spread, [fresh, *taken]), sep=" | ", flush=True)

    banks = [[sum(game.position.puzzle.bank.values()) for game in games] for games in saved]
    print("The saver's bank, that night's pieces included", *map(spread, banks), sep=" | ")
    nights = [night for game in saved[-1] for night in game.position.nights]
    sent_back = sum(bool(night.sent_back) for night in nights)
    print(f"Pieces went back to its bank on {sent_back} of {len(nights)} nights.")


if __name__ == "__main__":
    main()
