"""Short ways to play on a diagram."""

import pytest

import threekeeps
from threekeeps.core.chance import Chance
from threekeeps.games import rules_of
from threekeeps.games.holdings.rules.editions import SECOND
from threekeeps.games.holdings.view.diagram import read

END = {"type": "end"}


def game_on(diagram, **state):
    position = read(diagram, **state)
    return threekeeps.Game(rules_of("holdings", position.edition.number), None, position)


def second_on(diagram, **state):
    return game_on(diagram, edition=SECOND, **state)


def lay(at, turn=0):
    return {"type": "lay", "at": at, "turn": turn}


def pick(tile):
    return {"type": "pick", "tile": tile}


def build(kind, at):
    return {"type": "build", "kind": kind, "at": at}


def muster(building, at):
    return {"type": "muster", "building": building, "at": at}


def move(at, to):
    return {"type": "move", "from": at, "to": to}


def strike(at, to):
    return {"type": "strike", "from": at, "to": to}


def claim(at, to):
    return {"type": "claim", "from": at, "to": to}


def play(game, *actions):
    for action in actions:
        game.apply(action)
    return game


def legal(game, kind):
    return [threekeeps.to_json(action) for action in game.legal_actions() if action.type == kind]


def refused(game, action, rule):
    """The action is illegal, the error names the rule, and nothing changes."""
    before = game.position.view("all"), game.events(0), game.legal_actions()
    with pytest.raises(threekeeps.IllegalAction, match=rule):
        game.apply(action)
    assert (game.position.view("all"), game.events(0), tuple(game.position.legal_actions())) == before


def holding(game, seat):
    return game.position.view("all")["holdings"][seat]


def soldiers(game, seat):
    return {soldier["at"]: soldier["kind"] for soldier in holding(game, seat)["soldiers"]}


def buildings(game, seat):
    return {it["at"]: (it["kind"], it["health"], it["due"]) for it in holding(game, seat)["buildings"]}


def cells(game, seat):
    return {cell for tile in holding(game, seat)["tiles"] for cell in tile["cells"]}


def pass_turns(game, turns):
    """End turns without laying anything, whatever is in hand."""
    for _ in range(turns):
        game.play(game.rules.actions.read(END), None)
    return game


def random_play(seed, edition=1):
    """One game, yielded at every step. Attacks are favoured, so that claims and severings are common."""
    game, chance = threekeeps.new("holdings", seed, edition=edition), Chance(seed, "test")
    yield game
    while game.result is None:
        actions = game.legal_actions()
        attacks = [action for action in actions if action.type in ("strike", "claim")]
        game.apply(chance.choice(attacks or actions))
        yield game


def bot_play(seed, *levels, edition=1):
    """One game between two bots, yielded at every step."""
    game = threekeeps.new("holdings", seed, edition=edition)
    bots = [threekeeps.bot("holdings", level, f"{seed}-{seat}") for seat, level in enumerate(levels)]
    yield game
    while game.result is None:
        game.apply(bots[game.to_act].choose(game.view(game.to_act), game.legal_actions()))
        yield game


def take_turn(game, level, seed=1):
    """Play out the acting seat's turn, with a fresh bot for every action."""
    seat = game.to_act
    while game.to_act == seat:
        game.apply(threekeeps.bot("holdings", level, seed).choose(game.view(seat), game.legal_actions()))
    return game
