"""Edition 1's choice of creatures: ones that a plan holds, and that other yards would let in."""

from collections import Counter
from collections.abc import Iterator, Sequence

from threekeeps.core.chance import Chance
from threekeeps.games.dawn.dealing.crowds.figures import CrowdFigures
from threekeeps.games.dawn.dealing.dealer import PLAIN
from threekeeps.games.dawn.night.creatures import CHARGER, DUSK, KINDS, MIMIC, MOTH, PACES, QUIRKS, Creature
from threekeeps.games.dawn.night.simulation import Horde
from threekeeps.games.dawn.night.yard import EDGE, INWARD, Pieces, without

Party = tuple[Creature, ...]
"""A creature on its own, or a mimic at the end of the line of those that it follows."""

_FULL_WORTH = 1 << 10


class Muster:
    """Adds one creature at a time, each the best of a few at getting past the ``rivals``.

    The rivals are yards that a thrifty player might have. A horde that beats them all cannot be held on
    the cheap, and that is what keeps the bank from growing.
    """

    def __init__(
        self, figures: CrowdFigures, night: int, plan: Pieces, rivals: Sequence[Pieces], chance: Chance
    ) -> None:
        self.figures, self.night, self.plan, self.chance = figures, night, plan, chance
        self.size = figures.creatures_on(night)
        self.rivals = rivals
        self.worth = [_FULL_WORTH] * len(rivals)
        self.creatures: list[Creature] = []
        self.traits: Counter[str] = Counter()
        self.shortcuts = shortcuts(plan)
        self.prowlers_left = self.size // figures.creatures_for_a_prowler
        self.refused: set[Party] = set()
        self.beaten: dict[Party, list[int]] = {}

    def gather(self) -> list[Creature]:
        """As many of the night's creatures as this plan has room for."""
        while len(self.creatures) < self.size and self._add_one():
            pass
        return self.creatures

    def _add_one(self) -> bool:
        hand: list[Party] = []
        for party in self._applicants():
            hand.append(party)
            if len(hand) == self.figures.applicants:
                if self._enlist_best(hand):
                    return True
                hand = []
        return self._enlist_best(hand)

    def _applicants(self) -> Iterator[Party]:
        """Random creatures that are a threat, and that the plan would hold if they came alone."""
        free = [tile for tile in EDGE if all(creature.at != tile for creature in self.creatures)]
        kinds, paces, quirks = (self._lots(traits) for traits in (KINDS, PACES, (PLAIN, *QUIRKS)))
        choose = self.chance.choice
        for _ in range(self.figures.draws):
            kind, at, pace, quirk = choose(kinds), choose(free), choose(paces), choose(quirks)
            if (kind, quirk) == (MOTH, DUSK) or (kind == CHARGER and at not in INWARD):
                continue
            heading = INWARD[at] if kind == CHARGER else None
            party = self._party(Creature(kind, at, pace, None if quirk == PLAIN else quirk, heading))
            if party in self.refused:
                continue
            horde = Horde(party)
            if not _gets_in(horde, self.plan) and (self._may_prowl(kind) or _gets_in(horde, {})):
                yield party
            else:
                self.refused.add(party)

    def _lots(self, traits: Sequence[str]) -> list[str]:
        """Traits to draw from. Tonight's new one comes first, and each grows rarer as it is used."""
        figures = self.figures
        known = [
            trait
            for trait in traits
            if figures.debuts[trait] <= self.night and (trait != MIMIC or self.creatures)
        ]
        new = [trait for trait in known if figures.debuts[trait] == self.night and not self.traits[trait]]
        return new or [
            trait
            for trait in known
            if self.traits[trait] * 100 < self.size * figures.most_percent.get(trait, 100)
            for _ in range(1 + figures.weights[trait] * 8 // (2 + self.traits[trait]))
        ]

    def _party(self, creature: Creature) -> Party:
        party: Party = (creature,)
        while party[0].kind == MIMIC:
            party = (self.creatures[-len(party)], *party)
        return party

    def _may_prowl(self, kind: str) -> bool:
        # A few chargers would miss the Heart in an empty yard. They are there to be turned into it.
        return kind == CHARGER and self.prowlers_left > 0 and not self.shortcuts

    def _enlist_best(self, hand: list[Party]) -> bool:
        for party in sorted(hand, key=self._merit, reverse=True):
            horde = Horde([*self.creatures, party[-1]])
            if horde.is_held_by(self.plan):
                # Until every piece is needed, each new creature must make one more of them needed.
                still_hold = [plan for plan in self.shortcuts if horde.is_held_by(plan)]
                if not still_hold or len(still_hold) < len(self.shortcuts):
                    self.shortcuts = still_hold
                    self._enlist(party)
                    return True
            else:
                self.refused.add(party)
        return False

    def _merit(self, party: Party) -> int:
        if party not in self.beaten:
            horde = Horde(party)
            self.beaten[party] = [index for index, rival in enumerate(self.rivals) if _gets_in(horde, rival)]
        return sum(self.worth[index] for index in self.beaten[party])

    def _enlist(self, party: Party) -> None:
        creature = party[-1]
        self.creatures.append(creature)
        self.traits.update([creature.kind, creature.pace, creature.quirk or PLAIN])
        self.prowlers_left -= not _gets_in(Horde(party), {})
        for index in self.beaten[party]:
            self.worth[index] //= 2


def shortcuts(plan: Pieces) -> list[Pieces]:
    """The plan less one piece, in every way."""
    return [without(plan, [tile]) for tile in plan]


def _gets_in(party: Horde, pieces: Pieces) -> bool:
    last = len(party.creatures) - 1
    return any(breach.who == last for breach in party.play(pieces, last))
