"""The dealer. It picks a plan first, and then musters creatures that need every piece of it.

A night depends on its edition, its run and its number alone. The dealer never asks the solver, so that a
better solver changes no night.
"""

from collections.abc import Sequence
from typing import NamedTuple

from threekeeps.core.chance import Chance
from threekeeps.games.dawn.creatures import FLANKER, MIMIC, SEEKER, Creature
from threekeeps.games.dawn.editions import Edition, Kit
from threekeeps.games.dawn.muster import Muster, shortcuts
from threekeeps.games.dawn.night import Horde
from threekeeps.games.dawn.yard import (
    BLOCKERS,
    EDGE,
    GROUND,
    HEART,
    LANTERN,
    PIT,
    TILE_NAMED,
    WALL,
    Bank,
    Pieces,
    Tile,
    distance,
    restocked,
    without,
)

# Pieces do the most near the Heart, where paths meet, so those tiles are drawn more often.
_SPOTS = [
    tile
    for tile in GROUND
    if tile not in EDGE
    for _ in range({2: 4, 3: 3, 4: 1}.get(distance(tile, HEART), 0))
]
_TRIAL_STARTS = {FLANKER: "a1 d1 h1 i2 a3 i4 a6 i7 a8 b9 f9 i9", SEEKER: "c1 f1 i3 a4 i6 a7 d9 g9"}
_TRIAL_HORDE = Horde(
    [Creature(kind, TILE_NAMED[name]) for kind, names in _TRIAL_STARTS.items() for name in names.split()]
)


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
    """The first draft that is whole or, should the drafts run out, the nearest to it."""
    edition = source.edition
    chance = Chance(source.seed, "watch" if source.watch else "endless", night)
    size = edition.creatures_on(night)
    drafts = []
    for number in range(edition.drafts):
        # A kit gets a few drafts, or those that are easy to build round would crowd out the rest.
        if not number % edition.drafts_for_a_kit:
            kit = chance.choice(edition.kits_on(night))
        plan = _draft_plan(kit, edition.nudges_on(night, kit), chance)
        rivals = [_rival(plan, chance) for _ in range(edition.rivals)]
        creatures = _lettered(Muster(edition, night, plan, rivals, chance).gather(), plan)
        drafts.append(Deal(creatures, restocked({}, kit + edition.spares.get(night, ())), plan))
        if len(creatures) == size and _needs_all_of(plan, creatures):
            return drafts[-1]
    return max(drafts, key=lambda draft: len(draft.creatures))


def _scattered(kit: Kit, chance: Chance) -> Pieces:
    pieces: dict[Tile, str] = {}
    for kind in kit:
        pieces[chance.choice([tile for tile in _SPOTS if tile not in pieces])] = kind
    return pieces


def _draft_plan(kit: Kit, nudges: int, chance: Chance) -> Pieces:
    """A random plan, with its pieces nudged towards stopping more of a trial horde."""
    plan = _scattered(kit, chance)
    through = len(_TRIAL_HORDE.creatures)
    for _ in range(nudges):
        old, new = chance.choice([tile for tile in plan if plan[tile] != PIT]), chance.choice(_SPOTS)
        if new not in plan:
            nudged = {**without(plan, [old]), new: plan[old]}
            if (fewer := len(_TRIAL_HORDE.play(nudged, through))) <= through:
                plan, through = nudged, fewer
    return plan


def _rival(plan: Pieces, chance: Chance) -> Pieces:
    """Blockers left from earlier nights, and most of the plan. Pits are left out: they stop only one."""
    standing = _scattered((LANTERN, WALL, chance.choice(BLOCKERS)), chance)
    shortcut = chance.choice(shortcuts(plan))
    return {**standing, **{tile: kind for tile, kind in shortcut.items() if kind != PIT}}


def _needs_all_of(plan: Pieces, creatures: Sequence[Creature]) -> bool:
    horde = Horde(creatures)
    return horde.is_held_by(plan) and not any(map(horde.is_held_by, shortcuts(plan)))


def _lettered(creatures: list[Creature], plan: Pieces) -> tuple[Creature, ...]:
    """The creatures in reading order if the plan allows, as the order of mustering hints at the plan."""
    parties: list[list[Creature]] = []
    for creature in creatures:
        if creature.kind != MIMIC:
            parties.append([])
        parties[-1].append(creature)
    in_order = [creature for party in sorted(parties, key=lambda party: party[0].at) for creature in party]
    return tuple(in_order if _needs_all_of(plan, in_order) else creatures)
