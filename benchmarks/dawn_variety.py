"""How Till Dawn's nights vary, and how often one kind of piece is the only answer.

python -m benchmarks.dawn_variety [--runs 12]
"""

import argparse
from collections import Counter
from contextlib import suppress

from threekeeps.games.dawn.dealing.dealer import Source
from threekeeps.games.dawn.night.puzzle import Puzzle
from threekeeps.games.dawn.night.simulation import Horde
from threekeeps.games.dawn.night.words import bank_in_words
from threekeeps.games.dawn.night.yard import PIECE_KINDS
from threekeeps.games.dawn.rules.editions import FIRST
from threekeeps.games.dawn.solving.effort import Effort, OutOfWork
from threekeeps.games.dawn.solving.local_search import find_plan
from threekeeps.games.dawn.solving.proof import exhaust

EDITION = FIRST.dealer.figures
NIGHTS = range(1, 41)


def cannot_be_held(creatures, bank, most):
    """Whether it is proved that no ``most`` pieces from this bank hold the night."""
    puzzle, horde = Puzzle(creatures, {}, bank), Horde(creatures)
    with suppress(OutOfWork):
        find_plan(puzzle, most, Effort(horde, 2_000 if sum(bank.values()) < 3 else 60_000), {})
        return False
    with suppress(OutOfWork):
        return exhaust(puzzle, most, Effort(horde, 3_000_000)) is None
    return False


def is_needed(kind, dealt):
    """The night's other new pieces do not hold it."""
    bank = {**dealt.new_pieces, kind: 0}
    return kind in dealt.plan.values() and cannot_be_held(dealt.creatures, bank, sum(bank.values()))


def is_only_answer(kind, dealt):
    """Nor do as many pieces as the night brings, in any mix of the other kinds."""
    most = sum(dealt.new_pieces.values())
    bank = {other: most * (other != kind) for other in PIECE_KINDS}
    return most == 3 and kind in dealt.plan.values() and cannot_be_held(dealt.creatures, bank, most)


def shares(counts, total):
    return ", ".join(f"{name} {count / total:.0%}" for name, count in counts.most_common())


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=12)
    runs = range(parser.parse_args().runs)
    deals = [(night, FIRST.dealer.deal(Source(f"variety-{run}"), night)) for run in runs for night in NIGHTS]
    short = sum(len(dealt.creatures) < EDITION.creatures_on(night) for night, dealt in deals)
    distinct = len({dealt.creatures for _, dealt in deals})
    print(f"{len(deals)} nights: {distinct} different, {short} short of creatures.")

    late = [dealt for night, dealt in deals if night >= 10]
    creatures = [creature for dealt in late for creature in dealt.creatures]
    for trait in ("kind", "pace", "quirk"):
        print(
            f"From night 10, {trait}:",
            shares(Counter(getattr(one, trait) for one in creatures), len(creatures)),
        )
    print("New pieces:", shares(Counter(f"({bank_in_words(dealt.new_pieces)})" for dealt in late), len(late)))
    plans = Counter(frozenset(dealt.plan.items()) for dealt in late)
    print(f"Plans: {len(plans)} different in {len(late)} nights, the commonest {max(plans.values())} times.")

    early = [dealt for night, dealt in deals if night <= 9]
    middle = [dealt for night, dealt in deals if 13 <= night <= 24]
    for kind in PIECE_KINDS:
        print(
            f"{kind}: needed on {sum(is_needed(kind, dealt) for dealt in early)} of {len(early)} nights to 9;"
        )
        tried = next((count for count, dealt in enumerate(middle, 1) if is_only_answer(kind, dealt)), None)
        print(f"  first the only answer at try {tried} of {len(middle)} nights from 13 to 24.", flush=True)


if __name__ == "__main__":
    main()
