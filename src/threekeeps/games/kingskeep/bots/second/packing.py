"""Cards as integers, so that one ``sum`` adds up every figure of a hand, and one ``sort`` shuffles a deck."""

from collections.abc import Callable
from functools import cache
from math import fsum
from struct import Struct
from typing import NamedTuple

from threekeeps.core.chance import Chance
from threekeeps.games.kingskeep.rules.battle import Army, muster
from threekeeps.games.kingskeep.rules.cards import CHEST, SINGLE_MERCENARY, SPY, Card
from threekeeps.games.kingskeep.rules.edition import Edition
from threekeeps.games.kingskeep.rules.routes import routes_by_roll


class Totals(NamedTuple):
    """The figures of some cards. ``might`` is their strength, with what they save on a whole wall."""

    singles: int
    spies: int
    chests: int
    fighters: int
    printed: int
    might: int
    against_king: int
    per_single: int
    per_other_fighter: int
    per_single_owned: int
    without_singles: int
    calls: int
    paymasters: int
    plunder: int
    yields: int
    draws: int


_LAYOUT = Struct(f"<{len(Totals._fields)}H")
_TAG_BYTES = 8

IS_SINGLE, IS_SPY, IS_CHEST = 1, 1 << 16, 1 << 32
"""The bits that mark these cards."""


def totals(packed: int) -> Totals:
    """Of a card, or of a sum of cards."""
    return tuple.__new__(Totals, _LAYOUT.unpack_from(packed.to_bytes(_LAYOUT.size + _TAG_BYTES, "little")))


def order(luck: int) -> Callable[[int], int]:
    """A sort key that shuffles. With the same luck, the cards that two decks share come in the same order."""
    return (luck >> 2 | 1 << 29 | 1).__rmod__


def usual_toll(edition: Edition, seniors: int, apprentices: int, army: Army) -> float:
    routes = routes_by_roll(seniors, apprentices, army, edition.figures.sidesteps or 0)
    return fsum([route.cost for route in routes]) / len(routes)


@cache
def whole_toll(edition: Edition, army: Army) -> float:
    return usual_toll(edition, edition.senior.posts, edition.apprentice.posts, army)


@cache
def _figures(edition: Edition, card: Card) -> int:
    army, usual = muster(edition, [card.id]), whole_toll(edition, muster(edition, ()))
    toll = whole_toll(edition, army._replace(per_guard_felled=0))
    figures = Totals(
        singles=card.id == SINGLE_MERCENARY,
        spies=card.id == SPY,
        chests=card.id == CHEST,
        fighters=card.strength > 0,
        printed=card.strength,
        might=card.strength + round(usual - toll) + card.rerolls,
        against_king=card.against_king
        + round(toll - whole_toll(edition, army) + card.heals * (usual / 2 - 1)),
        per_single=card.per_single,
        per_other_fighter=card.per_other_fighter,
        per_single_owned=card.per_single_owned,
        without_singles=card.without_singles,
        calls=card.calls,
        paymasters=card.wealth_per_point > 0,
        plunder=card.plunder,
        yields=card.yields,
        draws=card.draws,
    )
    return int.from_bytes(_LAYOUT.pack(*figures), "little")


class Packer:
    """Gives every copy of a card its own integer: its figures, under a random tag."""

    def __init__(self, edition: Edition, chance: Chance) -> None:
        self._edition, self._chance = edition, chance
        self.cards: dict[int, Card] = {}

    def pack(self, names: list[str]) -> list[int]:
        packed = []
        for name in names:
            card, tag = self._edition.cards[name], self._chance.below(1 << 48)
            packed.append(tag << 8 * _LAYOUT.size | _figures(self._edition, card))
            self.cards[packed[-1]] = card
        return packed
