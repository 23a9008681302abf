"""How strong a hand some cards will deal, with every ability counted as the strength that it is worth."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import cache, lru_cache
from math import fsum, prod, sqrt
from operator import mul
from typing import NamedTuple

from threekeeps.core.portable_math import logistic
from threekeeps.games.kingskeep.rules.cards import CHEST, SINGLE_MERCENARY, SPY, Card
from threekeeps.games.kingskeep.rules.edition import Edition


class Deck(NamedTuple):
    """All the cards that a player owns. A card that draws another takes no room in ``size``."""

    size: int
    mights: Mapping[str, float]
    total: float
    squares: float
    """The sum of each card's might, squared."""
    paymasters: Sequence[Card]
    income: float
    singles: int
    spies: int
    chests: int


class Spread(NamedTuple):
    mean: float
    deviation: float

    def chance_to_beat(self, mark: float) -> float:
        """By a logistic curve. The 3 is for the dice, and for a King who is not known."""
        return logistic(1.7 * (self.mean - mark) / sqrt(self.deviation * self.deviation + 3 * 3))


@cache
def _lone_might(card: Card) -> float:
    """Its strength, with the abilities that need no other card, against a whole wall."""
    return (
        card.strength
        + 3.7 * card.shield
        + 2.8 * card.shots
        + 8 * card.volleys
        + 2.5 * card.rerolls
        + 2.2 * bool(card.apprentices_have)
        + 2 * bool(card.seniors_have)
        + 10 * card.heals
        + 0.87 * card.against_king
        + 3.5 * card.per_guard_felled
    )


def deck_of(edition: Edition, cards: Iterable[str], hand: int) -> Deck:
    return _deck(edition, tuple(sorted(cards)), hand)


@lru_cache(maxsize=8192)
def _deck(edition: Edition, names: tuple[str, ...], hand: int) -> Deck:
    counts = Counter(names)
    cards = [(edition.cards[name], copies) for name, copies in counts.items()]
    singles, single = counts[SINGLE_MERCENARY], edition.strengths[SINGLE_MERCENARY]
    size = max(hand, sum([copies for card, copies in cards if not card.draws]))
    beside = (hand - 1) / (size - 1)  # The chance that a given other card is in the same hand.
    answering = 0.75 * min(1, (size - hand) / hand)
    calls = {card.id: answering * min(card.calls, singles / 2) for card, _ in cards if card.calls}
    called = beside * fsum([counts[name] * each for name, each in calls.items()])
    singles_beside = min(singles, beside * singles + called)
    fighters_beside = beside * (sum([copies for card, copies in cards if card.strength]) - 1) + called
    no_single = prod([max(0, 1 - singles / (size - 2))] * (hand - 1))
    mights, total, squares, income = {}, 0.0, 0.0, 0.0
    for card, copies in cards:
        might = _lone_might(card)
        if card.strength:
            might += (
                card.per_single * singles_beside
                + card.per_other_fighter * fighters_beside
                + card.per_single_owned * singles
                + card.without_singles * no_single
                + single * calls.get(card.id, 0)
            )
        mights[card.id] = might
        total += copies * might
        squares += copies * might * might
        income += copies * (card.yields + card.plunder)
    paymasters = [card for card, copies in cards if card.wealth_per_point for _ in range(copies)]
    return Deck(size, mights, total, squares, paymasters, income, singles, counts[SPY], counts[CHEST])


def paid(card: Card, wealth: float) -> float:
    """What so much wealth adds to a Paymaster."""
    return min(card.most_from_wealth, max(0, wealth) / card.wealth_per_point)


def dealt(count: float, size: float, total: float, squares: float) -> Spread:
    """The might of ``count`` cards drawn from a pile."""
    if count >= size:
        return Spread(total, 0)
    variance = max(0, squares / size - total * total / (size * size))
    return Spread(count * total / size, sqrt(count * variance * (size - count) / max(1, size - 1)))


def coming_hand(edition: Edition, first: list[str], then: list[str], count: float, wealth: float) -> Spread:
    """The might of ``count`` cards drawn from one pile and, when that runs out, from another."""
    deck, cards = deck_of(edition, first + then, round(count)), edition.cards
    mights = deck.mights
    if deck.paymasters:
        mights = {**mights, **{card.id: mights[card.id] + paid(card, wealth) for card in deck.paymasters}}
    mean = variance = 0.0
    for pile in (first, then):
        if count > 0 and (each := [mights[name] for name in pile if not cards[name].draws]):
            part = dealt(count, len(each), fsum(each), fsum(map(mul, each, each)))
            mean, variance = mean + part.mean, variance + part.deviation * part.deviation
            count -= len(each)
    return Spread(mean, sqrt(variance))
