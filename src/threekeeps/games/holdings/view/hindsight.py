"""What a turn in a finished game cost its player, as a clause for a review."""

from collections.abc import Iterable, Iterator
from typing import TypeVar

from threekeeps.core.analysis import Choice, Explanation
from threekeeps.games.holdings.rules import notes
from threekeeps.games.holdings.rules.actions import HoldingsAction
from threekeeps.games.holdings.rules.editions import CASTLE
from threekeeps.games.holdings.rules.grid import BIT, NAME, on
from threekeeps.games.holdings.rules.state import State
from threekeeps.games.holdings.view.advice import Idea, open_ground
from threekeeps.games.holdings.view.marks import bare_necks, besiegers, marks, near_castle

N = TypeVar("N")


class _Line:
    """Some actions, played on a copy."""

    def __init__(self, start: State, actions: Iterable[HoldingsAction]) -> None:
        self.end = start.copy()
        for action in actions:
            # A line that was planned on a guess at the fog may not hold in the true position.
            if self.end.result or action not in self.end.legal_actions():
                break
            self.end.play(action)

    def all(self, kind: type[N]) -> list[N]:
        return [note for note in self.end.notes if isinstance(note, kind)]


def explain_choice(choice: Choice[State, HoldingsAction]) -> Explanation:
    """The gravest of what the turn lost, missed or left open."""
    start = choice.position
    played, better = _Line(start, choice.played), _Line(start, choice.better)
    faults = [
        *_suffered(start, played, _Line(played.end, choice.replies)),
        *_sieges(start, played, better),
        *_missed(start, played, better),
        *_misplaced(start, played, better),
        Idea(0, "the turn could have been played another way", marks()),
    ]
    _, text, drawn = max(faults, key=lambda fault: fault.weight)
    return Explanation(text, drawn)


def _suffered(start: State, played: _Line, replies: _Line) -> Iterator[Idea]:
    unguarded = "the castle tile was left open"
    if start.round:
        castle = start.own.land.castle
        guards = on(start.own.soldiers, castle.mask)
        if guards and not on(played.end.holdings[start.seat].soldiers, castle.mask):
            unguarded = f"the {guards[0][1].title()} left the castle tile"
    for conquest in replies.all(notes.Conquered):
        yield Idea(500, f"{unguarded}, and a Claimer took it", marks(conquest.tile))
    for _, _, to, cut in replies.all(notes.Claimed):
        cells, drawn = cut.cells.bit_count(), marks(cut.tiles[0], cut.cells)
        if len(cut.tiles) > 1:
            yield Idea(
                2 * cells, f"the neck on {NAME[to]} was left open, and {cells} cells were cut off", drawn
            )
        else:
            yield Idea(cells, f"the tile on {NAME[to]} was left open, and a Claimer took it", drawn)
    for _, kind, _, to, (outcome, target, _), _ in replies.all(notes.Struck):
        drawn = marks(places=[BIT[to]])
        if target == CASTLE:
            yield Idea(
                14,
                f"{unguarded}, and a Ram {'broke' if outcome == 'break' else 'battered'} the castle",
                drawn,
            )
        elif outcome == "break":
            yield Idea(7, f"the {target} on {NAME[to]} was left to a Ram, which broke it", drawn)
        elif outcome == "kill":
            yield Idea(
                6,
                f"the {target.title()} on {NAME[to]} was left in reach of a {kind.title()}, and fell",
                drawn,
            )


def _sieges(start: State, played: _Line, better: _Line) -> Iterator[Idea]:
    """A siege outweighs all but a great cut, if the two turns leave things differently at that castle."""
    seat, rival = start.seat, 1 - start.seat
    if played.end.result or better.end.result:
        return
    for besieged, line, text in (
        (seat, played, "the castle was under siege, and could have been better defended"),
        (rival, better, "the siege of the enemy castle could have been pressed harder"),
    ):
        attackers = besiegers(line.end, besieged)
        if attackers and _at_castle(played.end, besieged) != _at_castle(better.end, besieged):
            castle = start.holdings[besieged].land.castle
            yield Idea(25, text, marks(castle, places=[BIT[at] for at in attackers]))


def _at_castle(state: State, seat: int) -> object:
    """A seat's castle, its besiegers, and both sides' soldiers near it."""
    near, holding = near_castle(state, seat), state.holdings[seat]
    castle = holding.buildings.get(holding.land.castle.at)
    soldiers = [sorted(on(each.soldiers, near)) for each in state.holdings]
    return castle and castle.health, besiegers(state, seat), soldiers


def _missed(start: State, played: _Line, better: _Line) -> Iterator[Idea]:
    """Only what the player had reached can have been missed."""
    seen = ~start.foe.fog
    if not played.all(notes.Conquered):
        for conquest in better.all(notes.Conquered):
            yield Idea(1000, "the enemy castle tile could have been taken", marks(conquest.tile))
    taken = sum(note.cut.cells.bit_count() for note in played.all(notes.Claimed))
    for _, _, to, cut in better.all(notes.Claimed):
        cells, what = cut.cells.bit_count(), "neck" if len(cut.tiles) > 1 else "tile"
        if cells > taken and BIT[to] & seen:
            text = f"the {what} on {NAME[to]} could have been claimed, for {cells} cells"
            yield Idea((cells - taken) * (2 if what == "neck" else 1), text, marks(cut.tiles[0], cut.cells))
    struck = {note.to for note in played.all(notes.Struck)}
    for _, kind, at, to, (outcome, target, health), _ in better.all(notes.Struck):
        if to not in struck and BIT[to] & seen:
            name = target.title() if health is None else target
            text = f"a {kind.title()} could have struck the {name} on {NAME[to]}"
            weight = 13 if target == CASTLE else 3 if outcome == "trade" else 6.5
            yield Idea(weight, text, marks(routes=[(at, to)]))
    if not better.all(notes.Claimed):
        for _, _, to, cut in played.all(notes.Claimed):
            text = f"a Claimer was spent on {NAME[to]} for only {cut.cells.bit_count()} cells"
            yield Idea(3, text, marks(cut.tiles[0], cut.cells))


def _misplaced(start: State, played: _Line, better: _Line) -> Iterator[Idea]:
    seat = start.seat
    own, best = played.end.holdings[seat], better.end.holdings[seat]
    if own.captured and (unlaid := best.land.size - own.land.size) > 0:
        yield Idea(
            unlaid, f"captured tiles were left in hand, when {unlaid} more cells would have fitted", marks()
        )
    laid, wiser = played.all(notes.Laid), better.all(notes.Laid)
    if laid and wiser and (tile := laid[0].tile).mask != (other := wiser[0].tile).mask:
        lost = open_ground(better.end, seat) - open_ground(played.end, seat)
        drawn = marks(places=[tile.mask])
        if lost > 2:
            yield Idea(
                lost * 0.8, f"the tile laid on {NAME[tile.at]} gave up the race for {lost} empty cells", drawn
            )
        yield Idea(1, f"the tile laid on {NAME[tile.at]} would have done more on {NAME[other.at]}", drawn)
    unavoidable = max((cells for cells, _ in bare_necks(best)), default=0)
    for cells, neck in bare_necks(own)[:1]:
        if cells > unavoidable and not played.end.result:
            text = f"the neck on {NAME[neck.at]} was left bare, with {cells} cells at stake"
            yield Idea((cells - unavoidable) / 3, text, marks(neck, own.land.limb(neck)))
    built = played.all(notes.Built)
    for _, _, at, building in better.all(notes.Built):
        if not built:
            yield Idea(
                min(start.turns_left, 10) / 2,
                f"nothing was built, when a {building.kind} could have gone on {NAME[at]}",
                marks(places=[BIT[at]]),
            )
        elif (built[0].at, built[0].building.kind) != (at, building.kind):
            chosen = f"the {built[0].building.kind} on {NAME[built[0].at]}"
            text = f"a {building.kind} on {NAME[at]} would have done more than {chosen}"
            yield Idea(2, text, marks(places=[BIT[at], BIT[built[0].at]]))
    for at, kind in sorted(own.soldiers.items()):
        if best.soldiers.get(at) != kind:
            yield Idea(1.5, f"the {kind.title()} on {NAME[at]} was needed elsewhere", marks(places=[BIT[at]]))
