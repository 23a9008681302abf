"""Every action of the game, made once."""

from collections.abc import Iterable

from threekeeps.core.actions import Action, ActionTable, FieldValue
from threekeeps.games.kingskeep.board import NAMES, RING_SIZE, SPACE_NAMED
from threekeeps.games.kingskeep.editions import FIRST, GROUP_SIZE


class KeepAction(Action):
    __slots__ = ("card", "slot", "space")

    def __init__(self, type: str, /, **fields: FieldValue) -> None:
        super().__init__(type, **fields)
        self.card: str = self.get("card", "")
        self.slot: int = self.get("slot", -1)
        self.space: int = SPACE_NAMED.get(self.get("at"), -1)


def _by_slot(type: str) -> tuple[KeepAction, ...]:
    return tuple(KeepAction(type, slot=slot) for slot in range(GROUP_SIZE))


def _by_card(type: str) -> dict[str, KeepAction]:
    return {card: KeepAction(type, card=card) for card in FIRST.cards}


def _by_space(type: str, names: Iterable[str] = NAMES) -> tuple[KeepAction, ...]:
    return tuple(KeepAction(type, at=name) for name in names)


PASS = KeepAction("pass")
ATTACK = KeepAction("attack")
OPEN_CHEST = KeepAction("open_chest")
CLEAR_GROUP = KeepAction("clear_group")
LEAVE = KeepAction("leave")
REROLL = KeepAction("reroll")
FIGHT = KeepAction("fight")
PAY = KeepAction("pay")
DONE = KeepAction("done")
DRAW_CARD = KeepAction("draw_card")
DECLINE = KeepAction("decline")

KILL, BRIBE, TAKE = map(_by_slot, ("kill", "bribe", "take"))
COMMIT, SACRIFICE = map(_by_card, ("commit", "sacrifice"))
ENTER = _by_space("enter", NAMES[:RING_SIZE])
SHOOT, DEFEAT, MOVE, LIFT, PLACE = map(_by_space, ("shoot", "defeat", "move", "lift", "place"))

ACTIONS = ActionTable(
    [
        *(PASS, ATTACK, OPEN_CHEST, CLEAR_GROUP, LEAVE, REROLL, FIGHT, PAY, DONE, DRAW_CARD, DECLINE),
        *(KILL + BRIBE + TAKE),
        *COMMIT.values(),
        *SACRIFICE.values(),
        *(ENTER + SHOOT + DEFEAT + MOVE + LIFT + PLACE),
    ]
)
