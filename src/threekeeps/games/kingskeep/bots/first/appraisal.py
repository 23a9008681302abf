"""What each use of a turn is worth."""

from collections.abc import Sequence

from threekeeps.games.kingskeep.bots.first.decks import Style, collection, parts, turns_left, worth
from threekeeps.games.kingskeep.bots.first.odds import (
    chance_of_margin,
    losses_by_roll,
    throne_chance,
    usual_strength,
    with_rerolls,
)
from threekeeps.games.kingskeep.rules.actions import ATTACK, CLEAR_GROUP, PAY, KeepAction
from threekeeps.games.kingskeep.rules.battle import muster
from threekeeps.games.kingskeep.rules.state import State

_LAST_PATIENT_ROUND = 22
_NOT_WORTH_A_SPY = 0.1  # The least gain for which the group is cleared.
_SMALLEST_ARMY = 7
_HAND_SPREAD = 4.5  # How far a challenge usually falls from its mean strength.


class Appraisal:
    """The worth of each thing that the acting seat might do with its turn, as strength of hand."""

    def __init__(self, state: State, style: Style) -> None:
        self.state, self.style = state, style
        self.figures = state.edition.figures
        self.parts = parts(state.edition)
        self.wealth = state.seats[state.seat].wealth
        self.decks = decks = [collection(state, seat) for seat in range(state.players)]
        self.deck = decks[state.seat]
        rival = max(deck.hand(self.figures) for seat, deck in enumerate(decks) if seat != state.seat)
        self.lead = self.deck.hand(self.figures) - rival
        # Patience runs out, so that no game stalls: a tired bot wears the King down, whoever may profit.
        self.patience = min(1, (_LAST_PATIENT_ROUND - state.round) / 8)
        self.turns = turns_left(style, max(rival, self.deck.hand(self.figures)))

    def after(self, wealth: float, card: str = "", copies: int = 1) -> float:
        """The worth of the deck with this much more wealth, and so many more ``copies`` of a card."""
        deck = self.deck.changed(self.parts[card], copies) if card else self.deck
        return worth(self.style, self.figures, deck, self.wealth + wealth, self.turns)

    def of(self, action: KeepAction) -> float:
        cards = self.state.edition.cards
        if action.slot >= 0:
            card = cards[self.state.group[action.slot]]
            if action.type == "kill":
                return self.after(card.wealth)
            return self.after(-card.cost if action.type == "bribe" else 0, card.id)
        if action.card:
            return self.after(cards[action.card].wealth if action.type == "commit" else 0, action.card, -1)
        if action is ATTACK:
            return self.of_attack()
        return self.after(-self.figures.retreat_cost if action is PAY else 0)

    def of_all(self, legal: Sequence[KeepAction]) -> dict[KeepAction, float]:
        worths = {action: self.of(action) for action in legal if action is not CLEAR_GROUP}
        if CLEAR_GROUP in legal:
            otherwise = max(each for action, each in worths.items() if action.slot < 0)
            worths[CLEAR_GROUP] = self.of_new_group(otherwise) - _NOT_WORTH_A_SPY
        return worths

    def of_attack(self) -> float:
        """The loot, less the likely retreat and the gap left for rivals, plus the chance of the throne."""
        state, style = self.state, self.style
        army = muster(state.edition, state.seats[state.seat].hand, state.bonus)
        if army.strength < _SMALLEST_ARMY:
            return 0
        loot = style.loot * army.strength
        losses = losses_by_roll(state, army)
        arrives = with_rerolls([army.strength > loss + army.shield for loss in losses], army.rerolls)
        unhurt = hurt = self.after(min(loot, 1 + style.loot * sum(losses) / len(losses)))
        if not army.free_retreat:
            hurt = self.after(loot, min(army.cards, key=lambda card: self.parts[card].strength), -1)
            if self.wealth + loot >= self.figures.retreat_cost:
                hurt = max(hurt, self.after(loot - self.figures.retreat_cost))
        chance = throne_chance(state, army) if arrives else 0
        gap = (style.gap * self.patience - style.lead * self.lead * max(0, self.patience)) * army.strength
        throne = self.of_throne() if chance > 0.01 else 0
        return arrives * unhurt + (1 - arrives) * hurt + chance * throne - (1 - chance) * gap

    def of_throne(self) -> float:
        """The throne is worth having only if it can be held."""
        style = self.style
        return style.throne * (self.chance_to_hold() - style.patience * self.patience / self.state.players)

    def chance_to_hold(self) -> float:
        """The chance that the acting seat, crowned now, would outlast every challenger."""
        state, style = self.state, self.style
        losses = losses_by_roll(state, muster(state.edition, ()))
        king = state.edition.kings[state.seats[state.seat].king]
        mark = usual_strength(king) + sum(losses) / len(losses) + style.plug
        holds = 1.0
        for step in range(1, state.players):
            seat = (state.seat + step) % state.players
            strength = self.decks[seat].challenge(self.figures, state.seats[seat].wealth)
            holds *= 1 - chance_of_margin(strength - mark, _HAND_SPREAD)
            mark -= state.edition.figures.challenge_weakness
        return holds

    def of_new_group(self, otherwise: float) -> float:
        """The mean worth of the best thing to do once a Spy has cleared the group."""
        state, slots = self.state, self.figures.group
        stock = state.pile if len(state.pile) >= slots else state.pile + state.under + state.group
        cards = (state.edition.cards[card] for card in sorted(set(stock)))
        offers = [(self.after(-card.cost, card.id), card.id) for card in cards if card.cost <= self.wealth]
        mean, none_yet, worse = 0.0, 1.0, len(stock)
        for offer, card in sorted(offers, reverse=True):
            if offer > otherwise:
                worse -= stock.count(card)
                none_so_good = (worse / len(stock)) ** slots
                mean += (none_yet - none_so_good) * offer
                none_yet = none_so_good
        return mean + none_yet * otherwise
