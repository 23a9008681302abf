"""The tutorial: three short lessons on small maps, in the terms of an edition's rules."""

from collections.abc import Mapping
from functools import partial

from threekeeps.core.lessons import Lesson, Step
from threekeeps.core.position import Json
from threekeeps.games.holdings.rules.editions import BARRACKS, CASTLE, LODGE, Edition
from threekeeps.games.holdings.rules.land import Loose
from threekeeps.games.holdings.rules.state import State
from threekeeps.games.holdings.view import diagram

_END = {"type": "end"}


def _lay(at: str, turn: int) -> Json:
    return {"type": "lay", "at": at, "turn": turn}


def _order(kind: str, soldier: str, to: str) -> Json:
    return {"type": kind, "from": soldier, "to": to}


_LAYING_THE_SPOILS = (
    Step(
        {"type": "pick", "tile": 2},
        "The whole limb is yours, and the soldiers on it are lost. Take up the captured "
        "tile with the "
        "workshop.",
    ),
    Step(
        _lay("b4", 0),
        "Captured tiles count only once they are laid, and bring their buildings. Lay "
        "this one on the "
        "pin: it closes a loop, so no one cut can sever your land.",
    ),
)
_CLOSE_YOUR_NECKS = "Cut their necks and close your own. The Necks button shows what hangs on every tile."
_STRIKE_THE_GUARD = (
    "Blade beats Ram, Ram beats Claimer, and equals both fall. Pick your Blade and strike the guard."
)


def _open_field(
    edition: Edition, their_queue: tuple[str, ...] = ("bar3",), due: Mapping[str, int] = {}
) -> State:
    return diagram.read(
        """
        .   .  .  .  .  .  .  .  .  .   .   .
        .   .  .  .  .  .  .  .  .  aw  .   .
        Kc  K  .  .  .  .  .  .  .  a   kc  k
        K   K  .  .  .  .  .  .  .  ao  k   k
        .   .  .  .  .  .  .  .  .  .   .   .
        .   .  .  .  .  .  .  .  .  .   .   .
        """,
        round=2,
        new=Loose("bar3", (1, 2)),
        queues=(("pair", "tee", "ess", "square"), their_queue),
        due=due,
        edition=edition,
    )


def _long_neck(edition: Edition) -> State:
    return diagram.read(
        """
        .   .  d    do  .   .     .  .   .   .  .   .
        .   .  d:b  d   c   cw:r  c  c   .   .  .   .
        .   .  .    .   .   .     .  no  .   .  .   .
        .   .  .    .   .   Bo:C  B  no  .   .  .   .
        Kc  K  A    Al  Ao  Bo    .  a   ab  ao kc  k
        K   K  .    .   .   .     .  .   .   .  k   k
        """,
        round=8,
        built=True,
        edition=edition,
    )


def _siege(edition: Edition, their_queue: tuple[str, ...] = ()) -> State:
    return diagram.read(
        """
        .   .  .   .   .   .   .  .    .     .   .  .
        .   .  .   .   .   .   .  .    .     al  a  ao
        Kc  K  Aw  A   Ao  C   C  Co   C:R   kc  k  .
        K   K  Bl  B   Bo  D   D  Db   D:B   k:r k  .
        .   .  .   .   .   .   .  Eo   E:C   Eo  .  .
        .   .  .   .   .   .   .  .    .     .   .  .
        """,
        round=14,
        queues=((), their_queue),
        built=True,
        health={"j3": min(edition.buildings[CASTLE].health, 2 * edition.ram_damage)},
        edition=edition,
    )


def _land(edition: Edition) -> Lesson:
    return Lesson(
        name="land",
        title="Lay your land",
        start=partial(_open_field, edition),
        intro="You are blue. The grey block is enemy land, under the fog.",
        steps=(
            Step(_lay("c3", 0), "Each turn you lay a tile against your land. Lay this one on the gold pin."),
            Step(
                {"type": "build", "kind": LODGE, "at": "d3"},
                "Buildings go on slots, and cost nothing. Choose the marked slot and build a lodge.",
            ),
            Step(
                _END,
                f"It musters a Claimer every {edition.buildings[LODGE].every} turns: the "
                "hourglass counts them "
                f"down, and the heart is its health. You may have one building for every "
                f"{edition.slots_per_building} slots. End your turn.",
            ),
            Step(_lay("i4", 2)),
            Step(_END),
            Step(
                _lay("f3", 1),
                "Their outline grew. Turn your new tile once, with R or the Turn button, and lay "
                "it on the pin "
                "so that it touches the fog.",
            ),
        ),
        farewell="Once the lands touch, the fog lifts for good and soldiers can cross. "
        f"Unless a castle falls first, the larger holding wins after round {edition.rounds}.",
    )


def _neck(edition: Edition) -> Lesson:
    return Lesson(
        name="neck",
        title="Cut a neck",
        start=partial(_long_neck, edition),
        intro="Every tile must trace back to its castle, and one small tile holds up a whole limb of theirs.",
        steps=(
            Step(
                _order("move", "f4", "g4"),
                f"A soldier has {edition.steps} steps a turn. Pick your Claimer and walk it up to that neck.",
            ),
            Step(
                _order("claim", "g4", "h4"),
                "A Claimer can take an enemy tile with no building and nobody on it. Choose the "
                "neck to see all "
                "that would come away, then claim it.",
            ),
            *_LAYING_THE_SPOILS,
        ),
        farewell=_CLOSE_YOUR_NECKS,
    )


def _castle(edition: Edition) -> Lesson:
    return Lesson(
        name="castle",
        title="Take the castle",
        start=partial(_siege, edition),
        intro="Claim the enemy castle tile and you win at once. It takes all three soldiers.",
        steps=(
            Step(_order("strike", "i4", "j4"), _STRIKE_THE_GUARD),
            Step(
                _order("strike", "i3", "j3"), "Only a Ram harms buildings. Pick yours and strike the castle."
            ),
            Step(_order("strike", "i3", "j3"), "Your Ram has a step left. Strike again to break the castle."),
            Step(
                _order("move", "i5", "j5"),
                "A broken castle has not lost yet, but its tile is bare. Walk your Claimer up beside it.",
            ),
            Step(_order("claim", "j5", "j4"), "Now claim the castle tile."),
        ),
        farewell="The castle is yours. In a real game, keep a Blade at home: they will try the same.",
    )


def _land_and_muster(edition: Edition) -> Lesson:
    barracks = edition.buildings[BARRACKS]
    return Lesson(
        name="land",
        title="Lay your land",
        start=partial(_open_field, edition, their_queue=("bar3", "pair"), due={"a3": 2}),
        intro="You are blue. The grey block is enemy land that you have not reached.",
        steps=(
            Step(_lay("c3", 0), "Each turn you lay a tile against your land. Lay this one on the gold pin."),
            Step(
                {"type": "build", "kind": BARRACKS, "at": "e3"},
                f"Its two slots went into your savings, and a barracks costs {barracks.cost}. Choose the "
                "marked slot and build one.",
            ),
            Step(
                _END,
                f"Its Blade will be ready in {barracks.every} turns: the hourglass counts them down, and the "
                "heart is its health. End your turn.",
            ),
            Step(_lay("i4", 2)),
            Step(_END),
            Step(
                _lay("f3", 1),
                "Their outline grew. Turn your new tile once, with R or the Turn button, and lay it on the "
                "pin so that it touches the grey.",
            ),
            Step(_END, "You see the one tile that you have reached, and they see yours. End your turn."),
            Step(_lay("l5", 1)),
            Step(_END),
            Step(
                {"type": "muster", "building": "a3", "at": "b3"},
                "Your castle is ready first. Its Claimer may step out anywhere on its tile: choose the pin.",
            ),
        ),
        farewell="A building keeps one soldier at a time, and counts again only when that one is gone. "
        f"Unless a castle falls first, the larger holding wins after round {edition.rounds}.",
    )


def _neck_in_the_fog(edition: Edition) -> Lesson:
    return Lesson(
        name="neck",
        title="Cut a neck",
        start=partial(_long_neck, edition),
        intro="Every tile must trace back to its castle. Even in the grey you can see that one small tile "
        "holds up a whole limb of theirs.",
        steps=(
            Step(
                _order("move", "f4", "g4"),
                f"A soldier may walk {edition.steps} steps a turn. Pick your Claimer and walk it up to that "
                "neck.",
            ),
            Step(
                _order("claim", "g4", "h4"),
                "After its walk a Claimer can take an enemy tile with no building and nobody else on it. "
                "Choose the neck to see all that would come away, then claim it.",
            ),
            *_LAYING_THE_SPOILS,
        ),
        farewell="A claim uses the Claimer up, but after a cut its building musters the next at once. "
        + _CLOSE_YOUR_NECKS,
    )


def _castle_in_two_turns(edition: Edition) -> Lesson:
    return Lesson(
        name="castle",
        title="Take the castle",
        start=partial(_siege, edition, their_queue=("pair",)),
        intro="Claim the enemy castle tile and you win at once. It takes all three soldiers.",
        steps=(
            Step(_order("strike", "i4", "j4"), _STRIKE_THE_GUARD),
            Step(
                _order("strike", "i3", "j3"),
                f"Only a Ram harms buildings, by {edition.ram_damage} a strike. Pick yours and strike the "
                "castle.",
            ),
            Step(_END, "A soldier moves or strikes once in a turn, so the Ram must wait. End your turn."),
            Step(_lay("k1", 0)),
            Step(_END),
            Step(_order("strike", "i3", "j3"), "Strike again to break the castle."),
            Step(
                _order("move", "i5", "j5"),
                "A broken castle has not lost yet, but its tile is bare. Walk your Claimer up to it.",
            ),
            Step(_order("move", "j5", "j4"), "Walk in with its second step."),
            Step(_order("claim", "j4", "j4"), "A claim takes no step. Claim the tile that it stands on."),
        ),
        farewell="The castle is yours. A Blade standing on a castle shields it from Rams: keep one near.",
    )


def lessons_of(edition: Edition) -> tuple[Lesson, ...]:
    """Each subject's lesson, in the form that fits the edition's rule for it."""
    return (
        (_land_and_muster if edition.chosen_muster else _land)(edition),
        (_neck_in_the_fog if edition.free_claim else _neck)(edition),
        (_castle_in_two_turns if edition.move_or_strike else _castle)(edition),
    )
