"""What a deck is worth: the strength of the hands it will deal once its wealth has been spent."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from math import exp
from typing import NamedTuple

from threekeeps.games.kingskeep.rules.cards import CHEST, SPY, Card
from threekeeps.games.kingskeep.rules.edition import Edition, Figures
from threekeeps.games.kingskeep.rules.state import State


@dataclass(frozen=True)
class Style:
    """The weights of a plan, tuned by self-play on edition 1."""

    goal: float = 28  # The mean strength of hand at which a deck is ready.
    turns: float = 17  # The turns of income that a first deck may count on.
    last_turns: float = 1.5  # The same for a deck that is ready.
    mining: float = 3.5  # What Miners will yield, against what they yield now: decks get thinner.
    cash: float = 0.05  # The worth of wealth in hand, for retreats and extra cards.
    in_hand: float = 0.1  # The weight of the deck as it is, against the deck as it may become.
    thrift: float = 0.55  # The strength that one unspent wealth is taken to be.
    recruit: float = 11  # The strength of the cards that it will buy.
    chest: float = 13  # The wealth in a Chest that a Spy can open.
    throne: float = 40  # The worth of the throne, as strength of hand.
    patience: float = 0.2  # The share of a fair chance that it keeps by leaving the throne alone.
    plug: float = 7  # What a new ruler's guard moves add to the cost of the way in.
    loot: float = 0.4  # The wealth that an attack wins for each point of strength.
    gap: float = 0.006  # The harm of the gap that a failed attack leaves, for each point of strength.
    lead: float = 0.005  # How much of that a lead over the best rival takes away.
    spy: float = 1.5  # The worth of having a Spy.


class Deck(NamedTuple):
    """The totals of all the cards that a player owns."""

    size: float
    strength: float
    income: int
    spies: int
    chests: int

    def changed(self, other: "Deck", sign: int = 1) -> "Deck":
        return Deck(
            self[0] + sign * other[0],
            self[1] + sign * other[1],
            self[2] + sign * other[2],
            self[3] + sign * other[3],
            self[4] + sign * other[4],
        )

    def hand(self, figures: Figures) -> float:
        return figures.hand * self.strength / max(figures.hand, self.size)

    def challenge(self, figures: Figures, wealth: int) -> float:
        """The mean strength of a challenge, with the extra cards that this wealth and the Miners will buy."""
        size = max(figures.hand, self.size)
        extra = min(
            figures.extra_cards, (wealth + figures.hand * self.income / size) // figures.extra_card_cost
        )
        return self.strength * min(1, (figures.hand + extra) / size)


def might(card: Card) -> float:
    """A card's strength with its abilities, as they count in a usual attack."""
    return (
        card.strength
        + 2.5 * card.per_other_fighter
        + 1.1 * card.shield
        + 0.9 * card.against_king
        + 1.3 * card.shots
        + 2 * card.rerolls
        + 1.3 * bool(card.apprentices_have)
        + 1 * bool(card.seniors_have)
        + 0.5 * card.free_retreat
    )


@cache
def parts(edition: Edition) -> dict[str, Deck]:
    """Each card as a deck of one."""
    return {
        card.id: Deck(1, might(card), card.yields, card.id == SPY, card.id == CHEST)
        for card in edition.cards.values()
    }


def deck_of(edition: Edition, cards: Iterable[str]) -> Deck:
    rows = map(parts(edition).__getitem__, cards)
    return Deck(*map(sum, zip(Deck(0, 0, 0, 0, 0), *rows, strict=True)))


def collection(state: State, seat: int) -> Deck:
    return deck_of(state.edition, state.owned(seat))


def turns_left(style: Style, best_hand: float) -> float:
    return style.last_turns + style.turns * max(0, 1 - best_hand / style.goal)


def worth(style: Style, figures: Figures, deck: Deck, wealth: float, turns: float) -> float:
    """The mean hand that the deck will deal once the wealth of so many more turns has bought fighters."""
    size, strength, income, spies, chests = deck
    savings = style.cash * min(wealth, figures.extra_cards * figures.extra_card_cost) / turns
    wealth += style.mining * turns * figures.hand * income / max(figures.hand, size)
    if chests and spies:
        meetings = turns * spies * figures.hand * (figures.hand - 1) / max(figures.hand, size) ** 2
        opened = chests * (1 - exp(-style.mining * meetings))
        wealth += opened * style.chest
        size -= opened
    bought = min(wealth * style.thrift, turns * style.recruit)
    hand = figures.hand * (strength + bought) / max(figures.hand, size + bought / style.recruit)
    now = figures.hand * strength / max(figures.hand, size)
    return hand + style.in_hand * (now - hand) + savings + (style.spy if spies else 0)
