"""The creatures that join a late night after its idea is settled."""

from threekeeps.games.dawn.dealing.ideas.draft import Draft, Drafter, joined
from threekeeps.games.dawn.dealing.ideas.flaws import Flaw, judge
from threekeeps.games.dawn.dealing.ideas.search import Found
from threekeeps.games.dawn.night.creatures import CHARGER, FAST, NORMAL, Creature, traits_of
from threekeeps.games.dawn.night.simulation import Horde
from threekeeps.games.dawn.night.trace import survivors
from threekeeps.games.dawn.night.yard import COURTYARD, DECOY, INWARD, PIT, Pieces, tiles_with
from threekeeps.games.dawn.solving.greedy import walked

_FILLINGS_TRIED = 3
_CHARGERS = [Creature(CHARGER, at, pace, None, way) for at, way in INWARD.items() for pace in (NORMAL, FAST)]


def with_latecomers(found: Found, wants_trouble: bool) -> tuple[Found, bool]:
    """The night at its full size, and whether it has a troublemaker."""
    drafter = found.drafter
    size = drafter.aim.creatures + drafter.aim.latecomers
    found = _best_filling(found, size - wants_trouble)
    troubled = with_troublemaker(found.draft, drafter) if wants_trouble else None
    return found._replace(draft=troubled or drafter.filled(found.draft, size, drafter.drawn)), bool(troubled)


def _best_filling(found: Found, size: int) -> Found:
    """More creatures can lead the greedy player to a better first piece, so the night is judged again."""
    drafter, tries = found.drafter, []
    for _ in range(_FILLINGS_TRIED):
        draft = _filled(found.draft, size, drafter)
        if draft is found.draft:
            return found
        tries.append(found._replace(draft=draft, verdict=judge(drafter.aim, draft, drafter.yards)))
        if tries[-1].verdict.flaw <= max(found.verdict.flaw, Flaw.HARD_TO_FORECAST):
            break
    return min(tries, key=lambda tried: tried.verdict.flaw)


def _filled(draft: Draft, size: int, drafter: Drafter) -> Draft:
    """First come creatures that tear old decoys, which would otherwise gather until they held every night."""
    standing = drafter.yards[0]
    built = {**standing, **draft.plan}
    for decoy in tiles_with(DECOY, standing):
        if decoy in survivors(draft.horde, built):
            tearers = [each for each in drafter.drawn if decoy not in survivors(Horde([each]), built)]
            draft = drafter.filled(draft, min(size, draft.size + 1), tearers)
    # Chargers are few, and a troublemaker may need the place.
    others = [creature for creature in drafter.drawn if creature.kind != CHARGER]
    return drafter.filled(drafter.filled(draft, size, drafter.threats), size, others)


def with_troublemaker(draft: Draft, drafter: Drafter) -> Draft | None:
    """The draft with a creature that only an old piece lets in, and that one more pit would stop.

    It costs most players a saved piece. No other creature can, since a night's new pieces are always enough
    in an empty yard.
    """
    yards = [{**yard, **draft.plan} for yard in drafter.yards]
    known = set(traits_of(drafter.drawn))
    chargers = [each for each in _CHARGERS if each.at not in drafter.taken and known >= {*traits_of([each])}]
    for creature in drafter.chance.shuffled([*drafter.drawn, *chargers]):
        larger = joined(draft, creature)
        if larger and not larger.horde.is_held_by(yards[0]):
            troubled = [yard for yard in yards if not larger.horde.is_held_by(yard)]
            is_most = 2 * len(troubled) >= len(yards)
            if is_most and all(_is_mended_by_a_pit(larger.horde, creature, yard) for yard in troubled):
                return larger
    return None


def _is_mended_by_a_pit(horde: Horde, creature: Creature, yard: Pieces) -> bool:
    free = walked(Horde([creature]), yard).difference(COURTYARD, yard, (each.at for each in horde.creatures))
    return any(horde.is_held_by({**yard, tile: PIT}) for tile in free)
