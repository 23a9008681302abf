"""Who is winning, by rules of thumb. The learnt estimate reads them too, so their arithmetic is portable."""

from collections import Counter
from dataclasses import dataclass
from functools import cache, cached_property
from math import fsum
from typing import NamedTuple

from threekeeps.core.portable_math import exp, log
from threekeeps.games.kingskeep.bots.second.decks import Spread, coming_hand, dealt, deck_of, paid
from threekeeps.games.kingskeep.rules.battle import Arrival, king_power, muster
from threekeeps.games.kingskeep.rules.cards import SINGLE_MERCENARY, King
from threekeeps.games.kingskeep.rules.edition import Edition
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
    reserve: float = 0.3  # The worth of wealth kept for a challenge, when the end is near.
    chest: float = 33  # The wealth in a Chest that a Spy can open.
    spy: float = 1.5  # The worth of a Spy, and of one more for each Chest.
    single: float = 0.15  # The worth of a Single Mercenary, beyond its strength.
    edge: float = 0.08  # What a point of worth does to the logarithm of the odds.
    wall: float = 18  # What the guards usually cost an army.
    rulers_wall: float = 20  # What they cost a challenger.
    plug: float = 2  # What they cost the first challenger more, whose gates the ruler knows.
    threat: float = 0.9  # How far a rival's chance of taking the throne at once is believed.


class Holding(NamedTuple):
    """What a seat has: the cards that it will draw ``first``, its other cards, and its wealth."""

    first: list[str]
    rest: list[str]
    wealth: float
    gained: str = ""
    """The card that this turn has added, if any."""

    def changed(self, wealth: float = 0, gained: str = "", lost: tuple[str, ...] = ()) -> "Holding":
        """A card is gained to, and lost from, the cards that are not about to be drawn."""
        rest = [*self.rest, gained] if gained else self.rest[:]
        for card in lost:
            rest.remove(card)
        return Holding(self.first, rest, self.wealth + wealth, gained)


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
        self._worths: dict[tuple[object, ...], float] = {}
        self.own = self.holdings[state.seat]
        self.rivals = [(state.seat + step) % state.players for step in range(1, state.players)]
        kings, throne = state.possible_kings(), state.throne
        usual = fsum([usual_strength(self.edition, king) for king in kings]) / len(kings)
        self.king = usual + throne.retinue - throne.weakness
        best = max(good_hand(self.edition, holding, weights) for holding in self.holdings)
        self.turns = weights.last_turns + weights.pace * max(0, self.king + weights.wall - best)

    def worth(self, holding: Holding) -> float:
        """The good hand that these cards will deal when the turns that are left have been spent well."""
        # Many actions leave the same holding.
        key = holding.wealth, len(holding.first), *holding.first, *holding.rest
        if key not in self._worths:
            self._worths[key] = self._worth(holding)
        return self._worths[key]

    def _worth(self, holding: Holding) -> float:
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
            opened = deck.chests * (1 - exp(-turns * deck.spies * hand * (hand - 1) / (size * size)))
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
            + weights.spy * min(deck.spies, 1 + deck.chests)
            + weights.single * deck.singles
        )

    def chance(self, holding: Holding, rivals_lose: float = 0) -> float:
        """The acting seat's chance to win if its turn leaves it this, and costs its rivals some worth."""
        odds = exp(self.weights.edge * (self.worth(holding) + rivals_lose))
        race, (crowned, mark) = odds / (odds + self._rivals_odds), self._threat
        if crowned < 0.01:
            return race
        overthrows = challenge(self.edition, holding).chance_to_beat(mark)
        return (1 - crowned) * race + crowned * overthrows * self._share_of_challenges

    @cached_property
    def family(self) -> str:
        """The one that the acting seat has spent most on, or "" before it has chosen."""
        spent: Counter[str] = Counter()
        for name in self.own.first + self.own.rest:
            if family := self.edition.cards[name].family:
                spent[family] += self.edition.cards[name].cost
        return max(sorted(spent), key=spent.__getitem__, default="")

    @cached_property
    def _share_of_challenges(self) -> float:
        """At a large table, others may overthrow a ruler first, or the next ruler in turn."""
        return exp(-0.7 * log(len(self.rivals)))

    @cached_property
    def _rivals_odds(self) -> float:
        return fsum([exp(self.weights.edge * self.worth(self.holdings[seat])) for seat in self.rivals])

    @cached_property
    def _threat(self) -> tuple[float, float]:
        """The chance that a rival takes the throne before our next turn, and what we would then face."""
        state, edition = self.state, self.edition
        routes = routes_by_roll(state.seniors, state.apprentices, muster(edition, ()), 0)
        mark, spared = self.king + fsum([route.cost for route in routes]) / len(routes) - 1, 1.0
        for seat in turns_before_the_next(state):
            first, rest, wealth, _ = self.holdings[seat]
            spared *= 1 - coming_hand(edition, first, rest, edition.figures.hand, wealth).chance_to_beat(mark)
        kings = [usual_strength(edition, king, challenged=True) for king in state.possible_kings()]
        usual = _rulers_mark(state, self.weights, fsum(kings) / len(kings), len(self.rivals))
        return self.weights.threat * (1 - spared), usual


def turns_before_the_next(state: State) -> list[int]:
    """The seats that act between this turn and the acting seat's next. With two players there may be none."""
    seat, token = state.seat, state.token
    seats: list[int] = []
    while True:
        seat = (seat + 1) % state.players
        if seat == token:
            seat = token = (token + 1) % state.players
        if seat == state.seat:
            return seats
        seats.append(seat)


def chance_as_ruler(state: State, seat: int, weights: Weights) -> float:
    """The chance that a seat, if crowned now, would outlast every challenger."""
    edition, players = state.edition, state.players
    rivals = [each % players for each in range(seat + 1, seat + players)]
    rivals = [rival for rival in rivals if not state.seats[rival].out and rival != state.ruler]
    king = usual_strength(edition, edition.kings[state.seats[seat].king], challenged=True)
    mark, holds = _rulers_mark(state, weights, king, len(rivals)), 1.0
    for place, rival in enumerate(rivals):
        attack = challenge(edition, holding_of(state, rival))
        holds *= 1 - attack.chance_to_beat(mark if place else mark + weights.plug)
        mark -= edition.figures.challenge_weakness
    return holds


def _rulers_mark(state: State, weights: Weights, king: float, rivals: int) -> float:
    figures = state.edition.figures
    return king + figures.retinue_with(rivals + 1) + figures.garrison_in(state.round) + weights.rulers_wall


def challenge(edition: Edition, holding: Holding) -> Spread:
    """The might of a challenge, with the extra cards that its wealth buys."""
    figures, (first, rest, wealth, _) = edition.figures, holding
    deck = deck_of(edition, first + rest, figures.hand)
    wealth += (figures.hand + 1) * deck.income / deck.size
    # Miners may or may not come, so the last extra card is bought only in part.
    cards = min(figures.extra_cards, max(0, wealth / figures.extra_card_cost - 0.4))
    return coming_hand(edition, first, rest, figures.hand + cards, wealth - cards * figures.extra_card_cost)


def usual_hand(edition: Edition, holding: Holding) -> Spread:
    hand = edition.figures.hand
    deck = deck_of(edition, holding.first + holding.rest, hand)
    bonus = fsum([paid(card, holding.wealth) for card in deck.paymasters])
    return dealt(hand, deck.size, deck.total + bonus, deck.squares)


def good_hand(edition: Edition, holding: Holding, weights: Weights) -> float:
    mean, deviation = usual_hand(edition, holding)
    return mean + weights.good_hand * deviation


@cache
def usual_strength(edition: Edition, king: King, *, challenged: bool = False) -> float:
    """His strength with his power, against a usual army."""
    army = muster(edition, [SINGLE_MERCENARY] * (6 if challenged else 4))._replace(strongest=14)
    return king.strength + king_power(king, Arrival(army, 0, 4, 4, 16, 0), 5) + king.without_singles / 4
