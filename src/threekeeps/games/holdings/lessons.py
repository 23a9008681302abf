"""The tutorial: three short lessons on small maps, in the terms of an edition's rules."""

from functools import partial

from threekeeps.core.lessons import Lesson, Step
from threekeeps.core.position import Json
from threekeeps.games.holdings.rules.editions import CASTLE, FIRST, LODGE, Edition
from threekeeps.games.holdings.rules.land import Loose
from threekeeps.games.holdings.rules.state import State
from threekeeps.games.holdings.view import diagram

_END = {"type": "end"}


def _lay(at: str, turn: int) -> Json:
    return {"type": "lay", "at": at, "turn": turn}


def _order(kind: str, soldier: str, to: str) -> Json:
    return {"type": kind, "from": soldier, "to": to}


def _open_field(edition: Edition) -> State:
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
        queues=(("pair", "tee", "ess", "square"), ("bar3",)),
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


def _siege(edition: Edition) -> State:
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
        ),
        farewell="Cut their necks and close your own. The Necks button shows what hangs on every tile.",
    )


def _castle(edition: Edition) -> Lesson:
    return Lesson(
        name="castle",
        title="Take the castle",
        start=partial(_siege, edition),
        intro="Claim the enemy castle tile and you win at once. It takes all three soldiers.",
        steps=(
            Step(
                _order("strike", "i4", "j4"),
                "Blade beats Ram, Ram beats Claimer, and equals both fall. Pick your Blade and "
                "strike the guard.",
            ),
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


def lessons_of(edition: Edition) -> tuple[Lesson, ...]:
    return _land(edition), _neck(edition), _castle(edition)


LESSONS = lessons_of(FIRST)
