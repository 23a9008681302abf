"""What each use of a turn would leave a seat holding."""

from threekeeps.games.kingskeep.bots.second.judgement import Holding, Judge
from threekeeps.games.kingskeep.rules.actions import PAY, KeepAction
from threekeeps.games.kingskeep.rules.battle import Army
from threekeeps.games.kingskeep.rules.cards import CHEST, SINGLE_MERCENARY, Card
from threekeeps.games.kingskeep.rules.edition import Edition
from threekeeps.games.kingskeep.rules.turn import dismissed_by

_STRENGTH_A_GUARD = 5.2  # What an attack spends, on average, for each guard that it sends to the bank.
_MOST_GUARDS = 4.3
_WEALTH_A_GUARD = 1.65


def after(judge: Judge, action: KeepAction) -> Holding:
    """For any action off the board."""
    state, own, cards = judge.state, judge.own, judge.edition.cards
    if action.slot >= 0:
        card = cards[state.group[action.slot]]
        if action.type == "bribe":
            return after_bribing(judge, card)
        return own.changed(card.wealth) if action.type == "kill" else own.changed(gained=card.id)
    if action.card:
        return own.changed(cards[action.card].wealth if action.type == "commit" else 0, lost=(action.card,))
    return own.changed(-judge.edition.figures.retreat_cost) if action is PAY else own


def after_bribing(judge: Judge, card: Card) -> Holding:
    return judge.own.changed(-card.cost, card.id, (SINGLE_MERCENARY,) * dismissed_by(judge.state, card))


def loot_of(army: Army) -> float:
    guards = army.strength / _STRENGTH_A_GUARD + army.shots + army.volleys + army.shield / 3
    return min(_MOST_GUARDS, guards) * (_WEALTH_A_GUARD + army.plunder)


def after_a_failed_attack(judge: Judge, army: Army) -> tuple[Holding, Holding]:
    """If the army reaches the King, and if it must retreat."""
    looted = judge.own.changed(loot_of(army))
    if army.free_retreat:
        return looted, looted
    weakest = min(army.cards, key=judge.edition.strengths.__getitem__)
    retreats = [looted.changed(lost=(weakest,))]
    if looted.wealth >= (cost := judge.edition.figures.retreat_cost):
        retreats.append(looted.changed(-cost))
    return looted, max(retreats, key=judge.worth)


def after_seeing(judge: Judge, card: Card) -> list[Holding]:
    """The ways to use a card, were it in the group."""
    player, strengths = judge.state.seats[judge.state.seat], judge.edition.strengths
    ways = [after_bribing(judge, card)] if card.cost <= player.wealth else []
    if card.id != CHEST and sum([strengths[held] for held in player.hand]) > card.strength:
        ways.append(judge.own.changed(card.wealth))
    return ways


def coming_wealth(edition: Edition, holding: Holding) -> float:
    """What a seat may expect to hold once the Miners of its next hand have paid."""
    wealth, wanted = holding.wealth, edition.figures.hand
    for pile in (holding.first, holding.rest):
        if pile and wanted > 0:
            wealth += min(1, wanted / len(pile)) * sum([edition.cards[name].yields for name in pile])
            wanted -= len(pile)
    return wealth
