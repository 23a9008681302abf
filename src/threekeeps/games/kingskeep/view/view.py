"""What a viewer may know of a position. Nothing else lets a secret out, apart from ``events``."""

from threekeeps.core.position import Viewer
from threekeeps.core.records import to_json
from threekeeps.games.kingskeep import wire
from threekeeps.games.kingskeep.rules.board import NAMES, names_in
from threekeeps.games.kingskeep.rules.state import Attack, Stack, State


def view(state: State, viewer: Viewer) -> wire.View:
    players = [_player(state, seat, viewer) for seat in range(state.players)]
    old_king_shown = state.face_up or state.ruler is not None or state.result or viewer == "all"
    old_king = state.old_king if old_king_shown else None
    carrying_out = state.ruler is None and state.phase in ("return", "lift", "place")
    seen: wire.View = {
        "game": "kingskeep",
        "edition": state.edition.number,
        "seat": viewer,
        "to_act": state.to_act,
        "phase": state.phase,
        "round": state.round,
        "token": state.token,
        "players": players,
        "seniors": names_in(state.seniors),
        "apprentices": names_in(state.apprentices),
        "bank": {
            guard.id: state.in_bank(guard) for guard in (state.edition.senior, state.edition.apprentice)
        },
        "group": state.group[:],
        "pile": {
            "count": len(state.pile) + len(state.under),
            "under": state.under[:],
            "unseen": _tally(state.pile),
        },
        "death": _tally(state.death),
        "treasures": _stack(state.treasures),
        "guard_cards": _stack(state.guard_cards),
        "throne": {
            "king": old_king if state.ruler is None else players[state.ruler]["king"],
            "face_up": state.face_up,
            "weakness": state.weakness,
            "ruler": state.ruler,
            "retinue": state.throne.retinue,
            "garrison": state.garrison,
        },
        "old_king": old_king,
        "played": state.played[:],
        "bonus": state.bonus,
        "attack": _attack(state.attack) if state.attack else None,
        "guard_card": state.guard_cards.used[-1] if carrying_out else None,
        "lifted": None if state.lifted is None else NAMES[state.lifted],
        "moves_left": state.moves_left,
        "lookout": state.lookout,
        "challengers": list(state.challengers),
        "extra_cards": state.extra_cards,
        "result": to_json(state.result) if state.result else None,
    }
    if viewer == "all":
        seen["order"] = {
            "decks": [player.deck[::-1] for player in state.seats],
            "pile": state.pile[::-1] + state.under,
            "treasures": list(state.treasures.waiting[::-1]),
            "guard_cards": list(state.guard_cards.waiting[::-1]),
        }
    return seen


def _player(state: State, seat: int, viewer: Viewer) -> wire.PlayerView:
    player = state.seats[seat]
    own = viewer in (seat, "all")
    king_shown = own or player.out or state.result or (seat == state.ruler and state.face_up)
    return {
        "wealth": player.wealth,
        "out": player.out,
        "king": player.king if king_shown else None,
        "hand": player.hand[:] if own else None,
        "hand_count": len(player.hand),
        "deck_count": len(player.deck),
        "discard": player.discard[:],
        "unseen": _tally(player.hand + player.deck),
        "known": player.known[:],
        "fought": player.fought,
    }


def _attack(attack: Attack) -> wire.AttackView:
    return {
        "army": list(attack.army.cards),
        "strength": attack.strength,
        "full_strength": attack.army.strength,
        "roll": attack.roll,
        "at": NAMES[attack.path[-1]] if attack.path else None,
        "path": [NAMES[space] for space in attack.path],
        "wins": attack.wins,
        "rerolls": attack.rerolls,
        "shots": attack.shots,
        "volleys": attack.volleys,
        "sidesteps": attack.sidesteps,
    }


def _stack(stack: Stack) -> wire.StackView:
    return {"count": len(stack.waiting), "used": list(stack.used)}


def _tally(cards: list[str]) -> dict[str, int]:
    """Sorted, so that not even the order of its keys tells where a card lies."""
    tally = dict.fromkeys(sorted(set(cards)), 0)
    for card in cards:
        tally[card] += 1
    return tally
