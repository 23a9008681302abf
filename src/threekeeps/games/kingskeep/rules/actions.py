"""The actions. Those that name a card or a slot of the group belong to an edition."""

from collections.abc import Collection, Iterable

from threekeeps.core.actions import Action, ActionTable, FieldValue
from threekeeps.games.kingskeep.rules.board import NAMES, RING_SIZE, SPACE_NAMED


class KeepAction(Action):
    __slots__ = ("card", "slot", "space")

    def __init__(self, type: str, /, **fields: FieldValue) -> None:
        super().__init__(type, **fields)
        self.card: str = self.get("card", "")
        self.slot: int = self.get("slot", -1)
        self.space: int = SPACE_NAMED.get(self.get("at"), -1)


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

ENTER = _by_space("enter", NAMES[:RING_SIZE])
SHOOT, DEFEAT, MOVE, LIFT, PLACE = map(_by_space, ("shoot", "defeat", "move", "lift", "place"))


def action_table(
    cards: Collection[str], slots: int, earlier: ActionTable[KeepAction] | None
) -> ActionTable[KeepAction]:
    actions = [
        *(PASS, ATTACK, OPEN_CHEST, CLEAR_GROUP, LEAVE, REROLL, FIGHT, PAY, DONE, DRAW_CARD, DECLINE),
        *(KeepAction(type, slot=slot) for type in ("kill", "bribe", "take") for slot in range(slots)),
        *(KeepAction(type, card=card) for type in ("commit", "sacrifice") for card in cards),
        *(ENTER + SHOOT + DEFEAT + MOVE + LIFT + PLACE),
    ]
    return earlier.extended(actions) if earlier else ActionTable(actions)
