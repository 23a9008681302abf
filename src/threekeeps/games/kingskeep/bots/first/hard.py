"""The hard bot: it tries its likeliest actions in many worlds that agree with its view."""

from threekeeps.games.kingskeep.bots.base import Legal
from threekeeps.games.kingskeep.bots.first.appraisal import Appraisal
from threekeeps.games.kingskeep.bots.first.lookahead import Lookahead
from threekeeps.games.kingskeep.bots.first.normal import NormalBot
from threekeeps.games.kingskeep.bots.first.odds import throne_chance
from threekeeps.games.kingskeep.bots.first.posting import openness, post_guard
from threekeeps.games.kingskeep.rules.actions import ATTACK, CLEAR_GROUP, KeepAction
from threekeeps.games.kingskeep.rules.battle import Army, muster
from threekeeps.games.kingskeep.rules.state import State
from threekeeps.games.kingskeep.view.position import KeepPosition
from threekeeps.games.kingskeep.view.sample import sample

_SHORTLIST = 4
_SURVIVORS = (3, 2, 1)  # The actions kept after each heat.
_WORK = 14  # Worlds in a heat, times players: every table size costs about the same.
_TRUST = 0.01  # The chance of winning that a point of appraised worth stands for.
_CHALLENGES = 12
_POSTS_TRIED = 7


class HardBot(NormalBot):
    def take_turn(self, state: KeepPosition, legal: Legal) -> KeepAction:
        appraisal = Appraisal(state, self.style)
        worths = appraisal.of_all(legal)
        totals = dict.fromkeys(candidates(state, worths), 0.0)
        if appraisal.patience < 0 and next(iter(totals)) is ATTACK:
            return ATTACK
        view, lookahead = state.view(state.seat), Lookahead(appraisal)
        for survivors in _SURVIVORS:
            for _ in range(_WORK // state.players if len(totals) > 1 else 0):
                seed = self.fresh_seed()
                world = sample(state.edition, view, seed)
                for action in totals:
                    totals[action] += lookahead.chance_to_win(world, action, seed) + _TRUST * worths[action]
            totals = dict(sorted(totals.items(), key=lambda total: -total[1])[:survivors])
        return next(iter(totals))

    def post_guard(self, state: KeepPosition, legal: Legal) -> KeepAction:
        """As ruler, try each post against armies that the challengers may really have."""
        if state.ruler is None:
            return super().post_guard(state, legal)
        view, rivals = state.view(state.seat), state.challengers
        armies = [
            _challenge(sample(state.edition, view, self.fresh_seed()), rivals[number % len(rivals)])
            for number in range(_CHALLENGES)
        ]

        def danger(board: State) -> float:
            return sum(throne_chance(board, army) for army in armies) + openness(board) / 4

        return post_guard(state, legal, danger, _POSTS_TRIED)


def candidates(state: State, worths: dict[KeepAction, float]) -> list[KeepAction]:
    """The best by appraisal, best first, and those whose point is what they do to a rival."""
    distinct = {(each.type, state.group[each.slot] if each.slot >= 0 else each.card): each for each in worths}
    ranked = sorted(distinct.values(), key=lambda each: -worths[each])
    kills = [each for each in ranked if each.type == "kill"]
    kills.sort(key=lambda each: -state.edition.cards[state.group[each.slot]].cost)
    return ranked[:_SHORTLIST] + kills[:1] + [each for each in ranked if each in (CLEAR_GROUP, ATTACK)]


def _challenge(world: State, seat: int) -> Army:
    player, figures = world.seats[seat], world.edition.figures
    wealth = player.wealth + sum(world.edition.cards[card].yields for card in player.hand)
    world.draw(seat, min(figures.extra_cards, wealth // figures.extra_card_cost))
    return muster(world.edition, player.hand)
