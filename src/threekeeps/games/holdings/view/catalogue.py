"""What a screen needs to know that never changes in a game."""

from threekeeps.games.holdings import wire
from threekeeps.games.holdings.rules.editions import RAM, RANK, Edition
from threekeeps.games.holdings.rules.shapes import OFFSETS


def catalogue(edition: Edition) -> wire.Catalogue:
    shown: wire.Catalogue = {
        "shapes": {
            shape: [[list(offset) for offset in offsets] for offsets in turns]
            for shape, turns in OFFSETS.items()
        },
        "buildings": {
            kind: {"musters": it.musters, "every": it.every, "health": it.health}
            for kind, it in edition.buildings.items()
        },
        "soldiers": {
            kind: {"rank": rank, "steps": edition.steps, "damage": edition.ram_damage if kind == RAM else 0}
            for kind, rank in RANK.items()
        },
        "slots": {str(size): count for size, count in edition.slots.items()},
        "home_columns": list(edition.home_columns),
        "rules": {
            "lasting_fog": edition.lasting_fog,
            "chosen_muster": edition.chosen_muster,
            "move_or_strike": edition.move_or_strike,
            "free_claim": edition.free_claim,
        },
    }
    if edition.slots_per_building:
        shown["slots_per_building"] = edition.slots_per_building
    if edition.savings:
        shown["savings"] = list(edition.savings)
        shown["surcharge"] = edition.surcharge
        for kind, figures in edition.buildings.items():
            shown["buildings"][kind]["cost"] = figures.cost
    return shown
