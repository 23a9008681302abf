"""Prepared games, and actions written as a word or two: "move m3", "bribe 0", "commit spy"."""

import pytest

from threekeeps import Game, IllegalAction
from threekeeps.games import rules_of
from threekeeps.games.kingskeep.prepare import prepare
from threekeeps.games.kingskeep.rules.board import SPACE_NAMED
from threekeeps.games.kingskeep.rules.editions import FIRST

CARDS, KINGS, TREASURES = FIRST.cards, FIRST.kings, FIRST.treasures
SINGLE, CHEST = "single_mercenary", "treasure_chest"
GROUP = ["twin_blades", "miner", "spy", CHEST, "giant"]
PLAIN_KING = KINGS["harald"].strength  # His ability does nothing until he is very weak.
INNER_RING = [f"i{number}" for number in range(20)]


def table(hand=(SINGLE,), players=3, edition=FIRST, **given):
    """Seat 0 is to act, and does not hold the token. The other seats have no Miners to confuse a count."""
    usual = {
        "hands": [hand] + [[SINGLE] * 5] * (players - 1),
        "decks": [[SINGLE] * 5] * players,
        "group": GROUP,
        "old_king": "harald",
        "token": players - 1,
        "to_act": 0,
    }
    return Game(
        rules_of("kingskeep", edition.number), None, prepare(players, edition=edition, **usual | given)
    )


def attack(strength=None, hand=(SINGLE,), *, seniors=(), apprentices=(), rolls=(3,), enter="o3", **given):
    """An attack by seat 0 on an otherwise empty board. ``strength`` overrides that of the hand."""
    game = table(hand, seniors=seniors, apprentices=apprentices, rolls=rolls, **given)
    if strength is not None:
        game.position.bonus = strength - game.position.army_in_hand(0).strength
    return do(game, "attack", *([f"enter {enter}"] if enter else []))


def at_the_throne(strength=None, hand=(SINGLE,), **given):
    """An army walks in unopposed and fights the King."""
    return do(attack(strength, hand, **given), "move m3", "move i3")


def action(words):
    kind, *rest = words.split()
    if not rest:
        return {"type": kind}
    if rest[0].isdigit():
        return {"type": kind, "slot": int(rest[0])}
    return {"type": kind, "at" if rest[0] in SPACE_NAMED else "card": rest[0]}


def do(game, *actions):
    for words in actions:
        game.apply(action(words))
    return game


def legal(game, kind=""):
    words = (" ".join(map(str, each.fields.values())) for each in game.legal_actions())
    return {each for each in words if each.startswith(kind)}


def refused(game, words, because):
    before = game.position.view("all"), game.events(None)
    with pytest.raises(IllegalAction, match=because):
        do(game, words)
    assert (game.position.view("all"), game.events(None)) == before


def seen(game):
    return game.position.view("all")


def player(game, seat=0):
    return seen(game)["players"][seat]


def events(game, kind, viewer=None):
    return [event for event in game.events(viewer) if event["type"] == kind]


def last(game, kind):
    return events(game, kind)[-1]
