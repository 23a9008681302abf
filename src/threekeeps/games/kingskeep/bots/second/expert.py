"""The expert: it plays the hard bot's likeliest actions several rounds on, in many imagined worlds."""

from threekeeps.core.chance import Chance
from threekeeps.core.halving import Heat, best_of
from threekeeps.games.kingskeep.bots.base import Legal
from threekeeps.games.kingskeep.bots.chances import estimate_for
from threekeeps.games.kingskeep.bots.second.hard import HardBot
from threekeeps.games.kingskeep.bots.second.hasty import (
    SharedLuck,
    Tastes,
    Tickets,
    finish_turn,
    play_hastily,
)
from threekeeps.games.kingskeep.bots.second.judgement import Judge, chance_as_ruler
from threekeeps.games.kingskeep.bots.second.march import march
from threekeeps.games.kingskeep.bots.second.odds import odds_of
from threekeeps.games.kingskeep.bots.second.turns import after
from threekeeps.games.kingskeep.rules.actions import ATTACK, PAY, KeepAction
from threekeeps.games.kingskeep.rules.cards import SINGLE_MERCENARY
from threekeeps.games.kingskeep.rules.state import State
from threekeeps.games.kingskeep.view.position import KeepPosition
from threekeeps.games.kingskeep.view.sample import sample

_HEATS = (Heat(runners=7, worlds=12, depth=8), Heat(4, 22, 8), Heat(2, 44, 8))
_TRUST = 12  # The hard bot's opinion counts as so many worlds.
_OUT_OF_THE_QUESTION = 0.25  # How far an action may fall short in that opinion, and still be tried.
_LEAST_EFFORT = 0.04  # Below this, making the tables would cost more than the search.
_UNBEATABLE = 1000

World = tuple[KeepPosition, Chance, Tickets]


class ExpertBot(HardBot):
    nerve = 0

    def post_guard(self, state: KeepPosition, legal: Legal) -> KeepAction:
        self.sidesteps_foreseen = round(2 * self.effort)
        return super().post_guard(state, legal)

    def best(self, judge: Judge, values: dict[KeepAction, float]) -> KeepAction:
        state, least = judge.state, max(values.values()) - _OUT_OF_THE_QUESTION
        ranked = sorted(values, key=values.__getitem__)
        distinct = {
            (each.type, state.group[each.slot] if each.slot >= 0 else each.card): each for each in ranked
        }
        candidates = [(action, values[action]) for action in distinct.values() if values[action] > least]
        if self.effort < _LEAST_EFFORT or len(candidates) == 1:
            return ranked[-1]
        search, view = _Search(self, judge), state.view(state.seat)

        def imagine() -> World:
            seed = self.fresh_seed()
            return sample(self.edition, view, seed), Chance(seed, "luck"), {}

        # A larger table's worlds cost more, so it gets fewer.
        return best_of(candidates, _HEATS, imagine, search.outlook, self.effort * 2 / state.players, _TRUST)


class _Search:
    def __init__(self, bot: ExpertBot, judge: Judge) -> None:
        self._bot, self._seat, state = bot, judge.state.seat, judge.state
        # The tables are for the turns to come, when less time will be left.
        self._judge = later = Judge(state, bot.weights)
        later.turns = max(bot.weights.last_turns, later.turns - 1.5)
        self._rivals = {seat: Tastes(later, later.holdings[seat]) for seat in later.rivals}
        self._own: dict[KeepAction, Tastes] = {}
        self._crowned = self._holds = 0.0
        if (army := state.army_in_hand(state.seat)).cards:
            odds = odds_of(state, army, state.edition.figures.sidesteps or 0)
            self._crowned, self._holds = odds.wins, chance_as_ruler(state, state.seat, bot.weights)

    def outlook(self, action: KeepAction, world: World, depth: int) -> float:
        """The chance to win after an action, and then hasty turns until the learnt estimate takes over."""
        if action not in self._own:
            self._own[action] = Tastes(self._judge, after(self._judge, action))
        state, luck = world[0].copy(), SharedLuck(*world[1:])
        state.chance, luck.seat = luck, self._seat
        won, undecided = 0.0, 1.0
        if action is ATTACK:
            won, undecided = self._crowned * self._holds, 1 - self._crowned
            _attack_in_vain(state)
        else:
            state.play(action)
        finish_turn(state)
        for _ in range(max(depth, state.players + 2)):
            if undecided < 0.03 or state.result:
                return won + undecided / state.players
            seat = luck.seat = state.seat
            if seat == self._seat:
                crowned, holds = play_hastily(state, self._own[action], 1 / state.players)
            else:
                crowned, holds = play_hastily(state, self._rivals[seat], _enough_for_a_rival(state))
                holds = (1 - holds) / (state.players - 1)
            won += undecided * crowned * holds
            undecided *= 1 - crowned
        return won + undecided * estimate_for(state.edition.bots).value(state, self._seat)


def _enough_for_a_rival(state: State) -> float:
    """Rivals are expected to take a doubtful throne rather than wait."""
    return 0.75 / state.players


def _attack_in_vain(state: KeepPosition) -> None:
    """The real march, since the gap that it leaves matters to the next attack, against a King who wins."""
    garrison, state.garrison = state.garrison, _UNBEATABLE
    state.play(ATTACK)
    while state.attack:
        legal = state.legal_actions()
        if state.phase != "retreat":
            state.play(march(state, legal))
        else:
            cheapest = [state.edition.sacrifice[SINGLE_MERCENARY], PAY, *legal]
            state.play(next(action for action in cheapest if action in legal))
    state.garrison = garrison
