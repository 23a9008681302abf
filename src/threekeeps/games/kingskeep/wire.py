"""The JSON of King's Keep. docs/games/kingskeep.md explains it, and the client's types are made from it."""

from typing import Literal, NotRequired, TypedDict

from threekeeps.core.wire import ActionJson, BaseView

Phase = Literal[
    "turn",
    "gift",
    "entry",
    "battle",
    "victory",
    "march",
    "retreat",
    "return",
    "lift",
    "place",
    "challenge",
    "over",
]
Family = Literal["elite", "horde", "siege", "wealth"]
Tally = dict[str, int]


class CardEntry(TypedDict):
    name: str
    copies: int
    cost: int | None
    strength: int | None
    wealth: int
    text: str
    brief: str
    family: Family | None


class KingEntry(TypedDict):
    name: str
    strength: int
    text: str


class PileEntry(TypedDict):
    """A treasure or a guard movement card."""

    name: str
    copies: int
    text: str


class GuardEntry(TypedDict):
    name: str
    copies: int
    odd: int
    even: int
    wealth: int


class Figures(TypedDict):
    """`sidesteps` is null where there is no limit. The old King's retinue is `per_player` for each player,
    and a ruler's `per_challenger` for each player still in beyond two, up to `most_retinue`. A ruler's
    garrison is `garrison` for each round after round `garrison_after`."""

    hand: int
    group: int
    retreat_cost: int
    extra_card_cost: int
    extra_cards: int
    ruler_moves: int
    most_weakness: int
    last_round: int
    sidesteps: int | None
    per_player: int
    per_challenger: int
    most_retinue: int
    garrison: int
    garrison_after: int
    alarm: bool
    lookout: bool


class Catalogue(TypedDict):
    edition: int
    cards: dict[str, CardEntry]
    kings: dict[str, KingEntry]
    treasures: dict[str, PileEntry]
    guard_cards: dict[str, PileEntry]
    guards: dict[str, GuardEntry]
    figures: Figures


class PlayerView(TypedDict):
    wealth: int
    out: bool
    king: str | None
    hand: list[str] | None
    hand_count: int
    deck_count: int
    discard: list[str]
    unseen: Tally
    known: list[str]
    fought: bool


class PileView(TypedDict):
    count: int
    under: list[str]
    unseen: Tally


class StackView(TypedDict):
    count: int
    used: list[str]


class ThroneView(TypedDict):
    """`retinue` and `garrison` are added to the King's strength."""

    king: str | None
    face_up: bool
    weakness: int
    ruler: int | None
    retinue: int
    garrison: int


class AttackView(TypedDict):
    """`shots`, `volleys` (a Catapult's shots) and `sidesteps` are those that are left."""

    army: list[str]
    strength: int
    full_strength: int
    roll: int
    at: str | None
    path: list[str]
    wins: int
    rerolls: int
    shots: int
    volleys: int
    sidesteps: int | None


class PileOrder(TypedDict):
    decks: list[list[str]]
    pile: list[str]
    treasures: list[str]
    guard_cards: list[str]


class View(BaseView):
    phase: Phase
    round: int
    token: int
    players: list[PlayerView]
    seniors: list[str]
    apprentices: list[str]
    bank: Tally
    group: list[str]
    pile: PileView
    death: Tally
    treasures: StackView
    guard_cards: StackView
    throne: ThroneView
    old_king: str | None
    played: list[str]
    bonus: int
    attack: AttackView | None
    guard_card: str | None
    lifted: str | None
    moves_left: int
    lookout: int | None
    challengers: list[int]
    extra_cards: int
    order: NotRequired[PileOrder]


class Marks(TypedDict):
    """What goes with a suggestion or a turning point: an army's way on, the guards that it fells, guards'
    moves (from and to, or only to), and slots of the group."""

    path: list[str]
    felled: list[str]
    moves: list[list[str]]
    slots: list[int]


class Part(TypedDict):
    """One named term of a sum. It is negative if it takes away, and a range if it is not yet certain."""

    label: str
    least: int
    most: int


Verdict = Literal["win", "maybe", "lose"]


class KingPreview(TypedDict):
    """A fight with the King. `parts` add up to his `least` and `most`, and `army_parts` to the army's
    `strength_least` and `strength`. `verdict` is over every King and roll that is still possible."""

    parts: list[Part]
    least: int
    most: int
    army_parts: list[Part]
    strength_least: int
    strength: int
    verdict: Verdict


class BattlePreview(TypedDict):
    """The guards' total on an odd and an even roll, and the strength then left: null for a retreat."""

    guards: list[str]
    odd: int
    even: int
    left_odd: int | None
    left_even: int | None


class Leg(BattlePreview):
    """A battle on the way. `left_odd` is with the best of luck so far, and `left_even` with the worst."""

    at: str


class RetreatPrice(TypedDict):
    cost: int
    card: str | None


class Price(TypedDict):
    """All that a click does, forced steps included: the spaces entered, the battles, and the wealth won
    if they are. `verdict` is of the battles alone. `king` is set if the click goes on to the throne,
    and `retreat` if the first battle that may be lost would be paid for with no choice."""

    path: list[str]
    battles: list[Leg]
    wealth: int
    verdict: Verdict
    king: KingPreview | None
    retreat: RetreatPrice | None


class StepPreview(TypedDict):
    """`at`, `battle` and `king` are the first thing that waits; after `defeat`, the likeliest next step."""

    action: ActionJson
    at: str | None
    battle: BattlePreview | None
    king: KingPreview | None
    price: Price


class March(TypedDict):
    """The cheapest way to the throne. Send `actions` in order, and stop if a battle is lost."""

    actions: list[ActionJson]
    price: Price


class ArmyPreview(TypedDict):
    """The army that the hand would make. `cards` includes those that Drummers would call."""

    strength: int
    has_a_chance: bool
    cards: list[str]
    parts: list[Part]


class Previews(TypedDict):
    """`king` is the fight if the army lost no more strength. `outlook`, before an attack, is the fight
    after the cheapest march from any entry roll, and `way_in` says if any way gets past the guards.
    They and `marches` need an edition that limits sidesteps.
    `dismissals` counts, by slot, the Single Mercenaries that a bribe would send to the death pile."""

    army: ArmyPreview | None
    king: KingPreview | None
    outlook: KingPreview | None
    way_in: Verdict | None
    steps: list[StepPreview]
    marches: list[March]
    dismissals: list[int]


class BaseEvent(TypedDict):
    seat: int
    text: str


class PlainEvent(BaseEvent):
    type: Literal["turn", "challenge", "pass", "leave", "decline", "done"]


class RoundEvent(BaseEvent):
    type: Literal["round"]
    round: int


class MineEvent(BaseEvent):
    type: Literal["mine"]
    cards: list[str]
    wealth: int


class OpenChestEvent(BaseEvent):
    type: Literal["open_chest"]
    treasure: str
    wealth: int


class CardsEvent(BaseEvent):
    """`call` takes cards from the discard pile to the army, and `dismiss` from the hand to the death pile."""

    type: Literal["clear_group", "discard", "call", "dismiss"]
    cards: list[str]


class SlotEvent(BaseEvent):
    type: Literal["refill", "take"]
    slot: int
    card: str


class KillEvent(BaseEvent):
    type: Literal["kill"]
    slot: int
    card: str
    fighters: list[str]
    wealth: int


class BribeEvent(BaseEvent):
    type: Literal["bribe"]
    slot: int
    card: str
    cost: int


class CommitEvent(BaseEvent):
    type: Literal["commit"]
    card: str
    wealth: int


class CostEvent(BaseEvent):
    type: Literal["draw_card", "fine"]
    cost: int


class ShuffleEvent(BaseEvent):
    type: Literal["shuffle"]
    count: int


class DrawEvent(BaseEvent):
    type: Literal["draw"]
    count: int
    cards: list[str] | None


class AttackEvent(BaseEvent):
    type: Literal["attack"]
    army: list[str]
    strength: int


class EntryRollEvent(BaseEvent):
    type: Literal["entry_roll"]
    roll: int
    spaces: list[str]
    again: bool


class EnterEvent(BaseEvent):
    type: Literal["enter"]
    at: str


# These two have a key that is a Python keyword.
MoveEvent = TypedDict(
    "MoveEvent", {"type": Literal["move"], "seat": int, "text": str, "from": str, "at": str}
)
PlaceEvent = TypedDict(
    "PlaceEvent",
    {"type": Literal["place"], "seat": int, "text": str, "from": str | None, "at": str, "guard": str},
)


class ShootEvent(BaseEvent):
    """`target` is the kind of guard: an Archer shoots an Apprentice, and a Catapult a Senior."""

    type: Literal["shoot"]
    at: str
    target: str
    wealth: int


class BattleEvent(BaseEvent):
    type: Literal["battle"]
    at: str
    guards: list[str]
    roll: int | None
    total: int
    strength: int
    won: bool
    left: int


class DefeatEvent(BaseEvent):
    type: Literal["defeat"]
    at: str
    guard: str
    wealth: int


class RetreatEvent(BaseEvent):
    type: Literal["retreat"]
    cost: int
    card: str | None


class RevealEvent(BaseEvent):
    type: Literal["reveal"]
    king: str


class KingFightEvent(BaseEvent):
    """`parts` add up to `total`, and `army_parts` to `strength`."""

    type: Literal["king_fight"]
    king: str
    roll: int | None
    total: int
    strength: int
    won: bool
    parts: list[Part]
    army_parts: list[Part]


class WeaknessEvent(BaseEvent):
    type: Literal["weakness"]
    added: int
    weakness: int


class GuardCardEvent(BaseEvent):
    type: Literal["guard_card"]
    card: str
    idle: bool


class RotateEvent(BaseEvent):
    type: Literal["rotate"]
    ring: str
    step: int


class ReinforceEvent(BaseEvent):
    """Guards come from the bank to these spaces."""

    type: Literal["reinforce"]
    seniors: list[str]
    apprentices: list[str]


class LiftEvent(BaseEvent):
    type: Literal["lift"]
    at: str
    guard: str


class CrownEvent(BaseEvent):
    type: Literal["crown"]
    overthrown: int | None
    retinue: int
    garrison: int


class LookoutEvent(BaseEvent):
    type: Literal["lookout"]
    challenger: int
    roll: int
    spaces: list[str]


class EndEvent(TypedDict):
    type: Literal["end"]
    seat: int | None
    text: str
    reason: str
    kings: list[str]
    old_king: str


Event = (
    PlainEvent
    | RoundEvent
    | MineEvent
    | OpenChestEvent
    | CardsEvent
    | SlotEvent
    | KillEvent
    | BribeEvent
    | CommitEvent
    | CostEvent
    | ShuffleEvent
    | DrawEvent
    | AttackEvent
    | EntryRollEvent
    | EnterEvent
    | MoveEvent
    | PlaceEvent
    | ShootEvent
    | BattleEvent
    | DefeatEvent
    | RetreatEvent
    | RevealEvent
    | KingFightEvent
    | WeaknessEvent
    | GuardCardEvent
    | RotateEvent
    | ReinforceEvent
    | LiftEvent
    | CrownEvent
    | LookoutEvent
    | EndEvent
)
