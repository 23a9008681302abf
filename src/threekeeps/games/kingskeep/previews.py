"""What the screen shows before a click: the army's strength, and the price of each step of an attack."""

from threekeeps.core.position import Json
from threekeeps.core.records import to_json
from threekeeps.games.kingskeep.actions import KeepAction
from threekeeps.games.kingskeep.battle import (
    Army,
    forecast,
    has_a_chance,
    king_strength,
    muster,
    strength_against,
)
from threekeeps.games.kingskeep.board import INNER, INWARD, NAMES, names_in, spaces_in
from threekeeps.games.kingskeep.cards import King
from threekeeps.games.kingskeep.position import KeepPosition
from threekeeps.games.kingskeep.siege import open_steps, under_way

# No King tells two wins on the way from more.
_SEVERAL_WINS = 2


def previews(position: KeepPosition) -> Json:
    """``army`` is the hand's, before an attack. ``steps`` has an entry for each choice during one.

    ``king`` is what the army would face at the throne, if it lost no more strength on the way.
    """
    if attack := position.attack:
        king = _king(position, attack.army, attack.strength, (attack.wins, _SEVERAL_WINS))
        steps = [_step(position, action) for action in position.legal_actions()]
        return {"army": None, "king": king, "steps": steps}
    army = muster(position.edition, position.seats[position.seat].hand, position.bonus)
    if not army.cards or position.phase not in ("turn", "challenge"):
        return {"army": None, "king": None, "steps": []}
    hope = has_a_chance(army, position.seniors, position.apprentices)
    king = _king(position, army, army.strength, (0, _SEVERAL_WINS))
    return {"army": {"strength": army.strength, "has_a_chance": hope}, "king": king, "steps": []}


def _step(position: KeepPosition, action: KeepAction) -> Json:
    """An action, the space that it leads to, and the ``battle`` or the ``king`` that waits there."""
    step: Json = {"action": to_json(action), "at": None, "battle": None, "king": None}
    if action.type in ("enter", "move"):
        return step | _waiting_on(position, action.space)
    here = under_way(position).path[-1:]
    if action.type == "fight":
        return step | _waiting_on(position, *here)
    if action.type in ("shoot", "defeat"):
        after = position.copy()
        after.toggle_guard(after.guard_at(action.space), action.space)
        return step | _waiting_on(after, _likely_next(after) if action.type == "defeat" else here[0])
    return step


def _likely_next(position: KeepPosition) -> int:
    """Where an army goes after a win: inward if it can, or else the cheapest way. It may have to stay."""
    attack, ways = under_way(position), open_steps(position)
    here = attack.path[-1]
    if INNER >> here & 1 or not ways:
        return here

    def price(space: int) -> int:
        return forecast(attack.army, attack.strength, position.seniors, position.apprentices, space).even

    return min(spaces_in(ways & INWARD[here] or ways), key=price)


def _waiting_on(position: KeepPosition, space: int) -> Json:
    attack = under_way(position)
    battle = forecast(attack.army, attack.strength, position.seniors, position.apprentices, space)
    if battle.guards:
        return {"at": NAMES[space], "battle": battle._asdict() | {"guards": names_in(battle.guards)}}
    if INNER >> space & 1:
        return {"at": NAMES[space], "king": _king(position, attack.army, attack.strength, (attack.wins,))}
    return {"at": NAMES[space]}


def _king(position: KeepPosition, army: Army, strength: int, wins: tuple[int, ...]) -> Json:
    """The army's ``strength`` against the King, and the ``least`` and ``most`` that it may have to beat."""
    kings = _possible_kings(position)
    best = max(strength_against(king, army, strength) for king in kings)
    # A face-down King who might deny the Assassins their bonus counts as that much stronger.
    totals = [
        king_strength(king, army, position.seniors.bit_count(), won, position.weakness, even)
        + (best - strength_against(king, army, strength))
        for king in kings
        for won in wins
        for even in (False, True)
    ]
    return {"strength": best, "least": min(totals), "most": max(totals)}


def _possible_kings(position: KeepPosition) -> list[King]:
    """Read from the acting seat's view, so that a face-down King cannot show through."""
    view, kings = position.view(position.seat), position.edition.kings
    if view["throne"]["king"]:
        return [kings[view["throne"]["king"]]]
    elsewhere = {view["old_king"], *(player["king"] for player in view["players"])}
    return [king for king in kings.values() if king.id not in elsewhere]
