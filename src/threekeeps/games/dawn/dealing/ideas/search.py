"""Drafts are made, for one idea after another, until one meets the night's aim or the work runs out."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import cycle, islice
from typing import NamedTuple

from threekeeps.core.chance import Chance
from threekeeps.games.dawn.dealing.ideas.aims import Aim
from threekeeps.games.dawn.dealing.ideas.cast import Cast
from threekeeps.games.dawn.dealing.ideas.compose import compose
from threekeeps.games.dawn.dealing.ideas.draft import BLANK, Draft, Drafter
from threekeeps.games.dawn.dealing.ideas.flaws import Flaw, Verdict, judge
from threekeeps.games.dawn.dealing.ideas.repertoire import Idea
from threekeeps.games.dawn.night.yard import PIT, Pieces, without

MOST_ROUNDS = 12
"""A round is spent on one idea."""

_DRAFTS_A_ROUND = 80
_CHECKS_A_ROUND = 16
_MENDS_A_DRAFT = 3
_SECOND_ROUNDS = 3
_NIGHTS_STALE = 4


class Found(NamedTuple):
    verdict: Verdict
    idea: str
    draft: Draft
    drafter: Drafter


def search(aim: Aim, cast: Cast, yards: list[Pieces], used: Sequence[str], chance: Chance) -> Found:
    """The least flawed draft.

    If none meets the aim, one that is held by rote will do, then one for the likeliest yard, and then one for
    an empty yard. A dull night is the least harm, since a piece that is saved eases every later night.
    """
    allowed = chance.shuffled(idea for idea in aim.ideas if cast.allows(idea, yards[0]))
    ideas = _freshest_first(allowed, cast, used)
    best: Found | None = None
    lenient = replace(aim, beats_rote=False)
    # Each stage: the aim, the yards to suit, the rounds to spend, and the best rating that a draft can get.
    stages: list[tuple[Aim, list[Pieces], int, Flaw]] = [
        (aim, yards, MOST_ROUNDS, Flaw.NONE),
        *[(lenient, yards, MOST_ROUNDS, Flaw.BEYOND_THE_PAIR_SEARCH)] * aim.beats_rote,
        (lenient, yards[:1], MOST_ROUNDS // 2, Flaw.WRONG_IN_ANOTHER_YARD),
        (lenient, [{}], MOST_ROUNDS // 2, Flaw.HARD_TO_REASON_OUT),
    ]
    for wanted, against, rounds, at_best in stages:
        if best and best.verdict.flaw <= at_best:
            break
        drafter = Drafter(wanted, cast, against, chance)
        for idea in islice(cycle(ideas), rounds):
            for verdict, draft in _round(idea, drafter):
                flaw = max(at_best, verdict.flaw)
                if not best or flaw < best.verdict.flaw:
                    best = Found(verdict._replace(flaw=flaw), idea.name, draft, drafter)
                if flaw == at_best:
                    return best
    return best or Found(Verdict(Flaw.TOO_FEW_CREATURES), PIT, drafter.with_pit(BLANK) or BLANK, drafter)


def _freshest_first(ideas: list[Idea], cast: Cast, used: Sequence[str]) -> list[Idea]:
    """Of those that are equally fresh, one that shows off tonight's new trait comes first.

    A few get a second round before an idea of the last nights is repeated.
    """
    last_used = {name: night for night, name in enumerate(used, 1)}
    ideas = sorted(ideas, key=lambda idea: (last_used.get(idea.name, 0), cast.debut not in idea.needs))
    fresh = [idea for idea in ideas if idea.name not in used[-_NIGHTS_STALE:]]
    return fresh + (fresh * 2)[:_SECOND_ROUNDS] + ideas[len(fresh) :]


def _round(idea: Idea, drafter: Drafter) -> Iterator[tuple[Verdict, Draft]]:
    """Whatever holds a draft and should not is a rival, and the draft is mended to get past it."""
    checks = 0
    for _ in range(_DRAFTS_A_ROUND):
        if checks >= _CHECKS_A_ROUND:
            return
        draft = compose(idea, drafter)
        rivals: list[Pieces] = []
        while draft:
            verdict = judge(drafter.aim, draft, drafter.yards)
            checks += verdict.flaw < Flaw.HARD_TO_REASON_OUT  # Worse flaws cost little to find.
            yield verdict, draft
            if verdict.rival is None or len(rivals) == _MENDS_A_DRAFT:
                break
            rivals.append(verdict.rival)
            lacking = [without(draft.plan, [tile]) for tile in draft.plan]
            draft = drafter.past(draft, lacking + rivals)
