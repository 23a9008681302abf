"""From a view back to a position, with whatever the view hides drawn afresh."""

from collections.abc import Mapping

from threekeeps.core.chance import Chance
from threekeeps.core.position import Result, TypedJson
from threekeeps.games.kingskeep.rules.battle import muster
from threekeeps.games.kingskeep.rules.board import SPACE_NAMED, mask_named
from threekeeps.games.kingskeep.rules.edition import Edition, every_copy
from threekeeps.games.kingskeep.rules.state import Attack, Player, Stack, without
from threekeeps.games.kingskeep.view.position import KeepPosition


def sample(edition: Edition, view: TypedJson, seed: str) -> KeepPosition:
    chance = Chance(seed, "sample")
    shown = [view["old_king"], *(player["king"] for player in view["players"])]
    spare = chance.shuffled(king for king in edition.kings if king not in shown)
    old_king, *kings = (king or spare.pop() for king in shown)
    seats = [
        _player(edition, player, kings[seat], seat == view["to_act"], chance)
        for seat, player in enumerate(view["players"])
    ]
    position = KeepPosition(edition, chance, seats, old_king)
    position.pile = chance.shuffled(cards_in(view["pile"]["unseen"]))
    position.treasures = _stack(every_copy(edition.treasures), view["treasures"], chance)
    position.guard_cards = _stack(every_copy(edition.guard_cards), view["guard_cards"], chance)
    _copy_public_facts(position, view)
    if "order" in view:
        _put_in_order(position, view["order"])
    return position


def cards_in(tally: Mapping[str, int]) -> list[str]:
    return [card for card in sorted(tally) for _ in range(tally[card])]


def _attack(edition: Edition, seen: TypedJson, bonus: int) -> Attack:
    """A view that the first release made has no ``full_strength``, ``volleys`` or ``sidesteps``."""
    army = muster(edition, seen["army"], bonus)
    return Attack(
        army=army._replace(strength=seen.get("full_strength", army.strength)),
        strength=seen["strength"],
        rerolls=seen["rerolls"],
        shots=seen["shots"],
        volleys=seen.get("volleys", 0),
        sidesteps=seen.get("sidesteps"),
        roll=seen["roll"],
        wins=seen["wins"],
        path=tuple(SPACE_NAMED[name] for name in seen["path"]),
        entered=mask_named(seen["path"]),
    )


def _player(edition: Edition, seen: TypedJson, king: str, acting: bool, chance: Chance) -> Player:
    hand = list(seen["known"] if seen["hand"] is None else seen["hand"])
    deck = cards_in(seen["unseen"])
    for card in hand:
        deck.remove(card)
    chance.shuffle(deck)
    if missing := seen["hand_count"] - len(hand):
        # Had the hand held a Miner when its turn began, or a fighter when it fought, all would have seen it.
        mined, fought = acting or seen["fought"], seen["fought"]
        possible = [
            card
            for card in deck
            if not (mined and card in edition.miners) and not (fought and edition.strengths[card])
        ]
        hand += possible[:missing]
        deck = chance.shuffled(without(deck, possible[:missing]))
    piles = deck, hand, list(seen["discard"]), list(seen["known"])
    return Player(king, seen["wealth"], *piles, fought=seen["fought"], out=seen["out"])


def _stack(cards: list[str], seen: TypedJson, chance: Chance) -> Stack:
    for card in seen["used"]:
        cards.remove(card)
    return Stack(tuple(chance.shuffled(cards)), tuple(seen["used"]))


def _copy_public_facts(position: KeepPosition, view: TypedJson) -> None:
    for name in ("to_act", "phase", "round", "token", "bonus", "moves_left", "extra_cards"):
        setattr(position, name, view[name])
    for name in ("face_up", "weakness", "ruler"):
        setattr(position, name, view["throne"][name])
    position.garrison = view["throne"].get("garrison", 0)
    position.lookout = view.get("lookout")
    position.seat = view["to_act"] or 0
    position.seniors, position.apprentices = mask_named(view["seniors"]), mask_named(view["apprentices"])
    position.group, position.under = list(view["group"]), list(view["pile"]["under"])
    position.death, position.played = cards_in(view["death"]), list(view["played"])
    position.challengers = tuple(view["challengers"])
    position.lifted = SPACE_NAMED.get(view["lifted"])
    if view["attack"]:
        position.attack = _attack(position.edition, view["attack"], view["bonus"])
    if view["result"]:
        position.result = Result(tuple(view["result"]["winners"]), view["result"]["reason"])


def _put_in_order(position: KeepPosition, order: TypedJson) -> None:
    for player, deck in zip(position.seats, order["decks"], strict=True):
        player.deck = deck[::-1]
    position.pile = order["pile"][: len(position.pile)][::-1]
    position.treasures = Stack(tuple(order["treasures"][::-1]), position.treasures.used)
    position.guard_cards = Stack(tuple(order["guard_cards"][::-1]), position.guard_cards.used)
