"""The normal bot: it builds a sound deck, in one family by choice, and strikes as soon as it can win."""

from collections import Counter

from threekeeps.games.kingskeep.bots.base import KeepBot, Legal
from threekeeps.games.kingskeep.bots.second.decks import paid
from threekeeps.games.kingskeep.bots.second.judgement import Holding, Judge, Weights
from threekeeps.games.kingskeep.bots.second.march import march
from threekeeps.games.kingskeep.bots.second.odds import odds_of
from threekeeps.games.kingskeep.bots.second.posting import post_guard
from threekeeps.games.kingskeep.bots.second.turns import after, after_a_failed_attack, after_seeing
from threekeeps.games.kingskeep.rules.actions import (
    ATTACK,
    CLEAR_GROUP,
    DECLINE,
    DRAW_CARD,
    OPEN_CHEST,
    KeepAction,
)
from threekeeps.games.kingskeep.rules.cards import Card
from threekeeps.games.kingskeep.view.position import KeepPosition

_THRONE = 12  # Its worth, in strength of hand.


class NormalBot(KeepBot):
    """It pays no heed to what its rivals hold, want or threaten."""

    weights = Weights(reserve=0)
    posts_tried = 4
    extra_cards: float = 2  # The most that it buys for a challenge.
    loyalty = 1.5  # What a card of its own family is worth beyond its strength.
    whim = 4.0  # How far apart two actions may be in worth, and either still be chosen.

    def decide(self, state: KeepPosition, legal: Legal) -> KeepAction:
        if OPEN_CHEST in legal:
            return OPEN_CHEST
        if state.phase == "turn":
            return self.take_turn(state, legal)
        if state.phase == "challenge":
            if (
                DRAW_CARD in legal
                and state.extra_cards < self.extra_cards
                and _a_card_is_worth_its_price(state)
            ):
                return DRAW_CARD
            # Even a hopeless attack weakens the King, and every overthrow brings another chance.
            return ATTACK if ATTACK in legal else DECLINE
        if state.phase in ("gift", "retreat"):
            judge = Judge(state, self.weights)
            return max(legal, key=lambda action: judge.worth(after(judge, action)))
        return self.march(state, legal) if state.attack else self.post_guard(state, legal)

    def take_turn(self, state: KeepPosition, legal: Legal) -> KeepAction:
        judge = Judge(state, self.weights)
        values = self.values(judge, [action for action in legal if action is not CLEAR_GROUP])
        best = max(values, key=values.__getitem__)
        if CLEAR_GROUP in legal:
            otherwise = max(value for action, value in values.items() if action.slot < 0)
            if self.value_of_a_new_group(judge, otherwise) > values[best]:
                return CLEAR_GROUP
        return best

    def value(self, judge: Judge, holding: Holding) -> float:
        return judge.worth(holding)

    def values(self, judge: Judge, legal: Legal) -> dict[KeepAction, float]:
        state, cards = judge.state, self.edition.cards
        spent: Counter[str] = Counter()
        for card in state.owned(state.seat):
            spent[cards[card].family or ""] += cards[card].cost
        family = max(sorted(spent.keys() - {""}), key=spent.__getitem__, default="")
        values = {action: judge.worth(after(judge, action)) for action in legal if action is not ATTACK}
        for action in values:
            if action.type == "bribe" and cards[state.group[action.slot]].family == family:
                values[action] += self.loyalty
        if ATTACK in legal:
            army = state.army_in_hand(state.seat)
            odds = odds_of(state, army, 0)
            values[ATTACK] = self.value_of_failing(judge, odds.arrives) + odds.wins * _THRONE
        return {
            action: value + self.whim * (self.chance.fraction() - 0.5) for action, value in values.items()
        }

    def value_of_failing(self, judge: Judge, arrives: float) -> float:
        unhurt, hurt = after_a_failed_attack(judge, judge.state.army_in_hand(judge.state.seat))
        return arrives * self.value(judge, unhurt) + (1 - arrives) * self.value(judge, hurt)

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
                none_so_good = (worse / stock.total()) ** slots
                mean += (none_yet - none_so_good) * offer
                none_yet = none_so_good
        return mean + none_yet * otherwise

    def march(self, state: KeepPosition, legal: Legal) -> KeepAction:
        return march(state, legal)

    def post_guard(self, state: KeepPosition, legal: Legal) -> KeepAction:
        """On Patrol, the seat with the best deck opens a way in, and any other closes one."""
        hinder = True
        if state.ruler is None:
            judge = Judge(state, self.weights)
            hinder = max(judge.holdings, key=judge.worth) is not judge.own
        return post_guard(state, legal, self.chance, tries=self.posts_tried, hinder=hinder)


def _a_card_is_worth_its_price(state: KeepPosition) -> bool:
    """Paying for it weakens the Paymasters in hand."""
    player, edition = state.seats[state.seat], state.edition
    pile = player.deck or player.discard
    paymasters = [card for name in player.hand if (card := edition.cards[name]).wealth_per_point]
    left = player.wealth - edition.figures.extra_card_cost
    loss = sum(paid(card, player.wealth) - paid(card, left) for card in paymasters)
    return loss <= sum(edition.strengths[card] for card in pile) / len(pile)
