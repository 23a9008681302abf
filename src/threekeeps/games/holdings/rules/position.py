"""A position: what may be done in it, and which rule does it."""

from collections.abc import Callable

from threekeeps.core.chance import Chance
from threekeeps.core.position import Json, Viewer
from threekeeps.core.rules import Setup
from threekeeps.games.holdings import wire
from threekeeps.games.holdings.rules import buildings, laying, muster, soldiers, turns
from threekeeps.games.holdings.rules.actions import BUILD, END, HoldingsAction
from threekeeps.games.holdings.rules.editions import Edition
from threekeeps.games.holdings.rules.holding import Holding
from threekeeps.games.holdings.rules.refusals import why_not
from threekeeps.games.holdings.rules.shapes import SHAPES
from threekeeps.games.holdings.rules.state import State
from threekeeps.games.holdings.view.view import view


class HoldingsPosition(State):
    __slots__ = ()

    def legal_actions(self) -> list[HoldingsAction]:
        tile = laying.in_hand(self)
        legal = laying.lays(self, tile.shape) if tile else []
        if self.picked is not None or not self.round:
            return legal
        if self.edition.chosen_muster:
            legal += muster.musters(self)
        if not legal:
            legal.append(END)
        if self.own.captured:
            legal += laying.picks(self)
        if kinds := buildings.affordable(self):
            legal += [BUILD[cell][kind] for cell in buildings.free_slots(self) for kind in kinds]
        if ready := soldiers.ready(self):
            legal += soldiers.orders(self, *ready)
        return legal

    def why_not(self, action: HoldingsAction) -> str:
        return why_not(self, action)

    def play(self, action: HoldingsAction, search_result: Json | None = None) -> None:
        self.undoable = True
        _PLAY[action.type](self, action)

    def view(self, viewer: Viewer) -> wire.View:
        return view(self, viewer)


_PLAY: dict[str, Callable[[State, HoldingsAction], None]] = {
    "lay": laying.lay,
    "pick": laying.pick,
    "build": buildings.build,
    "muster": muster.muster,
    "move": soldiers.move,
    "strike": soldiers.strike,
    "claim": soldiers.claim,
    "end": lambda state, _: turns.pass_turn(state),
}


def start(edition: Edition, setup: Setup, search_result: Json | None = None) -> State:
    chance = Chance(setup.seed, "holdings")
    holdings = [
        Holding(savings=savings, coming=tuple(chance.shuffled(SHAPES)))
        for savings in edition.savings or (0, 0)
    ]
    state = HoldingsPosition(edition, holdings, chance)
    turns.open_turn(state)
    return state


def progress(state: State) -> str:
    return f"Round {state.round}" if state.round else "Laying castles"
