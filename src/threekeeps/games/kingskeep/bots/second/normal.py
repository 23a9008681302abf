"""The normal bot: it builds a sound deck round one family, and strikes as soon as it can win."""

from collections import Counter

from threekeeps.core.portable_math import power
from threekeeps.games.kingskeep.bots.base import KeepBot, Legal
from threekeeps.games.kingskeep.bots.second.decks import paid
from threekeeps.games.kingskeep.bots.second.judgement import Holding, Judge, Weights
from threekeeps.games.kingskeep.bots.second.march import march
from threekeeps.games.kingskeep.bots.second.odds import odds_of
from threekeeps.games.kingskeep.bots.second.posting import fortify, patrol
from threekeeps.games.kingskeep.bots.second.turns import after, after_a_failed_attack, after_seeing
from threekeeps.games.kingskeep.rules.actions import (
    ATTACK,
    CLEAR_GROUP,
    DECLINE,
    DRAW_CARD,
    OPEN_CHEST,
    KeepAction,
)
from threekeeps.games.kingskeep.rules.battle import muster
from threekeeps.games.kingskeep.rules.cards import Card
from threekeeps.games.kingskeep.view.position import KeepPosition

_THRONE = 12  # Its worth, in strength of hand.


class NormalBot(KeepBot):
    """It minds its own deck and purse, and never asks whether it could hold the throne."""

    weights = Weights(reserve=0.4)
    sidesteps_foreseen = 0  # By a challenger, when it posts guards.
    loyalty = 4.25  # What a card of its own family is worth beyond its strength.

    def decide(self, state: KeepPosition, legal: Legal) -> KeepAction:
        if OPEN_CHEST in legal:
            return OPEN_CHEST
        if state.phase == "turn":
            return self.take_turn(state, legal)
        if state.phase == "challenge":
            if DRAW_CARD in legal and _a_card_is_worth_its_price(state):
                return DRAW_CARD
            # Even a hopeless attack weakens the King, and every overthrow brings another chance.
            return ATTACK if ATTACK in legal else DECLINE
        if state.phase in ("gift", "retreat"):
            judge = Judge(state, self.weights)
            return max(legal, key=lambda action: judge.worth(after(judge, action)))
        return self.march(state, legal) if state.attack else self.post_guard(state, legal)

    def take_turn(self, state: KeepPosition, legal: Legal) -> KeepAction:
        values = self.every_value(Judge(state, self.weights), legal)
        return max(values, key=values.__getitem__)

    def every_value(self, judge: Judge, legal: Legal) -> dict[KeepAction, float]:
        values = self.values(judge, [action for action in legal if action is not CLEAR_GROUP])
        if CLEAR_GROUP in legal:
            otherwise = max(value for action, value in values.items() if action.slot < 0)
            values[CLEAR_GROUP] = self.value_of_a_new_group(judge, otherwise)
        return values

    def value(self, judge: Judge, holding: Holding) -> float:
        loyal = holding.gained and self.edition.cards[holding.gained].family == judge.family
        return judge.worth(holding) + (self.loyalty if loyal else 0)

    def values(self, judge: Judge, legal: Legal) -> dict[KeepAction, float]:
        state = judge.state
        values = {action: self.value(judge, after(judge, action)) for action in legal if action is not ATTACK}
        if ATTACK in legal:
            army = state.army_in_hand(state.seat)
            odds = odds_of(state, army, 0)
            unhurt, hurt = map(judge.worth, after_a_failed_attack(judge, army))
            values[ATTACK] = odds.arrives * unhurt + (1 - odds.arrives) * hurt + odds.wins * _THRONE
        return values

    def ways_to_use(self, judge: Judge, card: Card) -> list[Holding]:
        return after_seeing(judge, card)

    def value_of_a_new_group(self, judge: Judge, otherwise: float) -> float:
        """The mean value of the best thing to do once a Spy has cleared the group."""
        state, slots = judge.state, self.edition.figures.group
        stock = Counter(state.pile if len(state.pile) >= slots else state.pile + state.under + state.group)
        offers = [
            (max([self.value(judge, way) for way in ways]), name)
            for name in stock
            if (ways := self.ways_to_use(judge, self.edition.cards[name]))
        ]
        mean, none_yet, worse = 0.0, 1.0, stock.total()
        for offer, name in sorted(offers, reverse=True):
            if offer > otherwise:
                worse -= stock[name]
                none_so_good = power(worse / stock.total(), slots)
                mean += (none_yet - none_so_good) * offer
                none_yet = none_so_good
        return mean + none_yet * otherwise

    def march(self, state: KeepPosition, legal: Legal) -> KeepAction:
        return march(state, legal)

    def post_guard(self, state: KeepPosition, legal: Legal) -> KeepAction:
        """On Patrol, the seat with the best deck opens a way in, and any other closes one."""
        if state.ruler is not None:
            return fortify(state, legal, muster(self.edition, ()), self.sidesteps_foreseen)
        judge = Judge(state, self.weights)
        return patrol(state, legal, hinder=max(judge.holdings, key=judge.worth) is not judge.own)


def _a_card_is_worth_its_price(state: KeepPosition) -> bool:
    """Paying for it weakens the Paymasters in hand."""
    player, edition = state.seats[state.seat], state.edition
    pile = player.deck or player.discard
    paymasters = [card for name in player.hand if (card := edition.cards[name]).wealth_per_point]
    left = player.wealth - edition.figures.extra_card_cost
    loss = sum(paid(card, player.wealth) - paid(card, left) for card in paymasters)
    return loss <= sum(edition.strengths[card] for card in pile) / len(pile)
