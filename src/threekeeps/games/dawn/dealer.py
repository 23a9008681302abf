"""The dealer. It picks a plan first, then creatures that the plan holds and that would otherwise get in.

A night depends on its edition, its run and its number alone. The dealer never asks the solver, so that a
better solver changes no night.
"""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from threekeeps.core.chance import Chance
from threekeeps.games.dawn.creatures import *
from threekeeps.games.dawn.editions import Edition, Kit
from threekeeps.games.dawn.night import Horde
from threekeeps.games.dawn.yard import *


class Source(NamedTuple):
    """What a run's nights are dealt from. No seed gives the nights of a watch."""

    edition: Edition
    seed: str
    watch: bool = False


class Deal(NamedTuple):
    """A night as it is for everyone. ``plan`` holds it in an empty yard, from the new pieces alone."""

    creatures: tuple[Creature, ...]
    new_pieces: Bank
    plan: Pieces


def deal(source: Source, night: int) -> Deal:
    edition = source.edition
    chance = Chance(source.seed, "watch" if source.watch else "endless", night)
    size = edition.creatures_on(night)
    ok = lambda names: [n for n in names if edition.debuts[n] <= night]
    best = None
    for _ in range(20):
        kit = chance.choice(edition.kits_on(night))
        tiles = [t for t in GROUND if distance(t, HEART) <= 3]
        chance.shuffle(tiles)
        plan = dict(zip(tiles, kit))
        creatures = []
        for _ in range(size * 25):
            at = chance.choice([t for t in EDGE if all(c.at != t for c in creatures)])
            kind = chance.choice(ok(KINDS))
            c = Creature(
                kind,
                at,
                chance.choice(ok(PACES)),
                chance.choice([None, None, *ok(QUIRKS)]),
                chance.below(4) if kind == CHARGER else None,
            )
            if (
                (kind, c.quirk) != (MOTH, DUSK)
                and Horde([c]).play({})
                and Horde([c]).is_held_by(plan)
                and Horde([*creatures, c]).is_held_by(plan)
            ):
                creatures.append(c)
                if len(creatures) == size:
                    break
        if best is None or len(creatures) > len(best.creatures):
            best = Deal(tuple(creatures), restocked({}, kit + edition.spares.get(night, ())), plan)
        if len(creatures) == size:
            break
    return best
