"""The normal bot: rules of thumb for every choice."""

from collections.abc import Sequence

from threekeeps.core.bots import Bot
from threekeeps.core.position import Json
from threekeeps.games.kingskeep.actions import (
    ACTIONS,
    ATTACK,
    CLEAR_GROUP,
    DECLINE,
    DRAW_CARD,
    OPEN_CHEST,
    PAY,
    REROLL,
    KeepAction,
)
from threekeeps.games.kingskeep.battle import forecast, muster
from threekeeps.games.kingskeep.bots.decks import Style, collection, parts, turns_left, worth
from threekeeps.games.kingskeep.bots.march import Plan, best_line, point_in
from threekeeps.games.kingskeep.bots.odds import (
    chance_of_margin,
    losses_by_roll,
    throne_chance,
    usual_strength,
    with_rerolls,
)
from threekeeps.games.kingskeep.bots.posting import openness, post_guard
from threekeeps.games.kingskeep.editions import CHALLENGE_WEAKNESS, GROUP_SIZE, RETREAT_COST
from threekeeps.games.kingskeep.position import KeepPosition
from threekeeps.games.kingskeep.sample import sample
from threekeeps.games.kingskeep.siege import under_way
from threekeeps.games.kingskeep.state import State

_LAST_PATIENT_ROUND = 22

Legal = Sequence[KeepAction]


class Appraisal:
    """The worth of each thing that the acting seat might do with its turn, as strength of hand."""

    def __init__(self, state: State, style: Style) -> None:
        self.state, self.style = state, style
        self.parts = parts(state.edition)
        self.wealth = state.seats[state.seat].wealth
        self.decks = decks = [collection(state, seat) for seat in range(state.players)]
        self.deck = decks[state.seat]
        rival = max(deck.hand for seat, deck in enumerate(decks) if seat != state.seat)
        self.lead = self.deck.hand - rival
        # Patience runs out, so that no game stalls: a tired bot wears the King down, whoever may profit.
        self.patience = min(1, (_LAST_PATIENT_ROUND - state.round) / 8)
        self.turns = turns_left(style, max(rival, self.deck.hand))

    def after(self, wealth: float, card: str = "", copies: int = 1) -> float:
        deck = self.deck.changed(self.parts[card], copies) if card else self.deck
        return worth(self.style, deck, self.wealth + wealth, self.turns)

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
        return self.after(-RETREAT_COST if action is PAY else 0)

    def of_attack(self) -> float:
        state, style = self.state, self.style
        army = muster(state.edition, state.seats[state.seat].hand, state.bonus)
        if army.strength < 7:
            return 0
        loot = style.loot * army.strength
        losses = losses_by_roll(state, army)
        arrives = with_rerolls([army.strength > loss + army.shield for loss in losses], army.rerolls)
        unhurt = hurt = self.after(min(loot, 1 + style.loot * sum(losses) / len(losses)))
        if not army.free_retreat:
            hurt = self.after(loot, min(army.cards, key=lambda card: self.parts[card].strength), -1)
            if self.wealth + loot >= RETREAT_COST:
                hurt = max(hurt, self.after(loot - RETREAT_COST))
        chance = throne_chance(state, army) if arrives else 0
        gap = (style.gap * self.patience - style.lead * self.lead * max(0, self.patience)) * army.strength
        throne = self.of_throne() if chance > 0.01 else 0
        return arrives * unhurt + (1 - arrives) * hurt + chance * throne - (1 - chance) * gap

    def of_throne(self) -> float:
        """The throne is worth having only if it can be held."""
        state, style = self.state, self.style
        losses = losses_by_roll(state, muster(state.edition, ()))
        king = state.edition.kings[state.seats[state.seat].king]
        mark = usual_strength(king) + sum(losses) / len(losses) + style.plug
        holds = 1.0
        for step in range(1, state.players):
            seat = (state.seat + step) % state.players
            strength = self.decks[seat].challenge(state.seats[seat].wealth)
            holds *= 1 - chance_of_margin(strength - mark, 4.5)
            mark -= CHALLENGE_WEAKNESS
        return style.throne * (holds - style.patience * self.patience / state.players)

    def of_new_group(self, otherwise: float) -> float:
        """The mean worth of the best thing to do once a Spy has cleared the group."""
        state = self.state
        stock = state.pile if len(state.pile) >= GROUP_SIZE else state.pile + state.under + state.group
        cards = (state.edition.cards[card] for card in sorted(set(stock)))
        offers = [(self.after(-card.cost, card.id), card.id) for card in cards if card.cost <= self.wealth]
        mean, none_yet, worse = 0.0, 1.0, len(stock)
        for offer, card in sorted(offers, reverse=True):
            if offer > otherwise:
                worse -= stock.count(card)
                none_so_good = (worse / len(stock)) ** GROUP_SIZE
                mean += (none_yet - none_so_good) * offer
                none_yet = none_so_good
        return mean + none_yet * otherwise


class NormalBot(Bot[KeepAction]):
    style = Style()

    def __init__(self, seed: str) -> None:
        super().__init__(ACTIONS, seed)
        self._planned_for: object = None
        self._plan: Plan = {}

    def pick(self, view: Json, legal: Legal) -> KeepAction:
        return legal[0] if len(legal) == 1 else self.decide(sample(view, self.fresh_seed()), legal)

    def fresh_seed(self) -> str:
        return str(self.chance.below(1 << 60))

    def decide(self, state: KeepPosition, legal: Legal) -> KeepAction:
        """The choice in a position that agrees with the view. Its hidden facts are guesses, and go unread."""
        if OPEN_CHEST in legal:
            return OPEN_CHEST
        if state.phase == "turn":
            return self.take_turn(state, legal)
        if state.phase == "challenge":
            # Even a hopeless attack weakens the King, and every overthrow brings another chance.
            return next(action for action in (DRAW_CARD, ATTACK, DECLINE) if action in legal)
        if state.phase in ("gift", "retreat"):
            return max(legal, key=Appraisal(state, self.style).of)
        if state.attack:
            return best_line(state, legal, sure=True).get(point_in(state)) or self.advance(state, legal)
        return self.post_guard(state, legal)

    def take_turn(self, state: KeepPosition, legal: Legal) -> KeepAction:
        appraisal = Appraisal(state, self.style)
        worths = {action: appraisal.of(action) for action in legal if action is not CLEAR_GROUP}
        best = max(worths, key=worths.__getitem__)
        if CLEAR_GROUP in legal:
            otherwise = max(each for action, each in worths.items() if action.slot < 0)
            if appraisal.of_new_group(otherwise) > worths[best] + 0.1:
                return CLEAR_GROUP
        return best

    def advance(self, state: KeepPosition, legal: Legal) -> KeepAction:
        attack = under_way(state)
        if REROLL in legal:
            losses = losses_by_roll(state, attack.army)
            if -losses[attack.roll] < with_rerolls([-loss for loss in losses], attack.rerolls - 1):
                return REROLL
        point, this_attack = point_in(state), (state.round, state.seat, state.ruler, attack.army, attack.roll)
        if self._planned_for != this_attack or (self._plan and self._plan.get(point) not in legal):
            self._planned_for, self._plan = this_attack, best_line(state, legal, sure=False)
        return self._plan.get(point) or max(legal, key=lambda action: _plunder(state, action))

    def post_guard(self, state: KeepPosition, legal: Legal) -> KeepAction:
        """Put guards where the cheapest attacks pass, or out of the way if the next attack is likely ours."""
        if state.ruler is None and Appraisal(state, self.style).lead > 0:
            return post_guard(state, legal, lambda board: -openness(board), 1, hinder=False)
        return post_guard(state, legal, openness, 1 if state.ruler is None else 5)


def _plunder(state: State, action: KeepAction) -> float:
    """With the King out of reach: shoot, beat the richest guard, and step to the smallest battle."""
    if action.type in ("shoot", "defeat"):
        return state.guard_at(action.space).wealth
    attack = under_way(state)
    space = action.space if action.space >= 0 else attack.path[-1] if attack.path else 0
    battle = forecast(attack.army, attack.strength, state.seniors, state.apprentices, space)
    return -99 if action is REROLL else -battle.even
