"""Why a planned turn is worth playing, in a sentence. It tells only of what the seat has reached."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from threekeeps.core.analysis import Explanation
from threekeeps.games.holdings import wire
from threekeeps.games.holdings.rules import laying, notes
from threekeeps.games.holdings.rules.actions import HoldingsAction
from threekeeps.games.holdings.rules.conquest import without_the_hidden
from threekeeps.games.holdings.rules.editions import BLADE, CASTLE, CLAIMER, RAM, RANK
from threekeeps.games.holdings.rules.grid import (
    AROUND,
    BIT,
    NAME,
    distance,
    first_cell,
    mask_of,
    ripples,
    spread,
)
from threekeeps.games.holdings.rules.land import Tile
from threekeeps.games.holdings.rules.shapes import WORD
from threekeeps.games.holdings.rules.state import State
from threekeeps.games.holdings.view.marks import bare_necks, besiegers, joined, marks, near_castle

_PURPOSE = {BLADE: "guard and to clear guards", RAM: "break buildings", CLAIMER: "cut necks"}
_WORTH_NAMING = 6
"""The least weight for which a later part of the turn is named beside the first."""


class Idea(NamedTuple):
    weight: float
    """Roughly, the cells at stake."""
    text: str
    marks: wire.Marks


def explain_plan(state: State, plan: Sequence[HoldingsAction]) -> Explanation:
    """The first thing to do, and the weightiest that follows."""
    first, *later = [*_ideas(without_the_hidden(state), plan)] or [Idea(0, "end the turn", marks())]
    text, drawn = first.text, first.marks
    main = max(later, key=lambda idea: idea.weight, default=first)
    if main.weight > max(first.weight, _WORTH_NAMING):
        text, drawn = f"{text}; then {main.text}", joined(drawn, main.marks)
    return Explanation(f"{text[0].upper()}{text[1:]}.", drawn)


def _ideas(state: State, plan: Sequence[HoldingsAction]) -> Iterator[Idea]:
    """One for each lay, building and soldier, until fog lifts: what follows rests on a guess."""
    fog, before, walk = state.foe.fog, state.copy(), list[int]()
    for action, following in zip(plan, [*plan[1:], None], strict=True):
        if action.type == "end":
            yield Idea(0, "end the turn: nothing more gains anything", marks())
            return
        held = laying.in_hand(state)
        state.notes.clear()
        state.play(action)
        stops = state.foe.fog != fog or not state.round or not following
        if action.type in ("move", "muster"):
            walk = [*(walk or [action.at] * (action.type == "move")), action.to]
            if (
                following
                and not stops
                and following.type != "muster"
                and following.to >= 0
                and following.at == action.to
            ):
                continue
            yield _march(before, state, walk)
        elif action.type == "pick":
            if not stops:
                continue
            yield Idea(0, "take up the captured tile, since only laid land counts", marks())
        elif action.type == "lay" and held:
            yield _lay(before, state, action)
        elif action.type == "build":
            yield _build(before, action)
        else:
            yield _attack(before, state.notes[0], walk or [action.at])
        if stops or state.result:
            return
        before, walk = state.copy(), []


def _lay(before: State, after: State, action: HoldingsAction) -> Idea:
    land, foe = after.holdings[before.seat].land, before.foe.land.cells
    tile = land.tile_at[action.at]
    if not before.round:
        text = f"lay the castle tile on {NAME[action.at]}, with room to spread round it"
        return Idea(0, text, marks(places=[tile.mask]))
    lay, old = f"lay the {WORD[tile.shape]} on {NAME[action.at]}", before.own.land
    freed = [((old.limb(neck) & ~land.limb(neck)).bit_count(), neck) for neck, _ in old.necks]
    won = open_ground(after, before.seat) - open_ground(before, before.seat)
    if freed and (most := max(freed))[0] and 2 * most[0] >= won:
        cells, neck = most
        text = f"{lay} to close a loop, so that {cells} cells no longer hang on {NAME[neck.at]}"
        return Idea(cells, text, marks(neck, old.limb(neck) & ~land.limb(neck), places=[tile.mask]))
    if won >= 3:
        return Idea(
            won / 2, f"{lay} to get ahead in the race for {won} empty cells", marks(places=[tile.mask])
        )
    if tile.halo & foe and not spread(old.cells) & foe:
        return Idea(3, f"{lay} to open a road to their land", marks(places=[tile.mask]))
    return Idea(1, f"{lay} for {len(tile.cells)} more cells of land", marks(places=[tile.mask]))


def open_ground(state: State, seat: int) -> int:
    """How many empty cells are nearer to the other seat's land than to this one's, as a debt."""
    own, foe = state.holdings[seat].land.cells, state.holdings[1 - seat].land.cells
    room, theirs = state.edition.board & ~(own | foe), 0
    while own or foe:
        own, foe = spread(own) & room, spread(foe) & room
        room &= ~(own | foe)
        theirs |= foe & ~own
    return -theirs.bit_count()


def _build(before: State, action: HoldingsAction) -> Idea:
    kind, land = action["kind"], before.own.land
    build, tile = f"build a {kind} on {NAME[action.at]}", land.tile_at[action.at]
    if land.limb(tile) != tile.mask and not tile.mask & mask_of(before.own.buildings):
        cells = land.limb(tile).bit_count()
        text = f"{build} to shield a neck that holds {cells} cells"
        return Idea(cells / 2, text, marks(tile, land.limb(tile), places=[BIT[action.at]]))
    soldier, every, _, _ = before.edition.buildings[kind]
    if every > before.turns_left:
        return Idea(2, f"{build}, so that its tile cannot be claimed", marks(places=[BIT[action.at]]))
    return Idea(3, f"{build}, for a {soldier.title()} to {_PURPOSE[soldier]}", marks(places=[BIT[action.at]]))


def _attack(before: State, note: object, walk: list[int]) -> Idea:
    land = before.foe.land
    if isinstance(note, notes.Conquered):
        text = f"claim the castle tile on {NAME[note.to]}, and win"
        return Idea(1000, text, marks(note.tile, routes=[[*walk, note.to]]))
    if isinstance(note, notes.Claimed):
        tile, cells = note.cut.tiles[0], note.cut.cells
        drawn, count = marks(tile, cells, [[*walk, note.to]]), cells.bit_count()
        if cells == tile.mask:
            return Idea(2 * count, f"claim the tile on {NAME[note.to]}, and take its {count} cells", drawn)
        return Idea(2 * count, f"cut the neck on {NAME[note.to]}, and take {count} cells", drawn)
    assert isinstance(note, notes.Struck)
    (outcome, target, _), to, route = note.blow, NAME[note.to], [*walk, note.to]
    text = {
        "kill": f"kill the {target.title()} on {to}",
        "trade": f"trade with the {target.title()} on {to}",
        "damage": f"batter the {target} on {to}",
        "break": f"break the {target} on {to}",
    }[outcome]
    if note.to in besiegers(before, before.seat):
        return Idea(20, f"{text}, which threatens the castle", marks(before.own.land.castle, routes=[route]))
    post = land.tile_at.get(note.to)
    if post is land.castle:
        return Idea(20, f"{text}, to open the way to the castle tile", marks(post, routes=[route]))
    if post and (limb := land.limb(post)) != post.mask:
        text += f", which guards a neck that holds {limb.bit_count()} cells"
        return Idea(4 + limb.bit_count() / 2, text, marks(post, limb, [route]))
    reason = "before it can do harm" if target in RANK else "so that it musters no more"
    return Idea(7, f"{text}, {reason}", marks(routes=[route]))


def _march(before: State, after: State, walk: list[int]) -> Idea:
    start, end, own, foe = walk[0], walk[-1], before.own, before.foe
    kind, drawn = after.own.soldiers[end], marks(routes=[walk], places=[BIT[end]])
    if len(after.own.soldiers) == len(own.soldiers):
        march = f"walk the {kind.title()} on {NAME[start]} to {NAME[end]}"
    else:
        onward = f" and walk it to {NAME[end]}" * (start != end)
        march = f"muster the {kind.title()} on {NAME[start]}{onward}"
    tile = own.land.tile_at.get(end)
    if besiegers(before, before.seat) and BIT[end] & near_castle(before, before.seat):
        text = f"{march}, to defend the castle against the siege"
        return Idea(18, text, marks(own.land.castle, routes=[walk]))
    if tile is own.land.castle:
        return Idea(5, f"{march}, to guard the castle tile", drawn)
    for cells, neck in bare_necks(own):
        if neck is tile:
            text = f"{march}, to guard a neck that holds {cells} cells"
            return Idea(cells, text, marks(neck, own.land.limb(neck), [walk]))
    for at, enemy in sorted(foe.soldiers.items()):
        if RANK[enemy] > RANK[kind] and AROUND[at] & BIT[start] and not AROUND[at] & BIT[end]:
            return Idea(4, f"{march}, out of reach of the {enemy.title()} on {NAME[at]}", drawn)
    ways = own.land.cells | foe.land.cells
    for name, goal, prize in _targets(before, kind):
        rings = ripples(goal, ways)
        steps = distance(rings, BIT[end])
        if steps < distance(rings, BIT[start]) + (start == end) and steps <= 2 * before.turns_left + 1:
            route = [*walk]
            for ring in reversed(rings[:steps]):
                route.append(first_cell(ring & AROUND[route[-1]]))
            limb = foe.land.limb(prize) if prize else 0
            return Idea(2, f"{march}, towards {name}", marks(prize, limb, [route], [BIT[end]]))
    if tile:
        return Idea(1, f"{march}, where it keeps that tile from being claimed", drawn)
    return Idea(1, f"{march}, to wait for an opening", drawn)


def _targets(state: State, kind: str) -> list[tuple[str, int, Tile | None]]:
    """What a soldier of this kind might be making for, the likeliest first."""
    foe = state.foe
    near = ripples(mask_of(state.own.soldiers) or state.own.land.cells, state.edition.board)
    targets: list[tuple[str, int, Tile | None]] = []
    if kind == CLAIMER:
        for cells, neck in bare_necks(foe, foe.fog):
            targets.append((f"the neck on {NAME[neck.at]}, which holds {cells} cells", neck.mask, neck))
    else:
        prey = {at: it.title() for at, it in foe.soldiers.items() if RANK[it] <= RANK[kind]}
        if kind == RAM:
            prey |= {at: it.kind for at, it in foe.buildings.items() if it.kind != CASTLE}
        for at in sorted(prey, key=lambda at: (distance(near, BIT[at]), at)):
            targets.append((f"the {prey[at]} on {NAME[at]}", BIT[at], None))
    if not foe.land.castle.mask & foe.fog or state.edition.lasting_fog:
        targets.append(("their castle", foe.land.castle.mask, None))
    return targets
