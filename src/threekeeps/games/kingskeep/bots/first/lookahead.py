"""Playing a few turns ahead in one possible world, quickly, to see what chance of winning they leave."""

from collections.abc import Sequence
from math import exp

from threekeeps.core.chance import Chance
from threekeeps.games.kingskeep.bots.first.appraisal import Appraisal
from threekeeps.games.kingskeep.bots.first.decks import collection, worth
from threekeeps.games.kingskeep.bots.first.normal import NormalBot
from threekeeps.games.kingskeep.bots.first.odds import throne_chance
from threekeeps.games.kingskeep.bots.first.routes import routes_for
from threekeeps.games.kingskeep.rules.actions import ATTACK, FIGHT, REROLL, KeepAction
from threekeeps.games.kingskeep.rules.battle import muster
from threekeeps.games.kingskeep.rules.siege import under_way
from threekeeps.games.kingskeep.view.position import KeepPosition

_ROUNDS = 2
_EDGE = 0.2  # What a point of hand strength does to the logarithm of the odds.
_UNBEATABLE = 1000  # Taken off the weakness, it makes sure that the King wins.


class HastyBot(NormalBot):
    """The normal bot without its slow parts: it marches by the estimate and posts guards blindly."""

    route: Sequence[int] = ()

    def march(self, state: KeepPosition, legal: Sequence[KeepAction]) -> KeepAction:
        attack = under_way(state)
        if not attack.path:
            routes = routes_for(state, attack.army)
            entry = min(
                (each for each in legal if each is not REROLL), key=lambda each: routes.entries[each.space]
            )
            self.route = routes.path(entry.space)
            return entry
        ahead = self.route[len(attack.path) : len(attack.path) + 1]
        for action in legal:
            if action.type == "shoot" or action.space in ahead:
                return action
        return FIGHT if FIGHT in legal else legal[-1]

    def post_guard(self, state: KeepPosition, legal: Sequence[KeepAction]) -> KeepAction:
        return legal[0]


class Lookahead:
    """Whole turns played on from a sampled world, with every seat taken by a hasty bot."""

    def __init__(self, appraisal: Appraisal) -> None:
        self.seat, self.style = appraisal.state.seat, appraisal.style
        self.turns_left = max(self.style.last_turns, appraisal.turns - _ROUNDS)
        self.player = HastyBot(appraisal.state.edition, "")

    def chance_to_win(self, world: KeepPosition, first: KeepAction, seed: str) -> float:
        state, won, undecided = world.copy(), 0.0, 1.0
        for turn in range(_ROUNDS * state.players):
            # The same luck in each turn, whatever came before, so that actions are compared fairly.
            state.chance = Chance(seed, turn)
            attacker = state.seat
            crowned, holds = self._play_turn(state, None if turn else first)
            won += (
                undecided * crowned * (holds if attacker == self.seat else (1 - holds) / (state.players - 1))
            )
            undecided *= 1 - crowned
        return won + undecided * self.share_of_the_future(state)

    def _play_turn(self, state: KeepPosition, action: KeepAction | None) -> tuple[float, float]:
        """The chances that the turn takes the throne, and that it is then held.

        Counting them is far less noisy than rolling for them, so the world goes on as if the King had won.
        """
        this_turn, crowned, holds, shelter = (state.round, state.seat), 0.0, 0.0, 0
        while state.result is None and (state.round, state.seat) == this_turn:
            action = action or self.player.decide(state, state.legal_actions())
            if action is ATTACK:
                crowned = throne_chance(
                    state, muster(state.edition, state.seats[state.seat].hand, state.bonus)
                )
                holds = Appraisal(state, self.style).chance_to_hold() if crowned > 0.005 else 0
                shelter = _UNBEATABLE
                state.weakness -= shelter
            state.play(action)
            action = None
        state.weakness = min(state.edition.figures.most_weakness, state.weakness + shelter)
        return crowned, holds

    def share_of_the_future(self, state: KeepPosition) -> float:
        odds = [
            exp(
                _EDGE
                * worth(
                    self.style, state.edition.figures, collection(state, seat), player.wealth, self.turns_left
                )
            )
            for seat, player in enumerate(state.seats)
        ]
        return odds[self.seat] / sum(odds)
