"""A position from a view: what it shows is copied, and the rest is drawn afresh."""

from dataclasses import replace

from threekeeps.core.chance import Chance
from threekeeps.core.position import Json, Result
from threekeeps.games.holdings import bag, fog
from threekeeps.games.holdings.editions import EDITIONS, QUEUE, STEPS
from threekeeps.games.holdings.grid import CELL, mask_of
from threekeeps.games.holdings.holding import Building, Holding
from threekeeps.games.holdings.land import Cargo, Land, Loose, Tile, place
from threekeeps.games.holdings.position import Field
from threekeeps.games.holdings.shapes import SHAPES


def sample(view: Json, seed: str) -> Field:
    chance = Chance(seed, "sample")
    edition = EDITIONS[view["edition"]]
    if (view["columns"], view["rows"]) != (edition.columns, edition.rows):
        edition = replace(edition, columns=view["columns"], rows=view["rows"])
    acting = view["to_act"] or 0
    holdings = []
    for seat, shown in enumerate(view["holdings"]):
        turns = max(view["round"] - (seat > acting), 0)
        if shown["outline"] is None:
            holding = _seen(shown)
        else:
            holding = fog.invent(
                mask_of(CELL[name] for name in shown["outline"]), seat, turns, edition, chance
            )
        holding.captured = tuple(map(_loose, shown["captured"]))
        holding.coming = _coming(shown, turns, chance)
        holdings.append(holding)
    field = Field(edition, holdings, chance, acting)
    field.round, field.joined = view["round"], view["joined"]
    if result := view["result"]:
        field.result, field.to_act = Result(tuple(result["winners"]), result["reason"]), None
    else:
        _resume_turn(field, view)
    return field


def _resume_turn(field: Field, view: Json) -> None:
    own, shown = field.own, view["holdings"][field.seat]
    field.built, field.picked = bool(view["built"]), view["picked"]
    if shown["outline"] is None:
        field.steps = {
            CELL[soldier["at"]]: soldier["steps"] for soldier in shown["soldiers"] if soldier["steps"]
        }
    else:
        field.steps = dict.fromkeys(own.soldiers, STEPS)
    if shown["new"]:
        own.new = _loose(shown["new"])
    elif not field.round:
        own.new = bag.CASTLE_TILE
    elif not view["laid"]:
        own.new = bag.with_slots(field.chance.choice(SHAPES), field.edition, field.chance)


def _seen(shown: Json) -> Holding:
    return Holding(
        Land().plus(map(_tile, shown["tiles"])),
        {CELL[it["at"]]: Building(it["kind"], it["health"], it["due"]) for it in shown["buildings"]},
        {CELL[soldier["at"]]: soldier["kind"] for soldier in shown["soldiers"]},
    )


def _tile(shown: Json) -> Tile:
    slots = tuple(map(shown["cells"].index, shown["slots"]))
    return place(shown["shape"], slots, CELL[shown["at"]], shown["turn"])


def _loose(shown: Json) -> Loose:
    buildings = tuple(Cargo(it["kind"], it["on"], it["health"]) for it in shown["buildings"])
    return Loose(shown["shape"], tuple(shown["slots"]), buildings)


def _coming(shown: Json, drawn: int, chance: Chance) -> tuple[str, ...]:
    if shown["queue"] is not None:
        return (*shown["queue"], *chance.shuffled(shown["bag"]))
    coming = chance.shuffled(SHAPES)[drawn % len(SHAPES) :]
    return tuple(coming + chance.shuffled(SHAPES) if len(coming) < QUEUE else coming)
