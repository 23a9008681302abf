"""The creatures that join a late night after its idea is settled."""

from collections.abc import Iterable, Iterator, Sequence
from operator import sub

from threekeeps.core.chance import Chance
from threekeeps.games.dawn.dealing.ideas.cast import Cast
from threekeeps.games.dawn.dealing.ideas.draft import in_reading_order, may_come_together
from threekeeps.games.dawn.night.creatures import CHARGER, MIMIC, SEEKER, SLOW, Creature
from threekeeps.games.dawn.night.simulation import Horde
from threekeeps.games.dawn.night.yard import EDGE, INWARD, LANTERN, Pieces

_DRAWS = 200
_MOST_TROUBLEMAKERS = 3


def filled_out(
    horde: Horde, size: int, plan: Pieces, yards: Sequence[Pieces], cast: Cast, chance: Chance
) -> Horde:
    """The horde with such troublemakers as there are, and then with stragglers up to ``size``.

    A troublemaker gets in only because of a piece left from an earlier night, so it costs the player a saved
    piece. Without that drain the bank could only grow.
    """
    built = [{**yard, **plan} for yard in yards]
    drawn = cast.draw(_DRAWS, LANTERN in built[0].values(), built[0], chance)
    drawn += [Creature(CHARGER, at, heading=way) for at, way in INWARD.items() if CHARGER in cast.weights]
    drawn += [Creature(SEEKER, at, SLOW) for at in EDGE if SLOW in cast.weights]
    held = [
        creature
        for creature in chance.shuffled(drawn)
        if creature.at not in built[0] and creature.kind != MIMIC and Horde([creature]).is_held_by(plan)
    ]

    def through(creatures: Horde) -> list[int]:
        return [len(creatures.play(yard, size)) for yard in built]

    troubling = [creature for creature in held if any(through(Horde([creature])))]
    for _ in range(min(_MOST_TROUBLEMAKERS, size - len(horde.creatures))):
        before = through(horde)
        troubled = {each: through(each) for each in _each_joining(horde, troubling, plan, 3 * size)}
        one_more = [each for each, after in troubled.items() if max(map(sub, after, before)) == 1]
        horde = max(one_more, key=lambda each: sum(troubled[each]), default=horde)

    # Those that the plan has to stop come before those that would never arrive.
    already = through(horde)[0]
    for creature in sorted(held, key=lambda creature: Horde([creature]).is_held_by({})):
        if len(horde.creatures) < size:
            larger = _each_joining(horde, [creature], plan, 3 * size)
            horde = next((each for each in larger if through(each)[0] == already), horde)
    return horde


def _each_joining(horde: Horde, newcomers: Iterable[Creature], plan: Pieces, size: int) -> Iterator[Horde]:
    for newcomer in newcomers:
        joined = in_reading_order([*horde.creatures, newcomer])
        if may_come_together(joined, size) and (larger := Horde(joined)).is_held_by(plan):
            yield larger
