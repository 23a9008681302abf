"""Who is winning. The bots ask only ``Judge``, so a better estimate needs to replace only this module."""

from dataclasses import dataclass
from functools import cached_property
from math import exp, pow
from typing import NamedTuple

from threekeeps.games.kingskeep.bots.second.decks import Spread, coming_hand, dealt, deck_of, paid
from threekeeps.games.kingskeep.rules.battle import Arrival, king_power, muster
from threekeeps.games.kingskeep.rules.cards import SINGLE_MERCENARY, King
from threekeeps.games.kingskeep.rules.routes import routes_by_roll
from threekeeps.games.kingskeep.rules.state import State


@dataclass(frozen=True)
class Weights:
    """Found by self-play. Worth is measured in the strength of a good hand."""

    pace: float = 0.32  # The turns that it takes to add a point to a good hand.
    last_turns: float = 1.1  # The turns that are left once the best deck is ready.
    buying: float = 0.58  # The share of turns in which a card is bought.
    earnings: float = 2.4  # The wealth that a turn brings, apart from Miners.
    mining: float = 1.35  # What Miners will yield, against what they yield now.
    best_card: float = 20  # The might that ever more wealth would buy in one card.
    price: float = 10  # The wealth that buys 63% of that.
    good_hand: float = 1.3  # How far a good hand lies above the mean, in standard deviations.
    in_hand: float = 0.2  # The weight of the deck as it is, against the deck as it may become.
    reserve: float = 0.22  # The worth of wealth kept for a challenge, when the end is near.
    chest: float = 20  # The wealth in a Chest that a Spy can open.
    spy: float = 1.5  # The worth of having a Spy.
    single: float = 0.15  # The worth of a Single Mercenary, beyond its strength.
    edge: float = 0.08  # What a point of worth does to the logarithm of the odds.
    wall: float = 18  # What the guards usually cost an army.
    plug: float = 5  # What a ruler's guard moves add to that.
    threat: float = 0.9  # How far a rival's chance of taking the throne at once is believed.


class Holding(NamedTuple):
    """What a seat has: the cards that it will draw ``first``, its other cards, and its wealth."""

    first: list[str]
    rest: list[str]
    wealth: float

    def changed(self, wealth: float = 0, gained: str = "", lost: tuple[str, ...] = ()) -> "Holding":
        """A card is gained to, and lost from, the cards that are not about to be drawn."""
        rest = [*self.rest, gained] if gained else self.rest[:]
        for card in lost:
            rest.remove(card)
        return Holding(self.first, rest, self.wealth + wealth)


def holding_of(state: State, seat: int) -> Holding:
    """As the acting seat knows it. Its own hand is about to be discarded; a rival's is still to be played."""
    player = state.seats[seat]
    if seat == state.seat:
        return Holding(sorted(player.deck), player.hand + player.discard + state.played, player.wealth)
    return Holding(sorted(player.hand + player.deck), player.discard, player.wealth)


class Judge:
    """A position as the acting seat sees it, during its turn."""

    def __init__(self, state: State, weights: Weights) -> None:
        self.state, self.weights, self.edition = state, weights, state.edition
        self.holdings = [holding_of(state, seat) for seat in range(state.players)]
        self.own = self.holdings[state.seat]
        self.rivals = [(state.seat + step) % state.players for step in range(1, state.players)]
        kings, throne = state.possible_kings(), state.throne
        self._king = sum(map(self._usual_strength, kings)) / len(kings) + throne.retinue - throne.weakness
        best = max(self._good_hand(holding) for holding in self.holdings)
        self.turns = weights.last_turns + weights.pace * max(0, self._king + weights.wall - best)

    def worth(self, holding: Holding) -> float:
        """The good hand that these cards will deal when the turns that are left have been spent well."""
        weights, turns, figures = self.weights, self.turns, self.edition.figures
        deck, hand = deck_of(self.edition, holding.first + holding.rest, figures.hand), figures.hand
        size, total, squares = float(deck.size), deck.total, deck.squares
        income = weights.mining * hand * deck.income / size
        funds = holding.wealth + turns * (weights.earnings + income)
        for card in deck.paymasters:
            bonus = paid(card, holding.wealth + income + turns)
            total, squares = total + bonus, squares + bonus * (bonus + 2 * card.strength)
        now = dealt(hand, size, total, squares)
        if deck.chests and deck.spies:
            opened = deck.chests * (1 - exp(-turns * deck.spies * hand * (hand - 1) / size**2))
            funds, size = funds + opened * weights.chest, size - opened
        buys = weights.buying * turns
        might = weights.best_card * (1 - exp(-max(0, funds) / buys / weights.price))
        later = dealt(hand, size + buys, total + buys * might, squares + buys * might * might)
        return (
            (1 - weights.in_hand) * (later.mean + weights.good_hand * later.deviation)
            + weights.in_hand * (now.mean + weights.good_hand * now.deviation)
            + weights.reserve
            * min(holding.wealth, figures.extra_cards * figures.extra_card_cost)
            * weights.last_turns
            / turns
            + weights.spy * bool(deck.spies)
            + weights.single * deck.singles
        )

    def chance(self, holding: Holding, rivals_lose: float = 0) -> float:
        """The acting seat's chance to win if its turn leaves it this, and costs its rivals some worth."""
        odds = exp(self.weights.edge * (self.worth(holding) + rivals_lose))
        race, (crowned, mark) = odds / (odds + self._rivals_odds), self._threat
        if crowned < 0.01:
            return race
        overthrows = self._challenge(holding).chance_to_beat(mark)
        return (1 - crowned) * race + crowned * overthrows / pow(len(self.rivals), 0.7)

    def chance_as_ruler(self, margin: float) -> float:
        """The chance that the acting seat, crowned now by this margin, would outlast every challenger."""
        king = self.edition.kings[self.state.seats[self.state.seat].king]
        mark, holds = self._rulers_mark(self._usual_strength(king, challenge=True), margin), 1.0
        mark += self.weights.plug
        for seat in self.rivals:
            holds *= 1 - self._challenge(self.holdings[seat]).chance_to_beat(mark)
            mark -= self.edition.figures.challenge_weakness
        return holds

    @cached_property
    def _rivals_odds(self) -> float:
        return sum(exp(self.weights.edge * self.worth(self.holdings[seat])) for seat in self.rivals)

    @cached_property
    def _threat(self) -> tuple[float, float]:
        """The chance that a rival's next hand takes the throne, and what a challenger would then face."""
        state, edition = self.state, self.edition
        routes = routes_by_roll(state.seniors, state.apprentices, muster(edition, ()), 0)
        mark, spared = self._king + sum([route.cost for route in routes]) / len(routes) - 1, 1.0
        for seat in self.rivals:
            first, rest, wealth = self.holdings[seat]
            spared *= 1 - coming_hand(edition, first, rest, edition.figures.hand, wealth).chance_to_beat(mark)
        kings = [self._usual_strength(king, challenge=True) for king in state.possible_kings()]
        return min(1, self.weights.threat * (1 - spared)), self._rulers_mark(sum(kings) / len(kings), 6)

    def _rulers_mark(self, king: float, margin: float) -> float:
        figures = self.edition.figures
        return (
            king + figures.per_challenger * len(self.rivals) + figures.garrison * margin + self.weights.wall
        )

    def _challenge(self, holding: Holding) -> Spread:
        figures, (first, rest, wealth) = self.edition.figures, holding
        deck = deck_of(self.edition, first + rest, figures.hand)
        wealth += (figures.hand + 1) * deck.income / deck.size
        # Miners may or may not come, so the last extra card is bought only in part.
        cards = min(figures.extra_cards, max(0, wealth / figures.extra_card_cost - 0.4))
        left = wealth - cards * figures.extra_card_cost
        fewer, more = (
            coming_hand(self.edition, first, rest, figures.hand + int(cards) + one, left) for one in (0, 1)
        )
        return Spread(fewer.mean + cards % 1 * (more.mean - fewer.mean), fewer.deviation)

    def _good_hand(self, holding: Holding) -> float:
        hand = self.edition.figures.hand
        deck = deck_of(self.edition, holding.first + holding.rest, hand)
        bonus = sum([paid(card, holding.wealth) for card in deck.paymasters])
        spread = dealt(hand, deck.size, deck.total + bonus, deck.squares)
        return spread.mean + self.weights.good_hand * spread.deviation

    def _usual_strength(self, king: King, *, challenge: bool = False) -> float:
        """His strength with his power, against a usual army."""
        army = muster(self.edition, [SINGLE_MERCENARY] * (6 if challenge else 4))._replace(strongest=14)
        return king.strength + king_power(king, Arrival(army, 0, 4, 4, 16, 0), 5) + king.without_singles / 4
