"""The expert: the hard bot's search, wider, and judged in part by the learnt estimate."""

from threekeeps.core.halving import Heat, best_of
from threekeeps.games.kingskeep.bots.base import Legal
from threekeeps.games.kingskeep.bots.chances import estimate_for
from threekeeps.games.kingskeep.bots.first.appraisal import Appraisal
from threekeeps.games.kingskeep.bots.first.hard import HardBot, candidates
from threekeeps.games.kingskeep.bots.first.lookahead import Lookahead
from threekeeps.games.kingskeep.bots.first.march import best_line, point_in
from threekeeps.games.kingskeep.bots.first.normal import NormalBot
from threekeeps.games.kingskeep.bots.first.odds import marks_to_beat
from threekeeps.games.kingskeep.rules.actions import ATTACK, REROLL, KeepAction
from threekeeps.games.kingskeep.rules.battle import forecast
from threekeeps.games.kingskeep.rules.board import RING_SIZE
from threekeeps.games.kingskeep.rules.siege import under_way
from threekeeps.games.kingskeep.view.position import KeepPosition
from threekeeps.games.kingskeep.view.sample import sample

_HEATS = (Heat(runners=6, worlds=8, depth=0), Heat(3, 10, 0), Heat(2, 14, 0))
_TRUST = 0.01  # The chance of winning that a point of appraised worth stands for.
_TRUSTED_WORLDS = 24
_SHORT_MARCH = 6  # The most spaces that an army enters on its way to a King whom it cannot beat.
_SIDESTEPS = 2  # The most that it chooses to take for loot.
_BEST_ROLLS = (1,) * 60


class _Lookahead(Lookahead):
    def share_of_the_future(self, state: KeepPosition) -> float:
        learnt = estimate_for(state.edition.bots).value(state, self.seat)
        return (learnt + super().share_of_the_future(state)) / 2


class ExpertBot(HardBot):
    def take_turn(self, state: KeepPosition, legal: Legal) -> KeepAction:
        appraisal = Appraisal(state, self.style)
        worths = appraisal.of_all(legal)
        shortlist = dict.fromkeys(candidates(state, worths))
        if appraisal.patience < 0 and next(iter(shortlist)) is ATTACK:
            return ATTACK
        view, lookahead = state.view(state.seat), _Lookahead(appraisal)

        def imagine() -> tuple[KeepPosition, str]:
            seed = self.fresh_seed()
            return sample(state.edition, view, seed), seed

        return best_of(
            [(action, _TRUST * worths[action]) for action in shortlist],
            _HEATS,
            imagine,
            lambda action, world, depth: lookahead.chance_to_win(world[0], action, world[1]),
            self.effort * 2 / state.players,
            _TRUSTED_WORLDS,
        )

    def post_guard(self, state: KeepPosition, legal: Legal) -> KeepAction:
        return (HardBot if self.effort > 0.5 else NormalBot).post_guard(self, state, legal)

    def advance(self, state: KeepPosition, legal: Legal) -> KeepAction:
        if _is_worth_the_walk(state, legal):
            return super().advance(state, legal)
        return max(legal, key=lambda action: _loot_near_by(state, action))


def _is_worth_the_walk(state: KeepPosition, legal: Legal) -> bool:
    """The best line to the King is short, or with the best of luck it beats him."""
    plan, trial = best_line(state, legal, sure=False), state.copy()
    attack, trial.loaded_rolls = under_way(trial), _BEST_ROLLS
    while not attack.arrived:
        if point_in(trial) not in plan:
            return False
        trial.carry_out(plan[point_in(trial)])
    facts = trial.seniors.bit_count(), attack.wins, state.weakness
    beats = attack.strength > min(marks_to_beat(state.possible_kings(), attack.army, *facts))
    return beats or len(attack.path) <= _SHORT_MARCH


def _loot_near_by(state: KeepPosition, action: KeepAction) -> float:
    """Beat the richest guard, and step to the smallest battle that can be won, or else inward."""
    attack = under_way(state)
    if action is REROLL:
        return -999
    if action.type in ("shoot", "defeat"):
        return 100 + state.guard_at(action.space).wealth
    space = action.space if action.space >= 0 else attack.path[-1]
    battle = forecast(attack.army, attack.strength, state.seniors, state.apprentices, space)
    value = 50 - battle.even if battle.guards and battle.left_even else -battle.even
    if action.type != "move" or space // RING_SIZE != attack.path[-1] // RING_SIZE:
        return value
    sidesteps = len(attack.path) - 1 - space // RING_SIZE
    return value if value > 0 and sidesteps < _SIDESTEPS else value - 200
