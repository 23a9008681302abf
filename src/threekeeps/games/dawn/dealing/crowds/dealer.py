"""Edition 1's dealer: it picks a plan, and then a growing crowd that needs every piece of it."""

from collections.abc import Sequence
from dataclasses import dataclass

from threekeeps.core.chance import Chance
from threekeeps.games.dawn.dealing.crowds.figures import CrowdFigures
from threekeeps.games.dawn.dealing.crowds.muster import Muster, shortcuts
from threekeeps.games.dawn.dealing.dealer import Kit, Source
from threekeeps.games.dawn.night.creatures import FLANKER, MIMIC, SEEKER, Creature
from threekeeps.games.dawn.night.puzzle import NO_FORECAST, Deal, Forecast
from threekeeps.games.dawn.night.simulation import Horde
from threekeeps.games.dawn.night.yard import (
    BLOCKERS,
    EDGE,
    GROUND,
    HEART,
    LANTERN,
    PIT,
    TILE_NAMED,
    WALL,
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


@dataclass(frozen=True, eq=False)
class CrowdDealer:
    figures: CrowdFigures

    def deal(self, source: Source, night: int, forecast: Forecast = NO_FORECAST) -> Deal:
        return _deal(self.figures, Chance(source.seed, source.stream, night), night)


def _deal(figures: CrowdFigures, chance: Chance, night: int) -> Deal:
    """The first draft with all its creatures and no needless piece, or else the one with most creatures."""
    size = figures.creatures_on(night)
    drafts = []
    for number in range(figures.drafts):
        # A kit gets a few drafts, or those that are easy to build round would crowd out the rest.
        if not number % figures.drafts_for_a_kit:
            kit = chance.choice(figures.kits_on(night))
        plan = _draft_plan(kit, figures.nudges_on(night, kit), chance)
        rivals = [_rival(plan, chance) for _ in range(figures.rivals)]
        creatures = _lettered(Muster(figures, night, plan, rivals, chance).gather(), plan)
        drafts.append(Deal(creatures, restocked({}, kit + figures.spares.get(night, ())), plan))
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
