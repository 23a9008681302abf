"""The arithmetic of an attack, as pure functions that the rules, the previews and the bots share."""

from collections.abc import Iterable
from functools import lru_cache
from operator import attrgetter
from typing import NamedTuple

from threekeeps.games.kingskeep.rules.board import INWARD, SIDEWAYS, SIGHT
from threekeeps.games.kingskeep.rules.cards import SINGLE_MERCENARY, Card, King
from threekeeps.games.kingskeep.rules.edition import Edition


class Army(NamedTuple):
    """Some fighters, with their abilities added up.

    ``apprentice``, ``senior_odd`` and ``senior_even`` are the strengths that guards have against them.
    """

    cards: tuple[str, ...]
    strength: int
    strongest: int
    apprentice: int
    senior_odd: int
    senior_even: int
    shield: int
    shots: int
    volleys: int
    rerolls: int
    plunder: int
    free_retreat: bool
    heals: bool
    against_king: int
    per_guard_felled: int
    calls: int
    counts_owner: bool
    """Some card's strength depends on its owner's wealth or other cards."""


class Arrival(NamedTuple):
    """An army at the throne: the ``strength`` it has left, and all else that a King's power may count."""

    army: Army
    strength: int
    wins: int
    felled: int
    seniors: int
    wealth: int


class Forecast(NamedTuple):
    """A battle before its roll. The strength left is None where the army would lose."""

    guards: int
    odd: int
    even: int
    left_odd: int | None
    left_even: int | None


def muster(edition: Edition, hand: Iterable[str], bonus: int = 0, wealth: int = 0, singles: int = 0) -> Army:
    """The army that a hand makes, with a ``bonus`` from treasure.

    Its owner holds so much ``wealth``, and has so many Single Mercenaries in all.
    """
    army, counting = _army(edition, tuple(sorted(filter(edition.strengths.__getitem__, hand))))
    for card in counting:
        bonus += bonus_from_owner(card, wealth, singles)
    return army._replace(strength=army.strength + bonus) if bonus else army


def bonus_from_army(card: Card, fighters: tuple[str, ...]) -> int:
    singles = fighters.count(SINGLE_MERCENARY)
    return card.per_other_fighter * (len(fighters) - 1) + (
        card.per_single * singles if singles else card.without_singles
    )


def bonus_from_owner(card: Card, wealth: int, singles: int) -> int:
    paid = min(card.most_from_wealth, wealth // card.wealth_per_point) if card.wealth_per_point else 0
    return paid + card.per_single_owned * singles


_ABILITIES = attrgetter(
    *("shield", "shots", "volleys", "rerolls", "plunder"),
    *("free_retreat", "heals", "against_king", "per_guard_felled", "calls"),
)


@lru_cache(maxsize=8192)
def _army(edition: Edition, fighters: tuple[str, ...]) -> tuple[Army, list[Card]]:
    """The army, and those of its cards whose strength also depends on their owner."""
    cards = [edition.cards[fighter] for fighter in fighters]
    senior = min([card.seniors_have for card in cards if card.seniors_have], default=0)
    apprentice = min([card.apprentices_have for card in cards if card.apprentices_have], default=0)
    counting = [card for card in cards if card.wealth_per_point or card.per_single_owned]
    shield, shots, volleys, rerolls, plunder, free_retreat, heals, against_king, per_guard_felled, calls = (
        map(sum, zip((0,) * 10, *map(_ABILITIES, cards), strict=True))
    )
    army = Army(
        cards=fighters,
        strength=sum([card.strength + bonus_from_army(card, fighters) for card in cards]),
        strongest=max([card.strength for card in cards], default=0),
        apprentice=apprentice or edition.apprentice.odd,
        senior_odd=senior or edition.senior.odd,
        senior_even=senior or edition.senior.even,
        shield=shield,
        shots=shots,
        volleys=volleys,
        rerolls=rerolls,
        plunder=plunder,
        free_retreat=bool(free_retreat),
        heals=bool(heals),
        against_king=against_king,
        per_guard_felled=per_guard_felled,
        calls=calls,
        counts_owner=bool(counting),
    )
    return army, counting


def guard_totals(army: Army, seniors: int, apprentices: int) -> tuple[int, int]:
    """The summed strength of so many guards against this army, on an odd and on an even roll."""
    blue = apprentices * army.apprentice
    return blue + seniors * army.senior_odd, blue + seniors * army.senior_even


def strength_left(army: Army, strength: int, total: int) -> int | None:
    """What is left of ``strength`` after a battle, or None if the army must retreat."""
    return strength - max(0, total - army.shield) if strength > total else None


def forecast(army: Army, strength: int, seniors: int, apprentices: int, space: int) -> Forecast:
    """The battle on a space, given the masks of the guards. With no ``guards`` there is none."""
    red, blue = seniors & SIGHT[space], apprentices & SIGHT[space]
    odd, even = guard_totals(army, red.bit_count(), blue.bit_count())
    left = strength_left(army, strength, odd), strength_left(army, strength, even)
    return Forecast(red | blue, odd, even, *left)


def steps(space: int, blocked: int) -> int:
    """Where an army may step, if the spaces in ``blocked`` are guarded or already entered."""
    return (INWARD[space] | SIDEWAYS[space]) & ~blocked


def king_power(king: King, arrival: Arrival, roll: int) -> int:
    """What his own ability adds. The ``roll`` matters only to a King who rolls."""
    army = arrival.army
    singles = army.cards.count(SINGLE_MERCENARY)
    power = king.per_fighter * len(army.cards) + (
        king.per_single * singles if singles else king.without_singles
    )
    if king.seniors_per_point:
        power += arrival.seniors // king.seniors_per_point
    if arrival.wins <= king.rested_up_to:
        power += king.rested
    if king.half_of_strongest:
        power += army.strongest // 2
    if arrival.wealth < king.price:
        power += king.greed
    if king.adds_roll:
        power += roll
    return power if roll % 2 else power + king.on_even_roll


def weakness_counted(king: King, weakness: int) -> int:
    return min(weakness, king.weakness_cap or weakness)


def healed(arrival: Arrival) -> int:
    return max(0, arrival.army.strength - arrival.strength) // 2 if arrival.army.heals else 0


def strength_against(king: King, arrival: Arrival) -> int:
    army = arrival.army
    bonus = 0 if king.wary_of else army.against_king + army.per_guard_felled * arrival.felled
    return arrival.strength + healed(arrival) + bonus


class Throne(NamedTuple):
    """What counts for or against whichever King sits on it."""

    retinue: int
    garrison: int
    weakness: int


def king_strength(king: King, throne: Throne, arrival: Arrival, roll: int) -> int:
    """What the army must beat."""
    own = king.strength + king_power(king, arrival, roll)
    return own + throne.retinue + throne.garrison - weakness_counted(king, throne.weakness)
