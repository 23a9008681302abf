"""The game's JSON, which docs/games/holdings.md explains. The client's types are generated from this module.

A key that is not required belongs to the editions that have the rule which it serves.
"""

from typing import Literal, NotRequired, TypedDict

from threekeeps.core.wire import ActionJson, BaseView


class Tile(TypedDict):
    shape: str
    at: str
    turn: int
    cells: list[str]
    slots: list[str]


class Building(TypedDict):
    """Only the owner's view has `ready` and `soldier`."""

    kind: str
    at: str
    health: int
    due: int
    ready: NotRequired[bool]
    soldier: NotRequired[str | None]


class Soldier(TypedDict):
    kind: str
    at: str
    steps: int


class Cargo(TypedDict):
    """A building on a tile in hand. `on` is an index into the shape's cells."""

    kind: str
    on: int
    health: int


class Loose(TypedDict):
    """A tile in hand. `slots` are indexes into the shape's cells."""

    shape: str
    slots: list[int]
    buildings: list[Cargo]


class Pieces(TypedDict):
    tiles: list[Tile]
    buildings: list[Building]
    soldiers: list[Soldier]


class Holding(Pieces):
    """`outline` is the land that the viewer cannot see, and `fog` the land that the other seat cannot."""

    land: int
    outline: list[str] | None
    necks: dict[str, list[str]]
    captured: list[Loose]
    new: Loose | None
    queue: list[str] | None
    bag: list[str] | None
    fog: NotRequired[list[str]]
    castle_tile: NotRequired[list[str]]
    savings: NotRequired[int | None]
    prices: NotRequired[dict[str, int] | None]


class View(BaseView):
    columns: int
    rows: int
    round: int
    rounds: int
    joined: bool
    laid: bool
    built: bool | None
    picked: int | None
    holdings: list[Holding]


class SeatEvent(TypedDict):
    text: str
    seat: int


Aim = TypedDict("Aim", {"from": str, "to": str})


class TurnEvent(SeatEvent):
    type: Literal["turn"]
    round: int


class MusterEvent(SeatEvent):
    type: Literal["muster"]
    kind: str
    at: str
    building: str


class HandEvent(SeatEvent):
    type: Literal["draw", "discard"]
    tile: Loose
    instead_of: NotRequired[str]
    """In a draw that gave a pair, the shape that fitted nowhere."""


class LayEvent(SeatEvent):
    type: Literal["lay"]
    tile: Tile
    buildings: list[Building]
    captured: int | None


class GrowEvent(SeatEvent):
    """A lay under the fog."""

    type: Literal["grow"]
    land: int
    cells: NotRequired[list[str]]


class JoinEvent(SeatEvent):
    type: Literal["join"]
    cells: list[str]
    holdings: list[Pieces]


class ReachEvent(SeatEvent, Pieces):
    """`seat` has uncovered these pieces of the other seat's."""

    type: Literal["reach"]


class BuildEvent(SeatEvent):
    type: Literal["build"]
    building: Building


class MoveEvent(SeatEvent, Aim):
    type: Literal["move"]
    kind: str
    through: str | None
    steps: int


class EmergeEvent(SeatEvent):
    """A soldier steps out of the fog, on to `at`."""

    type: Literal["emerge"]
    kind: str
    at: str
    steps: int


class VanishEvent(SeatEvent):
    """A soldier steps from `at` into the fog."""

    type: Literal["vanish"]
    kind: str
    at: str


class StrikeEvent(SeatEvent, Aim):
    type: Literal["strike"]
    kind: str
    outcome: Literal["kill", "trade", "damage", "break"]
    target: str
    health: int | None
    steps: int


class LostSoldier(TypedDict):
    seat: int
    kind: str
    at: str


class ClaimEvent(SeatEvent, Aim):
    """`limb` is all that comes away, and `grey` the part of it that the claimer had not reached."""

    type: Literal["claim"]
    tile: Tile
    severed: list[Tile]
    buildings: list[Building]
    lost: list[LostSoldier]
    captured: list[Loose]
    limb: list[str]
    grey: list[str]


class ConquestEvent(SeatEvent, Aim):
    type: Literal["conquest"]
    tile: Tile


class TallyEvent(TypedDict):
    type: Literal["tally"]
    text: str
    seat: int | None
    land: list[int]


Event = (
    TurnEvent
    | MusterEvent
    | HandEvent
    | LayEvent
    | GrowEvent
    | JoinEvent
    | ReachEvent
    | BuildEvent
    | MoveEvent
    | EmergeEvent
    | VanishEvent
    | StrikeEvent
    | ClaimEvent
    | ConquestEvent
    | TallyEvent
)

Outcome = MoveEvent | StrikeEvent | ClaimEvent | ConquestEvent


class Order(TypedDict):
    """What one click on any of `cells` has a soldier do. One that `reveals` land cannot be undone."""

    actions: list[ActionJson]
    cells: list[str]
    outcome: Outcome
    reveals: bool


class BlockedClaim(TypedDict):
    """A tile in a Claimer's reach that only its own friends, on the cells `by`, keep it from claiming."""

    cells: list[str]
    by: list[str]
    text: str


class MusterChoice(TypedDict):
    """`cells` has the nearest to the enemy first."""

    kind: str
    cells: list[str]


class Previews(TypedDict):
    fits: dict[str, list[list[str]]]
    orders: dict[str, list[Order]]
    blocked: dict[str, list[BlockedClaim]]
    musters: dict[str, MusterChoice]
    sites: list[str]
    builds: list[str]
    unlaid: list[int]
    can_win: bool


class BuildingFigures(TypedDict):
    musters: str
    every: int
    health: int
    cost: NotRequired[int]


class SoldierFigures(TypedDict):
    rank: int
    steps: int
    damage: int


class RuleSwitches(TypedDict):
    lasting_fog: bool
    chosen_muster: bool
    move_or_strike: bool
    free_claim: bool


class Catalogue(TypedDict):
    shapes: dict[str, list[list[list[int]]]]
    buildings: dict[str, BuildingFigures]
    soldiers: dict[str, SoldierFigures]
    slots: dict[str, int]
    home_columns: list[int]
    rules: RuleSwitches
    slots_per_building: NotRequired[int]
    savings: NotRequired[list[int]]
    surcharge: NotRequired[int]


class Marks(TypedDict):
    """What the screen draws with a reason."""

    neck: list[str]
    """The cells of a tile that is at stake, or none."""
    limb: list[str]
    """The cells that hang on it."""
    routes: list[list[str]]
    places: list[list[str]]
    """Other cells to outline, a group at a time."""
