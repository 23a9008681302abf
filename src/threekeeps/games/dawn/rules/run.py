"""A run: night after night of placing pieces and holding, until a creature reaches the Heart."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import NamedTuple, Self

from threekeeps.core.position import Json, Position, Result, Search
from threekeeps.games.dawn.dealing.dealer import Source
from threekeeps.games.dawn.night.simulation import Horde
from threekeeps.games.dawn.night.trace import outcome
from threekeeps.games.dawn.night.yard import LIFETIMES, NAMES, PIECE_KINDS, Bank, Pieces, Tile, without
from threekeeps.games.dawn.rules import searches
from threekeeps.games.dawn.rules.actions import HINT, HOLD, PLACE, TAKE_BACK, DawnAction
from threekeeps.games.dawn.rules.editions import Edition
from threekeeps.games.dawn.rules.notes import (
    Dawn,
    Ended,
    Fall,
    Hinted,
    Night,
    Placed,
    Played,
    SentBack,
    TakenBack,
    Tally,
)
from threekeeps.games.dawn.rules.options import Options
from threekeeps.games.dawn.solving.promise import keep_promise


class Leftovers(NamedTuple):
    """What one night hands on to the next."""

    standing: Pieces
    nights_left: Mapping[Tile, int]
    bank: Bank


class Run(Position[DawnAction]):
    """The rules of a run. ``view.view.ViewableRun`` adds its view.

    Every field is replaced and never changed in place, so a copy can share them all.
    """

    __slots__ = (
        "actions_tonight",
        "edition",
        "fall",
        "hint_plan",
        "hinted",
        "hints",
        "hints_tonight",
        "history",
        "nights",
        "options",
        "placed",
        "puzzle",
        "source",
    )

    def __init__(self, edition: Edition, source: Source, options: Options, night: Night) -> None:
        self.players, self.to_act, self.result = 1, 0, None
        self.notes, self.undoable = [], False
        self.edition, self.source, self.options = edition, source, options
        self.hints = 0
        self.nights: tuple[Night, ...] = ()
        self.history: tuple[Tally, ...] = ()
        self.fall: Fall | None = None
        self._begin(night)

    def _begin(self, night: Night) -> None:
        self.nights += (night,)
        self.puzzle = night.faced
        self.placed: Pieces = {}
        self.hinted: frozenset[Tile] = frozenset()
        self.hint_plan = night.plan
        self.hints_tonight = self.actions_tonight = 0
        self.notes += [night, SentBack(night)] if night.sent_back else [night]

    @property
    def tonight(self) -> Night:
        return self.nights[-1]

    @property
    def score(self) -> int:
        return self.tonight.number - (not self.result or not self.result.winners)

    @property
    def practice(self) -> bool:
        return self.options.practice

    def legal_actions(self) -> Sequence[DawnAction]:
        if self.actions_tonight == self.options.max_actions:
            return [HOLD]
        free, bank = self.puzzle.free_tiles(), self.puzzle.bank
        legal = [PLACE[kind][tile] for kind in PIECE_KINDS if bank[kind] for tile in free]
        legal += [TAKE_BACK[tile] for tile in sorted(self.placed)]
        return [*legal, HINT, HOLD] if self.options.hints else [*legal, HOLD]

    def why_not(self, action: DawnAction) -> str:
        if self.actions_tonight == self.options.max_actions:
            return f"Tonight's {self.actions_tonight} actions are spent, so the night must now be held."
        if action is HINT:
            return "This run offers no hints."
        tile = action.tile
        if action.type == "place":
            return self.puzzle.refusal(tile) or f"There is no {action['kind']} left in the bank."
        if tile in self.puzzle.pieces:
            return f"The {self.puzzle.pieces[tile]} at {NAMES[tile]} stood before tonight, so it stays put."
        return f"There is no piece on {NAMES[tile]} to take back."

    def search_for(self, action: DawnAction) -> Search | None:
        faced = self.tonight.faced
        if action is HINT and not self._holds():
            return partial(searches.search_hint, faced, self.placed, self.hint_plan)
        if action is not HOLD:
            return None
        if not self._holds():
            return partial(searches.search_answer, faced) if self.hint_plan is None else None
        needed: list[Search] = []
        if self.options.par:
            plans = [plan for plan in (self.placed, self.tonight.plan) if plan is not None]
            needed.append(partial(searches.search_par, faced, plans))
        if not self._is_last_night():
            standing, _, bank = self._aged(outcome(self.puzzle)[1])
            needed.append(
                partial(
                    searches.search_night,
                    self.edition.dealer,
                    self.source,
                    self.tonight.number + 1,
                    standing,
                    bank,
                )
            )
        return partial(_together, needed) if needed else None

    def play(self, action: DawnAction, search_result: Json | None = None) -> None:
        if action is HOLD:
            self._hold(search_result or {})
        elif action is HINT:
            self._hint(search_result or {})
        elif action.type == "place":
            self.notes.append(Placed(action.tile, action["kind"]))
            self.lay({**self.placed, action.tile: action["kind"]})
        else:
            self.notes.append(TakenBack(action.tile, self.placed[action.tile]))
            self.lay(without(self.placed, [action.tile]))
        self.actions_tonight += action is not HOLD
        self.undoable = action is not HOLD and action is not HINT

    def lay(self, placed: Pieces) -> None:
        """Make these tonight's placements."""
        self.placed = placed
        self.puzzle = self.tonight.faced.placing(placed)
        self.hinted = self.hinted.intersection(placed)

    def resign(self, seat: int) -> None:
        self.notes.append(Ended("retired", self.score))
        self.end("retired")

    def end(self, reason: str) -> None:
        won = reason == "held"
        self.result = Result((0,) if won else (), reason, self.tonight.number - (not won))
        self.to_act = None

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        for name in (*Position.__slots__, *Run.__slots__):
            setattr(twin, name, getattr(self, name))
        twin.notes = []
        return twin

    def _holds(self) -> bool:
        return Horde(self.puzzle.creatures).is_held_by(self.puzzle.pieces)

    def _is_last_night(self) -> bool:
        return self.tonight.number == self.options.max_nights

    def _hint(self, search_result: Json) -> None:
        if self._holds():
            note = Hinted("holds", {}, {}, self.hints + 1)
        elif hint := searches.read_hint(search_result, self.tonight.faced, self.placed, self.hint_plan):
            kept, piece = without(self.placed, hint.returned), hint.next_piece()
            note = Hinted("placed" if piece else "holds", piece, without(self.placed, kept), self.hints + 1)
            # The next hint carries on with this plan, so hints alone never go round in circles.
            self.hint_plan = {**kept, **hint.plan}
            self.lay({**kept, **piece})
            self.hinted = self.hinted.union(piece)
        else:
            note = Hinted("none", {}, {}, self.hints + 1)
        self.hints += 1
        self.hints_tonight += 1
        self.notes.append(note)

    def _hold(self, search_result: Json) -> None:
        breach, left = outcome(self.puzzle)
        tonight = self.tonight
        tally = Tally(tonight.number, not breach, len(self.placed), self.hints_tonight, None, False)
        if breach:
            plan = self.hint_plan if tonight.plan is None else tonight.plan
            plan = searches.read_answer(search_result, tonight.faced) if plan is None else plan
            self.fall = Fall(tonight.number, breach, plan)
            self.history += (tally,)
            self.notes += [Played(tonight.number, self.puzzle), self.fall]
            self.end("fell")
            return

        # All that was found is read before anything changes, as it may be refused.
        par = searches.read_par(search_result, tonight.faced, len(self.placed)) if self.options.par else None
        leftovers = self._aged(left)
        following = (
            None if self._is_last_night() else night_after(leftovers, tonight.number + 1, search_result)
        )
        if par:
            tally = tally._replace(par=len(par.plan), proved=par.proved)
        self.history += (tally,)
        dawn = Dawn(tally, par.plan if par else None, without(left, leftovers.standing))
        self.notes += [Played(tonight.number, self.puzzle), dawn]
        if following:
            self._begin(following)
        else:
            self.end("held")
            self.notes.append(Ended("held", self.score))

    def nights_left(self, tile: Tile) -> int | None:
        """How long the piece on a tile has, tonight included, or None if it does not age."""
        return self.tonight.nights_left.get(tile, LIFETIMES.get(self.puzzle.pieces[tile]))

    def _aged(self, left: Pieces) -> Leftovers:
        lives = {tile: nights - 1 for tile in left if (nights := self.nights_left(tile))}
        expired = [tile for tile in lives if not lives[tile]]
        return Leftovers(without(left, expired), lives, self.puzzle.bank)


def night_after(leftovers: Leftovers, number: int, search_result: Json) -> Night:
    """The night that ``searches.search_night`` dealt. Raises BadInput."""
    promise = searches.read_night(search_result)
    faced = keep_promise(promise, leftovers.standing, leftovers.bank)
    nights_left = {tile: nights for tile, nights in leftovers.nights_left.items() if tile in faced.pieces}
    sent_back = without(leftovers.standing, faced.pieces)
    return Night(number, faced, nights_left, promise.new_pieces, sent_back, promise.plan)


def _together(needed: list[Search]) -> Json:
    return {name: value for search in needed for name, value in search().items()}
