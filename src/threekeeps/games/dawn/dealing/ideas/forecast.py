"""The yards that players may be left with, which the next night is dealt against."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import combinations, cycle, islice, product
from typing import NamedTuple

from threekeeps.games.dawn.dealing.dealer import Kit
from threekeeps.games.dawn.dealing.ideas.draft import Draft
from threekeeps.games.dawn.night.creatures import LETTERS
from threekeeps.games.dawn.night.puzzle import Puzzle
from threekeeps.games.dawn.night.simulation import Step
from threekeeps.games.dawn.night.standing import Standing, aged
from threekeeps.games.dawn.night.trace import survivors
from threekeeps.games.dawn.night.yard import PIT, Pieces, Tile, restocked, tiles_with, without
from threekeeps.games.dawn.solving.effort import Effort, OutOfWork
from threekeeps.games.dawn.solving.proof import each_plan

MOST_YARDS = 8
_ENOUGH_YARDS = 4
_WORK_IN_THE_LIKELIEST_YARD = 40_000
_WORK_IN_ANOTHER_YARD = 8_000


class Variant(NamedTuple):
    """A plan that holds a draft among some standing pieces."""

    standing: Pieces
    plan: Pieces


def variants(draft: Draft, yards: Sequence[Pieces], spares: Kit) -> Iterator[Variant]:
    """The draft's plan, then others as small that take other pieces or leave others standing."""
    seen = []
    for standing in yards:
        work = _WORK_IN_THE_LIKELIEST_YARD if standing is yards[0] else _WORK_IN_ANOTHER_YARD
        for plan in _plans(draft, standing, spares, Effort(draft.horde, work)):
            left = survivors(draft.horde, {**standing, **plan})
            outcome = sorted(plan.values()), without(left, standing)
            if outcome not in seen:
                seen.append(outcome)
                yield Variant(standing, plan)


def _plans(draft: Draft, standing: Pieces, spares: Kit, effort: Effort) -> Iterator[Pieces]:
    """It seldom matters where on its path a pit takes a creature, so only the first tile is tried."""
    horde, plan = draft
    yield plan
    own = tiles_with(PIT, plan)
    faced = Puzzle(horde.creatures, standing, restocked({}, without(plan, own).values()))
    spots = dict.fromkeys([*own, *filter(faced.free_tiles().__contains__, _first_steps(draft, standing))])
    counts = range(len(own), min(len(plan), len(own) + spares.count(PIT)) + 1)
    choices = [pits for count in counts for pits in combinations(spots, count)]
    with suppress(OutOfWork):
        for tiles in sorted(choices, key=lambda tiles: not set(own).issubset(tiles)):
            pits = dict.fromkeys(tiles, PIT)
            puzzle = Puzzle(horde.creatures, {**standing, **pits}, faced.bank)
            yield from ({**pits, **rest} for rest in each_plan(puzzle, len(plan) - len(pits), effort))


def _first_steps(draft: Draft, standing: Pieces) -> list[Tile]:
    log: list[Step] = []
    draft.horde.play(standing, len(LETTERS), log)
    return list({who: to for _, who, *_, to, _ in reversed(log)}.values())


def yards_after(before: Sequence[Standing], draft: Draft, plans: Sequence[Pieces]) -> tuple[Standing, ...]:
    """Each earlier yard and each plan goes into at least one. The first follows the dealer's own plans."""
    starts = [creature.at for creature in draft.horde.creatures]
    covering = list(islice(zip(cycle(before), cycle(plans)), max(len(before), len(plans))))
    yards: list[Standing] = []
    for number, (standing, plan) in enumerate([*covering, *product(before, plans)]):
        left = survivors(draft.horde, {**without(standing.pieces, starts), **plan})
        yard = aged(left, {tile: nights for tile, nights in standing.nights_left.items() if tile not in plan})
        if yard not in yards and (number < len(covering) or len(yards) < _ENOUGH_YARDS):
            yards.append(yard)
    return tuple(yards)
