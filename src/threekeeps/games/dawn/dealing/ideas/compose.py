"""The order in which a draft is put together: its main idea, side ideas, and then its other creatures."""

from threekeeps.core.chance import Chance
from threekeeps.games.dawn.dealing.ideas.cast import Cast
from threekeeps.games.dawn.dealing.ideas.draft import BLANK, Draft, Drafter
from threekeeps.games.dawn.dealing.ideas.repertoire import BEACON, LANE, LURE, PAIRS, Idea
from threekeeps.games.dawn.night.creatures import CHARGER, DUSK, MIMIC, MOTH, SEEKER, Creature
from threekeeps.games.dawn.night.yard import BLOCKERS, DECOY, LANTERN

_SIDE_IDEAS = (LANE, BEACON, LURE, *PAIRS)
_TRIES_FOR_A_SIDE_IDEA = 5
_MOST_BLOCKERS = 2
"""Walls and lanterns stand for nights. More of them in a run would leave no way in for later creatures."""


def compose(idea: Idea, drafter: Drafter) -> Draft | None:
    """One try at a draft. It may have too few creatures."""
    aim, cast, chance = drafter.aim, drafter.cast, drafter.chance
    pieces, wanted = chance.choice(aim.pieces), _wanted_traits(cast, idea, chance)
    room = aim.creatures - (pieces - len(idea.kit))
    if aim.beats_greedy and len(idea.kit) == 2:
        fewest = 3 + (aim.fewest_creatures > 4)
        most = min(5, max(4, room - len(wanted) - chance.below(2)))
    else:
        fewest = 2 + aim.beats_greedy
        most = fewest + chance.below(2)
    draft = drafter.with_idea(BLANK, idea, fewest, min(room, most))
    while draft and len(draft.plan) < pieces:
        draft = _with_side_idea(draft, pieces, drafter) or drafter.with_pit(draft)
    if not draft:
        return None
    for trait in wanted:
        if draft.size < aim.creatures:
            draft = drafter.with_trait(draft, trait)
    # A row of plain seekers gives its idea away at a glance.
    varied = [creature for creature in drafter.threats if creature != Creature(SEEKER, creature.at)]
    return drafter.filled(drafter.filled(draft, aim.creatures, varied), aim.creatures, drafter.threats)


def _wanted_traits(cast: Cast, idea: Idea, chance: Chance) -> list[str]:
    """Those to find a creature for: a lantern's two jobs, tonight's new trait, and a mimic or a charger."""
    both_jobs = (MOTH, DUSK) if LANTERN in idea.kit else ()
    wanted = [*both_jobs, cast.debut, chance.choice((MIMIC, MIMIC, CHARGER, None))]
    return [trait for trait in dict.fromkeys(wanted) if trait and trait in cast.weights]


def _with_side_idea(draft: Draft, pieces: int, drafter: Drafter) -> Draft | None:
    aim, cast, unplaced = drafter.aim, drafter.cast, pieces - len(draft.plan)

    def fits(side: Idea) -> bool:
        kit = [*draft.plan.values(), *side.kit]
        leaves_little = not aim.spares or sum(kind in BLOCKERS for kind in kit) <= _MOST_BLOCKERS
        return len(kit) <= pieces and kit.count(LANTERN) <= 1 and leaves_little

    if aim.is_on_paths and aim.beats_greedy and DECOY in draft.plan.values():
        return None  # A pit comes instead, for a creature whose path crosses the decoy's tile.
    sides = [side for side in _SIDE_IDEAS if fits(side) and cast.allows(side, drafter.yards[0])]
    for _ in range(drafter.chance.below(_TRIES_FOR_A_SIDE_IDEA * unplaced) if sides else 0):
        side = drafter.chance.choice(sides)
        room, fewest = aim.creatures - draft.size - (unplaced - len(side.kit)), len(side.kit) + 1
        if room >= fewest and (larger := drafter.with_idea(draft, side, fewest, min(room, fewest + 1))):
            return larger
    return None
