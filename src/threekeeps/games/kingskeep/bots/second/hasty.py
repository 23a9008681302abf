"""Playing many turns on in an imagined world, by tables that are worked out once."""

from collections.abc import MutableSequence
from typing import Any

from threekeeps.core.chance import Chance
from threekeeps.games.kingskeep.bots.second.judgement import Holding, Judge, Weights, chance_as_ruler
from threekeeps.games.kingskeep.bots.second.odds import strike_of
from threekeeps.games.kingskeep.bots.second.turns import loot_of
from threekeeps.games.kingskeep.rules.actions import CLEAR_GROUP, OPEN_CHEST, PASS, KeepAction
from threekeeps.games.kingskeep.rules.battle import Army
from threekeeps.games.kingskeep.rules.board import BOARD
from threekeeps.games.kingskeep.rules.cards import CHEST, SINGLE_MERCENARY, SPY
from threekeeps.games.kingskeep.rules.guards import end_action, guards_to_return, reinforce
from threekeeps.games.kingskeep.rules.rounds import end_turn
from threekeeps.games.kingskeep.rules.routes import routes_by_roll
from threekeeps.games.kingskeep.view.position import KeepPosition

_STEP, _MOST_WEALTH = 5, 50  # The wealth at which worth is measured.
_USUAL_WEALTH = 10
_WEIGHTS = Weights()

Tickets = dict[tuple[int, int], dict[Any, int]]


class Tastes:
    """What each card, and each amount of wealth, would add to the worth of one holding."""

    def __init__(self, judge: Judge, holding: Holding) -> None:
        base, cards = Holding([], holding.first + holding.rest, _USUAL_WEALTH), judge.edition.cards
        worth = judge.worth(base)
        self.gaining = {name: judge.worth(base.changed(gained=name)) - worth for name in cards}
        self.losing = {
            name: judge.worth(base.changed(lost=(name,))) - worth
            for name in dict.fromkeys(base.rest)
            if name == SINGLE_MERCENARY or not cards[name].strength
        }
        marks = [
            judge.worth(base._replace(wealth=each)) for each in range(0, _MOST_WEALTH + _STEP + 1, _STEP)
        ]
        self._wealth = [
            marks[each // _STEP] + (marks[each // _STEP + 1] - marks[each // _STEP]) * (each % _STEP) / _STEP
            for each in range(_MOST_WEALTH + 1)
        ]
        offers = sorted(self.gaining[name] + self.of_wealth(20, -card.cost) for name, card in cards.items())
        self.fair_offer = offers[len(offers) * 2 // 3]
        """With a Spy and the means to bribe, a group that offers less than this is cleared."""

    def of_wealth(self, held: int, change: int) -> float:
        held = min(held, _MOST_WEALTH - 12)
        return self._wealth[max(0, min(held + change, _MOST_WEALTH))] - self._wealth[held]


class SharedLuck(Chance):
    """Shuffles that deal alike to decks that are alike, so that actions are compared on the same draws.

    A card's place in a seat's n-th shuffle goes by a ticket, which is drawn once for the whole world.
    """

    __slots__ = ("_shuffles", "_source", "_tickets", "seat")

    def __init__(self, source: Chance, tickets: Tickets) -> None:
        self._source, self._tickets, self.seat = source, tickets, 0
        self._shuffles: dict[int, int] = {}

    def below(self, bound: int) -> int:
        return self._source.below(bound)

    def shuffle(self, items: MutableSequence[Any]) -> None:
        number = self._shuffles[self.seat] = self._shuffles.get(self.seat, 0) + 1
        tickets, dealt = self._tickets.setdefault((self.seat, number), {}), []
        copies: dict[Any, int] = {}
        for item in items:
            copy = copies[item] = copies.get(item, 0) + 1
            if (item, copy) not in tickets:
                tickets[item, copy] = self._source.below(1 << 30)
            dealt.append((tickets[item, copy], item))
        items[:] = [item for _, item in sorted(dealt)]


def play_hastily(state: KeepPosition, tastes: Tastes, enough: float) -> tuple[float, float]:
    """Play a turn, and return the chances that it takes the throne and that the throne is then held.

    Counting those is far less noisy than rolling for them, so the world goes on as if the King had won. A
    seat strikes if its chance of holding the throne is ``enough``.
    """
    player = state.seats[state.seat]
    while SPY in player.hand and CHEST in player.hand:
        state.play(OPEN_CHEST)
        if state.phase == "gift":
            offers = [each for each in state.legal_actions() if each.slot >= 0]
            state.play(max(offers, key=lambda each: tastes.gaining[state.group[each.slot]]))
    army = state.army_in_hand(state.seat)
    chance = strike_of(state, state.seat, army) if army.cards else 0
    holds = chance_as_ruler(state, state.seat, _WEIGHTS) if chance > 0.05 else 0
    if chance > 0.25 and holds > enough:
        _fail_to_take_the_throne(state, army)
        return chance, holds
    value, action = _best_off_the_board(state, tastes)
    if SPY in player.hand and state.group and player.wealth >= 10 and value < tastes.fair_offer:
        state.play(CLEAR_GROUP)
        value, action = _best_off_the_board(state, tastes)
    if army.cards and chance <= 0.25 and _value_of_a_raid(state, tastes, army) > value:
        _fail_to_take_the_throne(state, army)
        return (chance, holds) if chance > 0.05 else (0, 0)
    state.play(action)
    finish_turn(state)
    return 0, 0


def finish_turn(state: KeepPosition) -> None:
    """A Patrol is left undone."""
    if state.phase == "lift":
        end_turn(state)


def _best_off_the_board(state: KeepPosition, tastes: Tastes) -> tuple[float, KeepAction]:
    edition, player = state.edition, state.seats[state.seat]
    hand, wealth, cards = player.hand, player.wealth, edition.cards
    strength, singles = sum([edition.strengths[name] for name in hand]), hand.count(SINGLE_MERCENARY)
    best, choice, shedding = 0.0, PASS, tastes.losing.get(SINGLE_MERCENARY, 0)
    for slot, name in enumerate(state.group):
        card = cards[name]
        if card.cost <= wealth:
            value = tastes.gaining[name] + tastes.of_wealth(wealth, -card.cost)
            if (value := value + shedding * min(card.dismisses, singles)) > best:
                best, choice = value, edition.bribe[slot]
        if (
            strength > card.strength
            and name != CHEST
            and (value := tastes.of_wealth(wealth, card.wealth)) > best
        ):
            best, choice = value, edition.kill[slot]
    for name, gain in tastes.losing.items():
        if name in hand and (value := gain + tastes.of_wealth(wealth, cards[name].wealth)) > best:
            best, choice = value, edition.commit[name]
    return best, choice


def _arrives(state: KeepPosition, army: Army) -> bool:
    return army.strength > routes_by_roll(state.seniors, state.apprentices, army, 1)[0].even


def _value_of_a_raid(state: KeepPosition, tastes: Tastes, army: Army) -> float:
    wealth, loot = state.seats[state.seat].wealth, round(loot_of(army))
    if _arrives(state, army):
        return tastes.of_wealth(wealth, loot)
    if SINGLE_MERCENARY in army.cards:
        return tastes.of_wealth(wealth, loot) + tastes.losing.get(SINGLE_MERCENARY, 0)
    return tastes.of_wealth(wealth, loot - state.edition.figures.retreat_cost)


def _fail_to_take_the_throne(state: KeepPosition, army: Army) -> None:
    """What a failed attack comes to, without the march."""
    player = state.seats[state.seat]
    player.wealth += round(loot_of(army))
    if _arrives(state, army):
        state.weaken_king(1)
        reinforce(state, *guards_to_return(state, BOARD))
    elif SINGLE_MERCENARY in player.hand:
        player.give_up(SINGLE_MERCENARY)
    else:
        player.wealth = max(0, player.wealth - state.edition.figures.retreat_cost)
    end_action(state)
    finish_turn(state)
