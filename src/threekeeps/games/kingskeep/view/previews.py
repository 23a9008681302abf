"""What the screen shows before a click: the army's strength, the King's, and the price of each step."""

from collections.abc import Sequence
from itertools import chain

from threekeeps.core.records import to_json
from threekeeps.games.kingskeep import wire
from threekeeps.games.kingskeep.rules.actions import FIGHT, KeepAction
from threekeeps.games.kingskeep.rules.battle import (
    Army,
    Arrival,
    Forecast,
    forecast,
    king_strength,
    steps,
    strength_against,
    strength_left,
)
from threekeeps.games.kingskeep.rules.board import (
    DIE_FACES,
    INNER,
    INWARD,
    NAMES,
    OUTER,
    SIDEWAYS,
    names_in,
    spaces_in,
)
from threekeeps.games.kingskeep.rules.cards import SINGLE_MERCENARY
from threekeeps.games.kingskeep.rules.play import Play
from threekeeps.games.kingskeep.rules.routes import (
    Kit,
    Point,
    Route,
    arrival_by,
    every_route,
    gates_of,
    kit_of,
    routes_by_action,
    routes_by_roll,
    strength_needed,
)
from threekeeps.games.kingskeep.rules.siege import open_steps, retreat_options, under_way
from threekeeps.games.kingskeep.rules.turn import dismissed_by
from threekeeps.games.kingskeep.view.sums import army_parts, king_parts, muster_parts

_STEPS = ("enter", "move", "shoot", "fight", "defeat")
_ROLLS = (0, 1, DIE_FACES - 2, DIE_FACES - 1)  # The lowest and highest of each parity bound a King's roll.
_MANY_WINS = 9
_DETOUR = 8  # More than any King's power can drop by, if the army takes a dearer way.
_UNBEATABLE = 10_000


def previews(position: Play) -> wire.Previews:
    shown: wire.Previews = {
        "army": None,
        "king": None,
        "outlook": None,
        "way_in": None,
        "steps": [],
        "marches": [],
        "dismissals": [],
    }
    if position.phase == "turn":
        shown["dismissals"] = [
            dismissed_by(position, position.edition.cards[card]) for card in position.group
        ]
    if attack := position.attack:
        legal = position.legal_actions()
        shown["king"] = _king_with_no_more_loss(position, position.arrival(attack))
        shown["steps"] = [_step(position, action) for action in legal]
        if attack.sidesteps is not None and position.phase != "retreat":
            shown["marches"] = _marches(position, legal)
    elif position.phase in ("turn", "challenge") and (army := position.army_in_hand(position.seat)).cards:
        wealth, singles = (
            position.seats[position.seat].wealth,
            position.owned(position.seat).count(SINGLE_MERCENARY),
        )
        start = Arrival(army, army.strength, 0, 0, position.seniors.bit_count(), wealth)
        shown["army"] = {
            "strength": army.strength,
            "has_a_chance": has_a_chance(position, army),
            "cards": list(army.cards),
            "parts": muster_parts(position.edition, army, position.bonus, wealth, singles),
        }
        shown["king"] = _king_with_no_more_loss(position, start)
        if (sidesteps := position.edition.figures.sidesteps) is not None:
            shown["way_in"], shown["outlook"] = _outlook(position, start, sidesteps)
    return shown


def has_a_chance(position: Play, army: Army) -> bool:
    """Whether, with the best of luck, the army could win one battle or reach the King without any."""
    roams = position.edition.figures.sidesteps is None

    def hope(space: int, red: int, blue: int, volleys: int, shots: int, entered: int) -> bool:
        battle = forecast(army, army.strength, red, blue, space)
        if battle.guards:
            return (
                battle.left_odd is not None
                or any(
                    hope(space, red, blue ^ 1 << target, volleys, shots - 1, entered)
                    for target in spaces_in(blue & battle.guards if shots else 0)
                )
                or any(
                    hope(space, red ^ 1 << target, blue, volleys - 1, shots, entered)
                    for target in spaces_in(red & battle.guards if volleys else 0)
                )
            )
        entered |= 1 << space
        onward = spaces_in(steps(space, entered if roams else SIDEWAYS[space]))
        return bool(INNER >> space & 1) or any(
            hope(step, red, blue, volleys, shots, entered) for step in onward
        )

    board = position.seniors, position.apprentices
    return any(hope(entry, *board, army.volleys, army.shots, 0) for entry in spaces_in(OUTER))


def _king(position: Play, arrivals: Sequence[Arrival]) -> wire.KingPreview:
    """The fight with each King that the acting seat must reckon with, after any of these arrivals."""
    kings, throne = position.possible_kings(), position.throne
    fights = {
        (strength_against(king, arrival), king_strength(king, throne, arrival, roll))
        for king in kings
        for arrival in arrivals
        for roll in _ROLLS
    }
    wins = {strength > total for strength, total in fights}
    his, ours = king_parts(kings, throne, arrivals, _ROLLS), army_parts(position.edition, kings, arrivals)
    return {
        "parts": his,
        "least": sum(part["least"] for part in his),
        "most": sum(part["most"] for part in his),
        "army_parts": ours,
        "strength_least": sum(part["least"] for part in ours),
        "strength": sum(part["most"] for part in ours),
        "verdict": "win" if all(wins) else "maybe" if any(wins) else "lose",
    }


def _king_with_no_more_loss(position: Play, now: Arrival) -> wire.KingPreview:
    return _king(position, [now, now._replace(wins=_MANY_WINS)])


def _outlook(position: Play, start: Arrival, sidesteps: int) -> tuple[wire.Verdict, wire.KingPreview]:
    """Whether the army can get past the guards, and the fight after its cheapest march."""
    board, army = (position.seniors, position.apprentices), start.army
    rolls = range(DIE_FACES) if position.lookout is None or army.rerolls else [position.lookout]
    by_roll = routes_by_roll(*board, army, sidesteps)
    routes = {by_roll[roll] for roll in rolls}
    arrivals = [
        arrival_by(position, start, route, min(lost, start.strength))
        for route in routes
        for lost in (route.odd, route.even)
    ]
    outlook = _king(position, arrivals)
    kit, gates = kit_of(army), [gates_of(*board, army, sidesteps, roll) for roll in rolls]
    way_in = _way_in(kit, start.strength, gates)
    # Bonuses against the King are of no use to an army that the guards have stopped.
    if way_in == "lose" or not any(arrival.strength for arrival in arrivals):
        outlook["verdict"] = "lose"
    elif outlook["verdict"] == "win" and any(each.strength <= army.shield for each in arrivals):
        outlook["verdict"] = "maybe"
    if (
        outlook["verdict"] == "lose"
        and way_in != "lose"
        and (army.per_guard_felled or outlook["strength"] + _DETOUR > outlook["least"])
    ):
        ways = (way for gate in set(chain(*gates)) for way in every_route(kit, gate))
        if any(_may_win(position, start, way) for way in ways):
            outlook["verdict"] = "maybe"
    return way_in, outlook


def _way_in(kit: Kit, strength: int, gates: Sequence[Sequence[Point]]) -> wire.Verdict:
    """``gates`` has a pair for each entry roll that may come."""
    needs = [[strength_needed(kit, gate) for gate in pair] for pair in gates]
    if all(any(strength >= even for _, even in pair) for pair in needs):
        return "win"
    return "maybe" if any(strength >= odd for odd, _ in chain(*needs)) else "lose"


def _may_win(position: Play, start: Arrival, route: Route) -> bool:
    arrival = arrival_by(position, start, route, route.odd)
    return arrival.strength > 0 and any(
        strength_against(king, arrival) > king_strength(king, position.throne, arrival, roll)
        for king in position.possible_kings()
        for roll in _ROLLS
    )


class _Rehearsal:
    """Steps of an attack played on a copy, with the army's strength followed for the best and worst luck."""

    def __init__(self, position: Play) -> None:
        self._before, self.position = position, position.copy()
        self.attack = under_way(self.position)
        self._best: int | None = self.attack.strength
        self._worst: int | None = self.attack.strength
        self._battles: list[wire.Leg] = []
        self._retreat: wire.RetreatPrice | None = None

    @property
    def ended(self) -> bool:
        return self.attack.arrived or self._best is None

    def click(self, action: KeepAction) -> None:
        """The action, and the forced ones that follow it."""
        step: KeepAction | None = action
        while step:
            if step is FIGHT:
                self._count_battle()
            self.position.carry_out(step)
            step = None if self.ended else self.position.forced_action()

    def _count_battle(self) -> None:
        army, space = self.attack.army, self.attack.path[-1]
        battle = forecast(army, 0, self.position.seniors, self.position.apprentices, space)
        if self._worst and self._worst <= battle.even:
            self._retreat = _forced_retreat(self.position)
        self._best = self._best and strength_left(army, self._best, battle.odd)
        self._worst = self._worst and strength_left(army, self._worst, battle.even)
        battle = battle._replace(left_odd=self._best, left_even=self._worst)
        self._battles.append({**_battle(battle), "at": NAMES[space]})
        # The copy wins whatever its die shows, so no real roll can show through.
        self.attack.strength = _UNBEATABLE

    def price(self) -> wire.Price:
        before, seat, king = self._before, self._before.seat, None
        if self.attack.arrived:
            arrival = self.position.arrival(self.attack)
            king = _king(before, [arrival._replace(strength=left or 1) for left in (self._best, self._worst)])
            if not self._worst and king["verdict"] == "win":
                king["verdict"] = "maybe"
        return {
            "path": [NAMES[space] for space in self.attack.path[len(under_way(before).path) :]],
            "battles": self._battles,
            "wealth": self.position.seats[seat].wealth - before.seats[seat].wealth,
            "verdict": "win" if self._worst else "maybe" if self._best else "lose",
            "king": king,
            "retreat": self._retreat,
        }


def _forced_retreat(position: Play) -> wire.RetreatPrice | None:
    if under_way(position).army.free_retreat:
        return {"cost": 0, "card": None}
    only, *others = retreat_options(position)
    return None if others else {"cost": 0, "card": only.card}


def _marches(position: Play, legal: Sequence[KeepAction]) -> list[wire.March]:
    """One from each gate before the army enters, and one from where it stands afterwards."""
    gates = [action for action in legal if action.type == "enter"]
    marches: list[wire.March] = []
    for first in gates or [_cheapest_step(position)]:
        rehearsal, actions = _Rehearsal(position), [first]
        rehearsal.click(first)
        while not rehearsal.ended:
            actions.append(_cheapest_step(rehearsal.position))
            rehearsal.click(actions[-1])
        marches.append({"actions": to_json(actions), "price": rehearsal.price()})
    return marches


def _cheapest_step(position: Play) -> KeepAction:
    routes = routes_by_action(position, position.legal_actions())
    return min(routes, key=routes.__getitem__)


def _step(position: Play, action: KeepAction) -> wire.StepPreview:
    rehearsal = _Rehearsal(position)
    if action.type in _STEPS:
        rehearsal.click(action)
    step: wire.StepPreview = {
        "action": to_json(action),
        "at": None,
        "battle": None,
        "king": None,
        "price": rehearsal.price(),
    }
    if action.type not in _STEPS:
        return step
    after = position.copy()
    attack, space = under_way(after), action.space
    if action.type in ("shoot", "defeat"):
        after.toggle_guard(after.guard_at(space), space)
    if action.type not in ("enter", "move"):
        space = _likely_next(after) if action.type == "defeat" else attack.path[-1]
    battle = forecast(attack.army, attack.strength, after.seniors, after.apprentices, space)
    step["at"] = NAMES[space]
    if battle.guards:
        step["battle"] = _battle(battle)
    elif INNER >> space & 1:
        step["king"] = step["price"]["king"] or _king(position, [after.arrival(attack)])
    return step


def _battle(battle: Forecast) -> wire.BattlePreview:
    return {
        "guards": names_in(battle.guards),
        "odd": battle.odd,
        "even": battle.even,
        "left_odd": battle.left_odd,
        "left_even": battle.left_even,
    }


def _likely_next(position: Play) -> int:
    """Where an army goes after a win: inward if it can, or else the cheapest way. It may have to stay."""
    attack, ways = under_way(position), open_steps(position)
    here = attack.path[-1]
    if INNER >> here & 1 or not ways:
        return here

    def price(space: int) -> int:
        return forecast(attack.army, attack.strength, position.seniors, position.apprentices, space).even

    return min(spaces_in(ways & INWARD[here] or ways), key=price)
