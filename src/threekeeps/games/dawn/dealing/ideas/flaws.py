"""The slow checks of a finished draft against its aim."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from enum import IntEnum
from itertools import permutations
from typing import NamedTuple

from threekeeps.games.dawn.dealing.ideas.aims import Aim
from threekeeps.games.dawn.dealing.ideas.draft import Draft
from threekeeps.games.dawn.dealing.ideas.forecast import variants
from threekeeps.games.dawn.dealing.ideas.rote import rote_plan
from threekeeps.games.dawn.night.creatures import CHARGER
from threekeeps.games.dawn.night.puzzle import Puzzle
from threekeeps.games.dawn.night.simulation import TURNS, Horde, Step
from threekeeps.games.dawn.night.yard import COURTYARD, Pieces, restocked
from threekeeps.games.dawn.solving.effort import Effort, OutOfWork
from threekeeps.games.dawn.solving.greedy import greedy_plan, pair_plan, walked
from threekeeps.games.dawn.solving.proof import exhaust

WAY_IN_TILES = 4
"""A creature gives a way in if its path has no more tiles than this to build on."""

_MOST_VARIANTS = 4
_WORK_FOR_A_SHORTCUT = 12_000
_WORK_FOR_A_SHORTCUT_OF_THREE = 150_000


class Flaw(IntEnum):
    """How a draft falls short of its aim, the mildest first. They are looked for in the reverse order."""

    NONE = 0
    BEYOND_THE_PAIR_SEARCH = 1
    HARD_TO_FORECAST = 2
    NO_MARGIN = 3
    WRONG_IN_ANOTHER_YARD = 4
    WRONG_FOR_GREEDY = 5
    FEWER_PIECES_HOLD = 6
    HELD_BY_ROTE = 7
    HARD_TO_REASON_OUT = 8
    TOO_FEW_CREATURES = 9


class Verdict(NamedTuple):
    flaw: Flaw
    rival: Pieces | None = None
    """A yard that holds the draft, and should not."""
    plans: Sequence[Pieces] = ()
    """The draft's ``variants``, if the checks came to them."""


def judge(aim: Aim, draft: Draft, yards: Sequence[Pieces]) -> Verdict:
    """The worst that is wrong with a draft. The likeliest of the ``yards`` is first."""
    if draft.size < aim.fewest_creatures:
        return Verdict(Flaw.TOO_FEW_CREATURES)
    if not _can_be_reasoned_out(aim, draft, yards[0]):
        return Verdict(Flaw.HARD_TO_REASON_OUT)

    bank = restocked({}, [*draft.plan.values(), *aim.spares])
    puzzles = [Puzzle(draft.horde.creatures, yard, bank) for yard in yards]
    likeliest = puzzles[0]
    if aim.beats_rote and (rote := rote_plan(likeliest, len(draft.plan))):
        return Verdict(Flaw.HELD_BY_ROTE, {**likeliest.pieces, **rote})
    for puzzle in puzzles:
        if verdict := _wrong_difficulty(aim, draft, puzzle):
            return verdict if puzzle is likeliest else verdict._replace(flaw=Flaw.WRONG_IN_ANOTHER_YARD)
    if aim.margin:
        built = {
            **yards[0],
            **greedy_plan(Puzzle(likeliest.creatures, yards[0], restocked(bank, aim.margin))),
        }
        if draft.horde.is_held_by(built):
            return Verdict(Flaw.NO_MARGIN, built)

    plans: list[Pieces] = []
    for standing, plan in variants(draft, yards, aim.spares) if aim.spares else ():
        plans.append(plan)
        # A plan of other pieces uses the spare pit, and saves a stronger piece in its place.
        if len(plans) > _MOST_VARIANTS or Counter(plan.values()) != Counter(draft.plan.values()):
            return Verdict(Flaw.HARD_TO_FORECAST, {**standing, **plan})
    is_beyond = aim.is_on_paths and not likeliest.is_answered_by(pair_plan(likeliest))
    return Verdict(Flaw.BEYOND_THE_PAIR_SEARCH if is_beyond else Flaw.NONE, None, plans)


def _wrong_difficulty(aim: Aim, draft: Draft, puzzle: Puzzle) -> Verdict | None:
    fewer = len(draft.plan) - 1
    work = _WORK_FOR_A_SHORTCUT if fewer < 3 else _WORK_FOR_A_SHORTCUT_OF_THREE
    with suppress(OutOfWork):
        smaller = exhaust(puzzle, fewer, Effort(draft.horde, work))
        if smaller is not None:
            return Verdict(Flaw.FEWER_PIECES_HOLD, {**puzzle.pieces, **smaller})
    built = {**puzzle.pieces, **greedy_plan(puzzle)}
    if draft.horde.is_held_by(built) == aim.beats_greedy:
        return Verdict(Flaw.WRONG_FOR_GREEDY, built if aim.beats_greedy else None)
    return None


def _can_be_reasoned_out(aim: Aim, draft: Draft, standing: Pieces) -> bool:
    return (
        (aim.most_delayed is None or _delayed(draft, standing) <= aim.most_delayed)
        and (not aim.has_way_in or _has_way_in(draft, standing))
        and (not aim.is_on_paths or _is_on_paths(draft, standing))
    )


def _delayed(draft: Draft, standing: Pieces) -> int:
    """The creatures, chargers aside, that are still on their way at dawn."""
    log: list[Step] = []
    draft.horde.play({**standing, **draft.plan}, log=log)
    moving = {who for turn, who, _, _, way, _, _ in log if turn == TURNS and way is not None}
    return sum(draft.horde.creatures[who].kind != CHARGER for who in moving)


def _has_way_in(draft: Draft, standing: Pieces) -> bool:
    alone = (Horde([creature]) for creature in draft.horde.creatures)
    return any(
        not each.is_held_by(standing) and len(walked(each, standing) - COURTYARD) <= WAY_IN_TILES
        for each in alone
    )


def _is_on_paths(draft: Draft, standing: Pieces) -> bool:
    """Whether, in some order, each piece goes on a creature's path as it then runs."""
    horde, plan = draft
    return any(
        all(
            tile in walked(horde, {**standing, **{earlier: plan[earlier] for earlier in order[:place]}})
            for place, tile in enumerate(order)
        )
        for order in permutations(plan)
    )
