"""Play: which rule offers the choices of each phase, and which carries out each action."""

from collections.abc import Callable
from typing import Self

from threekeeps.core.position import Json
from threekeeps.games.kingskeep.rules import endgame, guards, siege, turn
from threekeeps.games.kingskeep.rules.actions import KeepAction
from threekeeps.games.kingskeep.rules.refusals import why_not
from threekeeps.games.kingskeep.rules.state import State
from threekeeps.games.kingskeep.wire import Phase

_OPTIONS: dict[Phase, Callable[[State], list[KeepAction]]] = {
    "turn": turn.turn_options,
    "gift": turn.gift_options,
    "entry": siege.entry_options,
    "battle": siege.battle_options,
    "victory": siege.victory_options,
    "march": siege.march_options,
    "retreat": siege.retreat_options,
    "return": guards.return_options,
    "lift": guards.lift_options,
    "place": guards.place_options,
    "challenge": endgame.challenge_options,
    "over": lambda state: [],
}

_EFFECTS: dict[str, Callable[[State, KeepAction], None]] = {
    "open_chest": turn.open_chest,
    "clear_group": turn.clear_group,
    "take": turn.take,
    "leave": turn.leave,
    "kill": turn.kill,
    "bribe": turn.bribe,
    "commit": turn.commit,
    "pass": turn.take_no_action,
    "attack": siege.begin_attack,
    "reroll": siege.reroll,
    "enter": siege.step,
    "move": siege.step,
    "shoot": siege.shoot,
    "fight": siege.fight,
    "defeat": siege.defeat,
    "pay": siege.pay,
    "sacrifice": siege.sacrifice,
    "lift": guards.lift,
    "place": guards.place,
    "done": guards.done,
    "draw_card": endgame.draw_card,
    "decline": endgame.decline,
}

# The choices of a turn or a challenge depend on a hidden hand: playing a lone one would give the hand away.
_ALWAYS_WAIT = frozenset({"turn", "challenge", "over"})


class Play(State):
    """A position with its rules. ``view.position`` completes it with what each viewer sees."""

    def legal_actions(self) -> list[KeepAction]:
        return _OPTIONS[self.phase](self)

    def play(self, action: KeepAction, search_result: Json | None = None) -> None:
        self.undoable = True
        # The next two methods in turn, written out because playouts spend their time here.
        while True:
            _EFFECTS[action.type](self, action)
            if self.attack is not None and self.attack.arrived:
                siege.face_king(self)
            if self.phase in _ALWAYS_WAIT or len(options := _OPTIONS[self.phase](self)) != 1:
                return
            action = options[0]

    def carry_out(self, action: KeepAction) -> None:
        """One action alone: no forced action follows, and an army stops short of the King."""
        _EFFECTS[action.type](self, action)

    def forced_action(self) -> KeepAction | None:
        """The action that plays itself, as the only one."""
        if self.phase in _ALWAYS_WAIT:
            return None
        options = _OPTIONS[self.phase](self)
        return options[0] if len(options) == 1 else None

    def why_not(self, action: KeepAction) -> str:
        return why_not(self, action)

    def resign(self, seat: int) -> None:
        super().resign(seat)
        self.phase = "over"

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.__dict__ = self.__dict__.copy()
        twin.players, twin.to_act, twin.result = self.players, self.to_act, self.result
        twin.notes, twin.undoable = [], self.undoable
        twin.chance = self.chance.copy()
        twin.seats = [player.copy() for player in self.seats]
        twin.group, twin.pile, twin.under = self.group[:], self.pile[:], self.under[:]
        twin.death, twin.played = self.death[:], self.played[:]
        twin.attack = self.attack.copy() if self.attack else None
        return twin
