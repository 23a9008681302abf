"""The hard bot: it takes the action that leaves it the best chance to win, reckoning with its rivals."""

from math import inf

from threekeeps.games.kingskeep.bots.base import Legal
from threekeeps.games.kingskeep.bots.second.judgement import (
    Holding,
    Judge,
    Weights,
    chance_as_ruler,
    turns_before_the_next,
)
from threekeeps.games.kingskeep.bots.second.normal import NormalBot
from threekeeps.games.kingskeep.bots.second.odds import odds_of
from threekeeps.games.kingskeep.bots.second.turns import after, after_a_failed_attack, coming_wealth
from threekeeps.games.kingskeep.rules.actions import ATTACK, KeepAction

_IDLE_TURN = 6  # The wealth that a turn brings when there is nothing to bribe.


class HardBot(NormalBot):
    """It counts its rivals' cards, takes what they are saving for, plans its two turns running, keeps wealth
    for a challenge when a rival is close, and leaves alone a throne that it would lose."""

    weights = Weights()
    sidesteps_foreseen = 1
    spite = 0.6  # How much of the gain that a rival is denied counts.
    foresight = 0.6  # How much of what it could bribe on a second turn running counts.
    nerve = 0.26  # What it adds to its chance of holding the throne, since waiting hands one to a rival.
    _usual_second_turn = 0.0

    def value(self, judge: Judge, holding: Holding) -> float:
        """After the group has been cleared, when what a second turn running could bribe is only a guess."""
        return judge.chance(holding, 0.7 * self._usual_second_turn)

    def values(self, judge: Judge, legal: Legal) -> dict[KeepAction, float]:
        state, coming = judge.state, turns_before_the_next(judge.state)
        denied = self._denied(judge, judge.holdings[coming[0]]) if coming else {}
        gains = {} if coming else _gains(judge, judge.own, inf)

        def value(holding: Holding, slot: int = -1) -> float:
            return judge.chance(holding, denied.get(slot, 0) + self._second_turn(judge, gains, holding, slot))

        self._usual_second_turn = self._second_turn(judge, gains, judge.own, -1)
        values = {
            action: value(after(judge, action), action.slot) for action in legal if action is not ATTACK
        }
        if ATTACK in legal:
            army = state.army_in_hand(state.seat)
            odds = odds_of(state, army, min(1, self.edition.figures.sidesteps or 0))
            unhurt, hurt = after_a_failed_attack(judge, army)
            values[ATTACK] = (1 - odds.wins) * (
                odds.arrives * value(unhurt) + (1 - odds.arrives) * value(hurt)
            )
            if odds.wins:
                holds, rivals = chance_as_ruler(state, state.seat, self.weights), len(judge.rivals)
                # At most doubled, so that a hopeless throne stays hopeless.
                values[ATTACK] += odds.wins * (holds + min(holds, self.nerve / (rivals * rivals)))
        return values

    def _second_turn(self, judge: Judge, gains: dict[int, float], holding: Holding, taken: int) -> float:
        """The best of the ``gains`` that a holding could afford next turn, once a slot has been ``taken``."""
        if not gains:
            return 0
        cards, group, wealth = self.edition.cards, judge.state.group, coming_wealth(self.edition, holding)
        within = [gain for slot, gain in gains.items() if slot != taken and cards[group[slot]].cost <= wealth]
        return self.foresight * max(within, default=0)

    def _denied(self, judge: Judge, rival: Holding) -> dict[int, float]:
        """The slot that a rival most wants to bribe, and the worth that its loss would cost them."""
        gains = _gains(judge, rival, coming_wealth(self.edition, rival))
        ranked = sorted([(gain, slot) for slot, gain in gains.items()], reverse=True)
        (best, slot), (second, _), *_ = *ranked, (0, -2), (0, -2)
        return {slot: self.spite * (best - second) / len(judge.rivals)}


def _gains(judge: Judge, holding: Holding, most: float) -> dict[int, float]:
    """For the slots that cost at ``most`` so much: the worth by which a bribe would beat an idle turn."""
    idle, gains = judge.worth(holding.changed(_IDLE_TURN)), {}
    for slot, name in enumerate(judge.state.group):
        cost = judge.edition.cards[name].cost
        if cost <= most and (gain := judge.worth(holding.changed(-cost, name)) - idle) > 0:
            gains[slot] = gain
    return gains
