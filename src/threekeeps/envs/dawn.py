"""Till Dawn's observation."""

from threekeeps.core.position import Json
from threekeeps.core.rules import Setup
from threekeeps.envs.encoder import Encoder, Parts, square
from threekeeps.games.dawn import GAME

SIDE = 9
MAX_CREATURES = 26
PIECES = ("wall", "lantern", "pit", "decoy")
PLANES = (*PIECES, "nights_left", "tonight", "lit", "creature")
TRAITS = (
    *("seeker", "flanker", "charger", "moth", "mimic"),
    *("slow", "normal", "fast"),
    *("dusk", "breaker"),
    *("north", "east", "south", "west"),
)


class DawnEncoder(Encoder):
    def __init__(self, setup: Setup) -> None:
        self.limits = GAME.rules(setup.edition).episode_options
        super().__init__(
            {
                "yard": (len(PLANES), SIDE, SIDE),
                "traits": (MAX_CREATURES, len(TRAITS)),
                "starts": (MAX_CREATURES, 2, SIDE),
                "bank": (len(PIECES),),
                "progress": (2,),
            }
        )

    def fill(self, parts: Parts, view: Json) -> None:
        yard = dict(zip(PLANES, parts["yard"], strict=True))
        for piece in view["yard"]:
            at = square(piece["at"])
            yard[piece["kind"]][at] = 1
            yard["nights_left"][at] = (piece["nights_left"] or 0) / 4
            yard["tonight"][at] = piece["tonight"]
        for tile in view["lit"]:
            yard["lit"][square(tile)] = 1
        for letter, creature in enumerate(view["puzzle"]["creatures"]):
            row, column = square(creature["at"])
            yard["creature"][row, column] = 1
            parts["starts"][letter, 0, row] = parts["starts"][letter, 1, column] = 1
            traits = [TRAITS.index(trait) for name, trait in creature.items() if name != "at"]
            parts["traits"][letter, traits] = 1
        parts["bank"][:] = [view["puzzle"]["bank"][kind] / 32 for kind in PIECES]
        parts["progress"][:] = (
            view["night"] / self.limits["max_nights"],
            view["actions_tonight"] / self.limits["max_actions"],
        )


ENCODER = DawnEncoder
