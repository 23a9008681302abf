"""A position from a view: what it shows is copied, and the rest is drawn afresh."""

from collections.abc import Iterable

from threekeeps.core.chance import Chance
from threekeeps.core.position import Result
from threekeeps.games.holdings import wire
from threekeeps.games.holdings.rules import bag
from threekeeps.games.holdings.rules.editions import Edition
from threekeeps.games.holdings.rules.grid import BIT, CELL, mask_of
from threekeeps.games.holdings.rules.holding import Building, Holding
from threekeeps.games.holdings.rules.land import Cargo, Land, Loose, Tile, place
from threekeeps.games.holdings.rules.position import HoldingsPosition
from threekeeps.games.holdings.rules.shapes import SHAPES
from threekeeps.games.holdings.rules.state import State
from threekeeps.games.holdings.view import inventing


def sample(edition: Edition, view: wire.View, seed: str) -> State:
    chance = Chance(seed, "sample")
    edition = edition.on_board(view["columns"], view["rows"])
    acting = view["to_act"] or 0
    holdings = []
    for seat, shown in enumerate(view["holdings"]):
        turns = max(view["round"] - (seat > acting), 0)
        if shown["outline"] is None:
            holding = _seen(shown)
        elif edition.lasting_fog:
            holding = _seen(shown)
            inventing.fill_fog(holding, _mask(shown["castle_tile"]), seat, turns, edition, chance)
        else:
            holding = inventing.whole_holding(_mask(shown["outline"]), seat, turns, edition, chance)
        if not (view["joined"] or edition.lasting_fog):
            holding.fog = holding.land.cells
        holding.captured = tuple(map(_loose, shown["captured"]))
        holding.coming = _coming(shown, turns, edition, chance)
        holdings.append(holding)
    state = HoldingsPosition(edition, holdings, chance, acting)
    state.round, state.joined = view["round"], view["joined"]
    if result := view["result"]:
        state.result, state.to_act = Result(tuple(result["winners"]), result["reason"]), None
    else:
        _resume_turn(state, view)
    return state


def _resume_turn(state: State, view: wire.View) -> None:
    own, shown, edition = state.own, view["holdings"][state.seat], state.edition
    state.built, state.picked = bool(view["built"]), view["picked"]
    state.steps = {CELL[soldier["at"]]: soldier["steps"] for soldier in shown["soldiers"] if soldier["steps"]}
    if shown["outline"]:
        state.steps |= {cell: edition.steps for cell in own.soldiers if BIT[cell] & own.fog}
    if shown["new"]:
        own.new = _loose(shown["new"])
    elif not state.round:
        own.new = bag.castle_tile(edition)
    elif not view["laid"]:
        own.new = bag.new_tile(state, state.chance.choice(SHAPES))


def _mask(names: Iterable[str]) -> int:
    return mask_of([CELL[name] for name in names])


def _seen(shown: wire.Holding) -> Holding:
    return Holding(
        Land().plus(map(_tile, shown["tiles"])),
        {CELL[it["at"]]: Building(it["kind"], it["health"], it["due"]) for it in shown["buildings"]},
        {CELL[soldier["at"]]: soldier["kind"] for soldier in shown["soldiers"]},
        {CELL[soldier]: CELL[it["at"]] for it in shown["buildings"] if (soldier := it.get("soldier"))},
        _mask(shown.get("fog", ())),
        shown.get("savings") or 0,
    )


def _tile(shown: wire.Tile) -> Tile:
    slots = tuple(map(shown["cells"].index, shown["slots"]))
    return place(shown["shape"], slots, CELL[shown["at"]], shown["turn"])


def _loose(shown: wire.Loose) -> Loose:
    buildings = tuple(Cargo(it["kind"], it["on"], it["health"]) for it in shown["buildings"])
    return Loose(shown["shape"], tuple(shown["slots"]), buildings)


def _coming(shown: wire.Holding, drawn: int, edition: Edition, chance: Chance) -> tuple[str, ...]:
    if shown["queue"] is not None:
        return (*shown["queue"], *chance.shuffled(shown["bag"] or ()))
    coming = chance.shuffled(SHAPES)[drawn % len(SHAPES) :]
    return tuple(coming + chance.shuffled(SHAPES) if len(coming) < edition.queue else coming)
