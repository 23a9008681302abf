"""A position: which rule offers the choices of each phase, and which carries out each action."""

from collections.abc import Callable
from typing import Self

from threekeeps.core.position import Json, Viewer
from threekeeps.games.kingskeep import endgame, guards, siege, turn
from threekeeps.games.kingskeep.actions import KeepAction
from threekeeps.games.kingskeep.refusals import why_not
from threekeeps.games.kingskeep.state import Phase, State
from threekeeps.games.kingskeep.view import view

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


class KeepPosition(State):
    def legal_actions(self) -> list[KeepAction]:
        return _OPTIONS[self.phase](self)

    def play(self, action: KeepAction, search_result: Json | None = None) -> None:
        self.undoable = True
        _EFFECTS[action.type](self, action)
        while self.phase not in _ALWAYS_WAIT and len(options := _OPTIONS[self.phase](self)) == 1:
            _EFFECTS[options[0].type](self, options[0])

    def why_not(self, action: KeepAction) -> str:
        return why_not(self, action)

    def resign(self, seat: int) -> None:
        super().resign(seat)
        self.phase = "over"

    def view(self, viewer: Viewer) -> Json:
        return view(self, viewer)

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
