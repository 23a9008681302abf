"""One try at a night: creatures for a plan, changed one at a time until no cheaper plan holds them."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from threekeeps.core.chance import Chance
from threekeeps.games.dawn.dealing.ideas.aims import Aim
from threekeeps.games.dawn.dealing.ideas.flaws import Flaw, find_flaw
from threekeeps.games.dawn.night.creatures import CHARGER, MIMIC, MOTH, SEEKER, Creature
from threekeeps.games.dawn.night.simulation import Horde
from threekeeps.games.dawn.night.yard import (
    COURTYARD,
    DECOY,
    LANTERN,
    PIT,
    WALL,
    Pieces,
    without,
)
from threekeeps.games.dawn.solving.greedy import walked

WAY_IN_TILES = 4
"""A creature gives a way in if its path has no more tiles than this to build on, and the plan uses one."""

_PLAINER = {LANTERN: WALL, WALL: PIT}
_TESTS = 6
_SWAPS_A_CREATURE = 6
_LOTS_FOR_TEAMWORK = 10
_LOTS_FOR_VARIETY = 3
_LOTS_FOR_A_MIMIC = 4
_ODDS_AGAINST_A_HARMLESS_CHARGER = 8
_ODDS_AGAINST_ONE_ALREADY_STOPPED = 3


class Recruit(NamedTuple):
    """A creature that a night might use."""

    creature: Creature
    alone: Horde
    is_threat: bool
    """On its own, it would get past the standing pieces."""


def recruit(creature: Creature, standing: Pieces) -> Recruit:
    alone = Horde([creature])
    return Recruit(creature, alone, creature.kind != MIMIC and not alone.is_held_by(standing))


class Draft:
    """``plan`` always holds ``horde``, both in an empty yard and among the ``standing`` pieces."""

    def __init__(
        self,
        aim: Aim,
        plan: Pieces,
        standing: Pieces,
        other: Pieces,
        recruits: Sequence[Recruit],
        debut: str | None,
        chance: Chance,
    ) -> None:
        self.aim, self.plan, self.standing, self.debut, self.chance = aim, plan, standing, debut, chance
        self.horde = Horde(())
        self.yards = [{**standing, **plan}, plan] if standing else [plan]
        self.less_one = [{**standing, **without(plan, [tile])} for tile in plan]
        # Yards that must not hold. To begin with, a lantern must do more than a wall and a wall more than a
        # pit. Else a player could put it to another use, and leave it where no forecast has it.
        self.rivals: list[Pieces] = [
            {**standing, **plan, tile: _PLAINER[kind]} for tile, kind in plan.items() if kind in _PLAINER
        ]
        self.others = [] if other == standing else [other]
        self.rivals += [{**without(plan, [tile]), **yard} for yard in self.others for tile in plan]
        # Creatures to draw from, each as many times as it is wanted; and for each piece, those that need it.
        self.lots: list[Creature] = []
        self.needing: list[list[Creature]] = [[] for _ in plan]
        self.ways_in: set[Creature] = set()
        for each in recruits:
            if each.creature.at not in plan:
                self._consider(each)

    def versions(self) -> Iterator[Flaw]:
        """Change ``horde`` again and again, and yield what is wrong with it each time."""
        self._gather()
        if len(self.horde.creatures) < self.aim.fewest_creatures:
            yield Flaw.TOO_FEW_CREATURES
            return
        for test in range(_TESTS):
            if not self._mend():
                if not test:
                    yield Flaw.UNTESTED
                return
            flaw, rival = find_flaw(self.aim, self.horde, self.plan, self.standing, self.others)
            yield flaw
            if rival is None:
                return
            self.rivals.append(rival)

    def _consider(self, candidate: Recruit) -> None:
        creature, alone, is_threat = candidate
        if creature.kind == MIMIC:  # What it does depends on its leader, so it cannot be judged alone.
            self.lots += [creature] * _LOTS_FOR_A_MIMIC
            return
        if not all(map(alone.is_held_by, self.yards)) or not (is_threat or self._is_worth_a_look(candidate)):
            return
        needs = [not alone.is_held_by(yard) for yard in self.less_one]
        for needing, is_needed in zip(self.needing, needs, strict=True):
            needing += [creature] * is_needed
        lots = _LOTS_FOR_TEAMWORK if sum(needs) > 1 and self.aim.beats_greedy else 1
        is_plain = creature == Creature(SEEKER, creature.at)
        self.lots += [creature] * (lots if is_plain else lots * _LOTS_FOR_VARIETY)
        if is_threat and self.aim.has_way_in:
            path = walked(alone, self.standing) - COURTYARD
            if len(path) <= WAY_IN_TILES and path.intersection(self.plan):
                self.ways_in.add(creature)

    def _is_worth_a_look(self, harmless: Recruit) -> bool:
        """A few creatures need no new piece: a charger best left alone, or one that an old piece stops."""
        if harmless.creature.kind == CHARGER:
            return not self.chance.below(_ODDS_AGAINST_A_HARMLESS_CHARGER)
        is_stopped = bool(self.standing) and not harmless.alone.is_held_by({})
        return is_stopped and not self.chance.below(_ODDS_AGAINST_ONE_ALREADY_STOPPED)

    def _gather(self) -> None:
        """One creature for each piece, then tonight's new trait, then whoever fits."""
        order = self.chance.shuffled(self.lots)
        firsts = [
            self.chance.choice([creature for creature in needing if creature in self.ways_in] or needing)
            for needing in self.needing
            if needing
        ]
        newcomers = [creature for creature in order if self.debut and self.debut in creature]
        for creature in dict.fromkeys([*firsts, *newcomers[:2], *order]):
            if len(self.horde.creatures) < self.aim.creatures:
                self.horde = self._joined(self.horde.creatures, creature) or self.horde
        if not self._has_debut(self.horde):
            self.debut = None

    def _joined(self, creatures: Sequence[Creature], newcomer: Creature) -> Horde | None:
        """The creatures and one more, if they may come together and the plan holds them."""
        joined = in_reading_order([*creatures, newcomer])
        if not may_come_together(joined, self.aim.creatures):
            return None
        horde = Horde(joined)
        return horde if all(map(horde.is_held_by, self.yards)) else None

    def _mend(self) -> bool:
        """Swap creatures until the quick checks find no fault. False if that fails."""
        faults = self._faults(self.horde)
        for _ in range(_SWAPS_A_CREATURE * self.aim.creatures):
            if not faults:
                break
            kept = list(self.horde.creatures)
            del kept[self.chance.below(len(kept))]
            horde = self._joined(kept, self.chance.choice(self.lots))
            if horde and (left := self._faults(horde)) <= faults:
                self.horde, faults = horde, left
        return not faults

    def _faults(self, horde: Horde) -> int:
        size = len(horde.creatures)
        through = [len(horde.play(yard, size)) for yard in self.less_one]
        # A creature that needs two pieces is counted twice, so the excess over the horde measures teamwork.
        lacking = max(0, size + self.aim.teamwork - 1 - sum(through)) if self.aim.teamwork else 0
        faults = through.count(0) + lacking
        faults += sum(map(horde.is_held_by, self.rivals)) + (not self._has_debut(horde))
        if self.aim.has_way_in:
            faults += self.ways_in.isdisjoint(horde.creatures) + (not self._is_traceable(horde, {}))
        return faults

    def _has_debut(self, horde: Horde) -> bool:
        return not self.debut or any(self.debut in creature for creature in horde.creatures)

    def _is_traceable(self, horde: Horde, placed: Pieces) -> bool:
        """Whether the rest of the plan can be placed in some order with each piece on a creature's path."""
        if len(placed) == len(self.plan):
            return True
        paths = walked(horde, {**self.standing, **placed})
        return any(
            self._is_traceable(horde, {**placed, tile: kind})
            for tile, kind in self.plan.items()
            if tile not in placed and (tile in paths or kind == DECOY)
        )


def in_reading_order(creatures: Sequence[Creature]) -> list[Creature]:
    """Any other order of letters would hint at the plan."""
    return sorted(creatures, key=lambda creature: creature.at)


def may_come_together(creatures: Sequence[Creature], size: int) -> bool:
    """Each has its own tile. One mimic at most, with a leader, and not many chargers or moths."""
    kinds = [creature.kind for creature in creatures]
    return (
        len({creature.at for creature in creatures}) == len(creatures)
        and kinds[0] != MIMIC
        and kinds.count(MIMIC) <= 1
        and kinds.count(CHARGER) <= 1 + size // 6
        and kinds.count(MOTH) <= 1 + size // 3
    )
