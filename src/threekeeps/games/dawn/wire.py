"""Till Dawn's JSON. The client's types are generated from this module.

A view or event key that is ``NotRequired`` is absent in edition 1.
"""

from typing import Literal, NotRequired, TypedDict

Bank = dict[str, int]
StepKind = Literal["move", "smash", "spring", "tear", "reach", "stay", "dazzled"]
HintOutcome = Literal["placed", "holds", "none"]


class Piece(TypedDict):
    kind: str
    at: str


class YardPiece(Piece):
    nights_left: int | None
    tonight: bool
    hinted: bool


class ReturnedPiece(Piece):
    why: Literal["creature", "in_the_way"]


class Creature(TypedDict):
    kind: str
    at: str
    pace: str
    quirk: NotRequired[str]
    heading: NotRequired[str]


class Puzzle(TypedDict):
    creatures: list[Creature]
    pieces: list[Piece]
    bank: Bank


class Card(TypedDict):
    """A creature's rules, as sentences."""

    letter: str
    title: str
    kind: str
    pace: str
    quirk: str | None


class PieceCard(TypedDict):
    text: str
    nights: int | None


class Blocked(TypedDict):
    direction: str
    at: str | None
    by: str


# "from" is a keyword, so this one cannot be written as a class.
Step = TypedDict(
    "Step",
    {
        "turn": int,
        "by": str,
        "did": StepKind,
        "from": str,
        "to": str,
        "direction": str | None,
        "heading": str | None,
        "goal": str | None,
        "blocked": list[Blocked],
        "piece": Piece | None,
        "gone": bool,
        "why": str,
    },
)


class Breach(TypedDict):
    turn: int
    by: str


class Trace(TypedDict):
    """A night played out, step by step."""

    puzzle: Puzzle
    lit: list[str]
    steps: list[Step]
    held: bool
    fall: Breach | None
    pieces: list[Piece]


class Tally(TypedDict):
    """How one night went. It gives nothing away."""

    night: int
    held: bool
    used: int
    hints: int
    par: int | None
    proved: bool


class Fall(Breach):
    plan: list[Piece] | None
    night: Trace
    plan_night: Trace | None


class Answer(TypedDict):
    """A plan that holds the last night of a finished run."""

    plan: list[Piece]
    idea: str
    night: Trace


class Week(TypedDict):
    """The totals of a watch's first nights."""

    length: int
    won: bool
    nights: int
    over_par: int
    hints: int


class Options(TypedDict):
    max_nights: int | None
    max_actions: int | None
    hints: bool
    par: bool
    date: str | None
    level: NotRequired[int | None]
    retries: NotRequired[bool]


class View(TypedDict):
    game: str
    edition: int
    seat: int | Literal["all"] | None
    to_act: int | None
    night: int
    score: int
    hints: int
    hints_tonight: int
    actions_tonight: int
    practice: bool
    options: Options
    puzzle: Puzzle
    cards: list[Card]
    yard: list[YardPiece]
    lit: list[str]
    piece_cards: dict[str, PieceCard]
    new_pieces: Bank
    sent_back: list[ReturnedPiece]
    last_night: Tally | None
    history: list[Tally] | None
    fall: Fall | None
    ended: str | None
    tallies: NotRequired[list[Tally]]
    unaided: NotRequired[int]
    tries: NotRequired[int]
    met: NotRequired[list[str]]
    new_traits: NotRequired[list[str]]
    week: NotRequired[Week | None]
    answer: NotRequired[Answer | None]


class NightDealt(TypedDict):
    type: Literal["night_dealt"]
    text: str
    night: int
    puzzle: Puzzle
    new_pieces: Bank
    new_traits: NotRequired[list[str]]


class SentBack(TypedDict):
    type: Literal["sent_back"]
    text: str
    pieces: list[ReturnedPiece]


class PieceMoved(Piece):
    type: Literal["placed", "taken_back"]
    text: str


class Hinted(TypedDict):
    type: Literal["hint"]
    text: str
    outcome: HintOutcome
    placed: Piece | None
    returned: list[Piece]
    hints: int


class NightPlayed(Trace):
    type: Literal["night_played"]
    text: str
    night: int


class Dawn(Tally):
    type: Literal["dawn"]
    text: str
    score: int
    par_plan: list[Piece] | None
    expired: list[Piece]
    idea: NotRequired[str | None]


class WeekWon(Week):
    type: Literal["week_won"]
    text: str


class TryAgain(Breach):
    type: Literal["try_again"]
    text: str
    tries: int


class Fell(Breach):
    type: Literal["fell"]
    text: str
    plan: list[Piece] | None
    score: int
    idea: NotRequired[str | None]


class Ended(TypedDict):
    type: Literal["won", "retired"]
    text: str
    score: int


Event = NightDealt | SentBack | PieceMoved | Hinted | NightPlayed | Dawn | WeekWon | TryAgain | Fell | Ended


class Previews(TypedDict, total=False):
    """Empty in a scored run."""

    steps: list[Step]
    through: list[str]


class Level(TypedDict):
    """A level of One night."""

    level: int
    name: str
    text: str


class Catalogue(TypedDict):
    kinds: dict[str, str]
    paces: dict[str, str]
    quirks: dict[str, str]
    pieces: dict[str, PieceCard]
    turns: int
    max_creatures: int
    week: NotRequired[int]
    levels: NotRequired[list[Level]]


class Watch(TypedDict):
    date: str
    first_date: str
    seconds_left: int
    table: str | None
    finished: bool
    edition: int
    score: int | None
    week: Week | None


class FinishedRun(TypedDict):
    id: str
    edition: int
    mode: str
    date: str | None
    seed: str | None
    score: int
    hints: int
    unaided: int
    finished: str


class Scores(TypedDict):
    best: int
    best_unhinted: int
    best_before_hint: int
    streak: int
    best_streak: int
    runs: list[FinishedRun]


class WeekPlayed(Week):
    """A watch on the calendar: one that is over, or whose week is won."""

    date: str
    table: str
    edition: int
    score: int
    live: bool


class LevelPlayed(TypedDict):
    """How many different nights of a level were finished, held, and held at the first try with no hint."""

    level: int
    played: int
    held: int
    first_try: int


class Statistics(Scores):
    """The scores cover all runs. ``editions`` gives them apart, by edition number."""

    editions: dict[str, Scores]
    weeks: list[WeekPlayed]
    one_night: list[LevelPlayed]
