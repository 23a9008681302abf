"""A draft of a night, and the ways to grow one: pieces are laid, and then creatures found that need them."""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import islice
from operator import gt
from typing import NamedTuple

from threekeeps.core.chance import Chance
from threekeeps.games.dawn.dealing.ideas.aims import Aim
from threekeeps.games.dawn.dealing.ideas.cast import Cast
from threekeeps.games.dawn.dealing.ideas.repertoire import Idea, Layout
from threekeeps.games.dawn.night.creatures import (
    CHARGER,
    DUSK,
    LETTERS,
    MIMIC,
    MOTH,
    SEEKER,
    Creature,
    traits_of,
)
from threekeeps.games.dawn.night.simulation import Horde
from threekeeps.games.dawn.night.trace import survivors
from threekeeps.games.dawn.night.yard import (
    COURTYARD,
    DECOY,
    EDGE,
    LANTERN,
    PIT,
    TILE_NAMED,
    WALL,
    Pieces,
    Tile,
    distance,
    tiles_with,
    without,
)
from threekeeps.games.dawn.solving.greedy import walked

GATES = tuple(TILE_NAMED[name] for name in ("e3", "c5", "g5", "e7"))
"""The tiles in line with the Heart and nearest to it."""

_BY_THE_HEART = TILE_NAMED["d4"]
_MOST_STOPPED_BY_ONE_PIECE = 2
_REACH = 7
"""Creatures that start further than this from an idea's first piece are not tried for it."""
_PATIENCE = 30
"""How many candidates may be tried for each creature that a draft already has, and for its first."""
_VICTIMS_TRIED = 8


class Draft(NamedTuple):
    """``plan`` holds ``horde``, both in an empty yard and in every yard of the forecast."""

    horde: Horde
    plan: Pieces

    @property
    def size(self) -> int:
        return len(self.horde.creatures)


BLANK = Draft(Horde(()), {})


class Drafter:
    """Grows drafts for one night, against the ``yards`` that players may have."""

    def __init__(self, aim: Aim, cast: Cast, yards: Sequence[Pieces], chance: Chance) -> None:
        self.aim, self.cast, self.yards, self.chance = aim, cast, yards, chance
        # A creature that starts on a piece sends it back to the bank, so no such tile is used.
        self.taken = {tile for yard in yards for tile in yard}
        self.drawn = cast.draw([tile for tile in EDGE if tile not in self.taken], chance)
        self.threats = [
            creature
            for creature in self.drawn
            if creature.kind != MIMIC and not any(map(Horde([creature]).is_held_by, yards))
        ]
        self._paths = {creature: walked(Horde([creature]), yards[0]) for creature in self.threats}
        self._near, self._layouts = cache(self._find_near), cache(self._find_layouts)

    def with_idea(self, draft: Draft, idea: Idea, fewest: int, most: int) -> Draft | None:
        """One try at adding an idea's pieces, with ``fewest`` to ``most`` creatures that need them."""
        tiles = self.chance.choice(self._layouts(idea) or idea.layouts)
        laid = self._laid(draft, dict(zip(tiles, idea.kit, strict=True)))
        if not laid:
            return None
        candidates = self.chance.shuffled(self._near(tiles[0], LANTERN in laid.plan.values()))
        led = self._with_lead(laid, idea, tiles, candidates)
        grown = led and self._with_crew(led, tiles, candidates, draft.size + most)
        return grown if grown and grown.size >= draft.size + fewest else None

    def with_pit(self, draft: Draft) -> Draft | None:
        """A pit and its creature. The best crosses a decoy's tile, which shows where the decoy goes."""
        decoys = tiles_with(DECOY, draft.plan)
        victims = self.chance.shuffled(creature for creature in self.threats if _may_join(draft, creature))
        victims.sort(key=lambda victim: self._paths[victim].isdisjoint(decoys))
        spots: list[tuple[Creature, Tile]] = []
        for victim in victims[:_VICTIMS_TRIED]:
            spots += [(victim, tile) for tile in sorted(walked(Horde([victim]), draft.plan) - COURTYARD)]

        def dullness(spot: tuple[Creature, Tile]) -> tuple[bool, bool]:
            """Least for a path over a decoy's tile, then for a pit that other pieces turn it into."""
            path = self._paths[spot[0]]
            return path.isdisjoint(decoys), spot[1] in path

        for victim, tile in sorted(self.chance.shuffled(spots), key=dullness):
            laid = self._laid(draft, {tile: PIT})
            larger = laid and joined(laid, victim)
            if larger and not larger.horde.is_held_by(draft.plan) and self._is_sound(larger):
                return larger
        return None

    def with_trait(self, draft: Draft, trait: str) -> Draft:
        """The draft with a creature that has this trait, if it has none and the plan can hold one."""
        if trait in traits_of(draft.horde.creatures):
            return draft
        among = self.drawn if trait in (CHARGER, MIMIC) else self.threats
        return self.filled(draft, draft.size + 1, [creature for creature in among if trait in creature])

    def filled(self, draft: Draft, size: int, among: Iterable[Creature]) -> Draft:
        """The draft with any of these creatures that its plan holds, up to ``size``."""
        for creature in self.chance.shuffled(among) if draft.size < size else ():
            if (larger := joined(draft, creature)) and self._is_sound(larger):
                draft = larger
                if draft.size == size:
                    break
        return draft

    def past(self, draft: Draft, rivals: Sequence[Pieces]) -> Draft | None:
        """The draft with one creature added or swapped, so that none of the ``rivals`` holds it."""
        creatures, plan = draft.horde.creatures, draft.plan
        traits, left = set(traits_of(creatures)), survivors(draft.horde, plan)
        for newcomer in self.chance.shuffled(self.drawn):
            kept = list(creatures)
            if len(kept) >= self.aim.creatures:
                del kept[self.chance.below(len(kept))]
            changed = joined(Draft(Horde(kept), plan), newcomer)
            if (
                changed
                and not any(map(changed.horde.is_held_by, reversed(rivals)))
                and traits.issubset(traits_of(changed.horde.creatures))
                and survivors(changed.horde, plan) == left
                and self._is_sound(changed)
            ):
                return changed
        return None

    def _find_layouts(self, idea: Idea) -> list[Layout]:
        """Those on free tiles. If pieces must go on paths, some creature has to cross a decoy's tile."""
        crossed = {tile for path in self._paths.values() for tile in path}
        must_cross = self.aim.is_on_paths and idea.kit[-1] == DECOY
        return [
            tiles
            for tiles in idea.layouts
            if self.taken.isdisjoint(tiles) and (not must_cross or tiles[-1] in crossed)
        ]

    def _find_near(self, tile: Tile, is_lit: bool) -> list[Creature]:
        return [
            creature
            for creature in self.threats
            if (creature.kind == MOTH or distance(creature.at, tile) <= _REACH)
            and (is_lit or not _minds_light(creature))
        ]

    def _laid(self, draft: Draft, pieces: Pieces) -> Draft | None:
        used = [*self.taken, *draft.plan, *(creature.at for creature in draft.horde.creatures)]
        laid = Draft(draft.horde, {**draft.plan, **pieces})
        return laid if pieces.keys().isdisjoint(used) and self._is_sound(laid) else None

    def _with_lead(self, draft: Draft, idea: Idea, tiles: Layout, candidates: list[Creature]) -> Draft | None:
        """The idea's first creature needs its last piece, and uses a piece up if the idea says so."""
        for creature in islice(filter(idea.is_open_to, candidates), _PATIENCE):
            if led := joined(draft, creature):
                spends = not survivors(led.horde, led.plan).keys() >= set(tiles)
                is_needed = not led.horde.is_held_by(without(led.plan, tiles[-1:]))
                if spends == idea.spends and is_needed and self._is_sound(led):
                    return led
        return None

    def _with_crew(self, draft: Draft, tiles: Layout, candidates: list[Creature], size: int) -> Draft:
        """More creatures, each of which lets one more through if any piece on ``tiles`` is missing."""
        lacking = [without(draft.plan, [tile]) for tile in tiles]

        def through(horde: Horde) -> list[int]:
            return [len(horde.play(pieces, len(LETTERS))) for pieces in lacking]

        before = through(draft.horde)
        for tried, creature in enumerate(candidates):
            if draft.size >= size or tried > _PATIENCE * draft.size:
                break
            larger = joined(draft, creature)
            if larger and all(map(gt, after := through(larger.horde), before)):
                is_obvious = len(tiles) == 2 and _has_obvious_answer(larger)
                if not is_obvious and self._is_sound(larger):
                    draft, before = larger, after
        return draft

    def _is_sound(self, draft: Draft) -> bool:
        """Whether the plan holds in every yard, and a mimic is held only because it copies."""
        horde, plan = draft
        if not all(horde.is_held_by({**yard, **plan}) for yard in ({}, *self.yards)):
            return False
        seeking = [each._replace(kind=SEEKER) if each.kind == MIMIC else each for each in horde.creatures]
        return tuple(seeking) == horde.creatures or not Horde(seeking).is_held_by(plan)


def joined(draft: Draft, newcomer: Creature) -> Draft | None:
    """The draft with one more creature, if the plan holds them in an empty yard."""
    if not _may_join(draft, newcomer):
        return None
    # Any order of letters but reading order would hint at the plan.
    horde = Horde(sorted([*draft.horde.creatures, newcomer], key=lambda creature: creature.at))
    return Draft(horde, draft.plan) if horde.is_held_by(draft.plan) else None


def _has_obvious_answer(draft: Draft) -> bool:
    """Whether one piece beside the courtyard stops several creatures, so that no pair need be thought of."""
    horde, plan = draft
    obvious = [{tile: WALL} for tile in GATES] + [{_BY_THE_HEART: LANTERN}] * (LANTERN in plan.values())
    stopped = (draft.size - len(horde.play(piece, len(LETTERS))) for piece in obvious)
    return any(count > _MOST_STOPPED_BY_ONE_PIECE for count in stopped)


def _minds_light(creature: Creature) -> bool:
    return creature.kind == MOTH or creature.quirk == DUSK


def _may_join(draft: Draft, newcomer: Creature) -> bool:
    """It needs a tile of its own. Those that mind light need a lantern, and three kinds have limits."""
    creatures = draft.horde.creatures
    if newcomer.at in draft.plan or newcomer.at in [creature.at for creature in creatures]:
        return False
    if _minds_light(newcomer) and LANTERN not in draft.plan.values():
        return False
    most = {MIMIC: 1, CHARGER: 1 + draft.size // 6, MOTH: 2 + draft.size // 7}.get(newcomer.kind)
    return most is None or sum(creature.kind == newcomer.kind for creature in creatures) < most
