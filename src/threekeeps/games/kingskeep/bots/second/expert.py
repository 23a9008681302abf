"""The expert: it plays its likeliest actions several rounds on, in many sketched worlds."""

from functools import partial

from threekeeps.core.halving import Heat, best_of
from threekeeps.games.kingskeep.bots.base import Legal
from threekeeps.games.kingskeep.bots.chances import estimate_for
from threekeeps.games.kingskeep.bots.second.hard import HardBot
from threekeeps.games.kingskeep.bots.second.judgement import Judge, chance_as_ruler
from threekeeps.games.kingskeep.bots.second.odds import odds_of
from threekeeps.games.kingskeep.bots.second.packing import IS_SINGLE
from threekeeps.games.kingskeep.bots.second.posting import entrench
from threekeeps.games.kingskeep.bots.second.sketch import Move, Sketch
from threekeeps.games.kingskeep.bots.second.tastes import scored_moves
from threekeeps.games.kingskeep.rules.actions import ATTACK, KeepAction
from threekeeps.games.kingskeep.rules.cards import SINGLE_MERCENARY, SPY
from threekeeps.games.kingskeep.rules.state import State
from threekeeps.games.kingskeep.view.position import KeepPosition
from threekeeps.games.kingskeep.view.sample import sample

_HEATS = (Heat(runners=7, worlds=38, depth=14), Heat(5, 56, 14), Heat(3, 96, 14), Heat(2, 156, 14))
_TRUST = 90  # The first opinion counts as so many worlds.
_TASTE = 0.065  # What a point of score adds to that opinion, which starts from the hard bot's chance to win.
_WORST_SCORE = -12  # Below the best.
_OPENING, _WHIM = 2, 0.15  # Up to this round, so much at most is added at random, so that games differ.
_DECIDED = 0.05  # A world in which the old King is this unlikely to last is played no further.
_SURE = 0.99  # Such a win is taken at once: a search finds every action as good, and would dawdle.
_LEAST_EFFORT = 0.04  # Below this, it plays as the hard bot does.


class ExpertBot(HardBot):
    nerve = 0.1

    def post_guard(self, state: KeepPosition, legal: Legal) -> KeepAction:
        if self.effort >= 0.25 and state.lookout is not None and len(state.challengers) == 1:
            return entrench(state, legal)
        return super().post_guard(state, legal)

    def take_turn(self, state: KeepPosition, legal: Legal) -> KeepAction:
        if self.effort < _LEAST_EFFORT:
            return super().take_turn(state, legal)
        values = self.every_value(Judge(state, self.weights), legal)
        guess = sample(self.edition, state.view(state.seat), self.fresh_seed())
        sketch = Sketch(guess, self.chance)
        if (army := state.army_in_hand(state.seat)).cards:
            # For the turn in hand, the real routes and every King who may be there.
            sketch.takes = odds_of(state, army, self.edition.figures.sidesteps or 0).wins
            if sketch.takes and sketch.takes * chance_as_ruler(state, state.seat, self.weights) > _SURE:
                return ATTACK
        scored = [each for each in scored_moves(sketch) if self._action(each[1]) in values]
        if not scored:
            return max(values, key=values.__getitem__)
        best, candidates = max(scored)[0], {}
        for score, move in scored:
            action = self._action(move)
            opinion = values[action] + _TASTE * max(_WORST_SCORE, score - best)
            if state.round <= _OPENING:
                opinion += _WHIM * self.chance.fraction()
            candidates[action.type, state.group[action.slot] if action.slot >= 0 else action.card] = (
                move,
                opinion,
            )
        imagine, outlook = partial(sketch.imagined, self.chance), partial(_outlook, guess.copy())
        # A larger table's worlds cost more, so it gets fewer.
        effort = self.effort * 2 / state.players
        return self._action(best_of(list(candidates.values()), _HEATS, imagine, outlook, effort, _TRUST))

    def _action(self, move: Move) -> KeepAction:
        kind, which = move
        if kind == "commit":
            return self.edition.commit[SINGLE_MERCENARY if which == IS_SINGLE else SPY]
        return self.edition.actions.read(
            {"type": kind} | ({"slot": which} if kind in ("bribe", "kill") else {})
        )


def _outlook(slate: State, move: Move, world: Sketch, depth: int) -> float:
    """The chance to win after a move, and then sketched turns until the learnt estimate takes over.

    Counting an attack's chances is far less noisy than rolling for them, so a world goes on as if it failed.
    """
    sketch, won, undecided = world.copy(), 0.0, 1.0
    players = len(sketch.seats)
    for _ in range(depth):
        if move[0] == "clear_group":
            sketch.clear_group()
            move = max(scored_moves(sketch))[1]
        if move[0] == "attack" and sketch.takes:
            holds = sketch.holds()
            wins = holds if sketch.seat == sketch.own else (1 - holds) / (players - 1)
            won += undecided * sketch.takes * wins
            undecided *= 1 - sketch.takes
            if undecided < _DECIDED:
                return won + undecided / players
        sketch.play(move)
        move = max(scored_moves(sketch))[1]
    sketch.write_on(slate)
    return won + undecided * estimate_for(slate.edition.bots).value(slate, sketch.own)
