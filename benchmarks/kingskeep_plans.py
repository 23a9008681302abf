"""Second-edition bots that keep to one plan. In all else they play as ``hard`` does."""

from dataclasses import replace
from functools import partial

from benchmarks.kingskeep_games import Maker
from threekeeps.games.kingskeep.bots.second.hard import HardBot
from threekeeps.games.kingskeep.rules.actions import ATTACK
from threekeeps.games.kingskeep.rules.cards import SINGLE_MERCENARY


class PlanBot(HardBot):
    """Bribes only cards of one family, or of none. A horde also counts on wanting its Single Mercenaries."""

    def __init__(self, family, edition, seed):
        super().__init__(edition, seed)
        self.families = (family, None)
        if family == "horde":
            self.weights = replace(self.weights, single=0.75)

    def values(self, judge, legal):
        cards, group = self.edition.cards, judge.state.group
        allowed = [
            each for each in legal if each.type != "bribe" or cards[group[each.slot]].family in self.families
        ]
        return super().values(judge, allowed)

    def ways_to_use(self, judge, card):
        ways = super().ways_to_use(judge, card)
        return (
            ways if card.family in self.families else [way for way in ways if way.wealth > judge.own.wealth]
        )


class HabitBot(HardBot):
    """Takes only the actions that its habit allows, when there are any."""

    def __init__(self, allows, edition, seed):
        super().__init__(edition, seed)
        self.allows = allows

    def take_turn(self, state, legal):
        allowed = [action for action in legal if self.allows(action)] or legal
        return allowed[0] if len(allowed) == 1 else super().take_turn(state, allowed)


PLANS: dict[str, Maker] = {
    family: partial(PlanBot, family) for family in ("elite", "horde", "siege", "wealth")
}
HABITS: dict[str, Maker] = {
    "Ambush: never attacks before the end game": partial(HabitBot, lambda action: action is not ATTACK),
    "Purge: commits every Single Mercenary first": partial(
        HabitBot, lambda action: action.card == SINGLE_MERCENARY
    ),
    "Rush: attacks the kingdom on every turn": partial(HabitBot, lambda action: action is ATTACK),
}
