"""A run: night after night of placing pieces and holding, until a creature reaches the Heart."""

from collections.abc import Collection, Sequence
from functools import partial
from typing import Self

from threekeeps.core.position import Json, Position, Result, Search
from threekeeps.games.dawn.dealing.dealer import Source
from threekeeps.games.dawn.night.creatures import traits_of
from threekeeps.games.dawn.night.simulation import Breach, Horde
from threekeeps.games.dawn.night.standing import Standing, aged
from threekeeps.games.dawn.night.trace import outcome
from threekeeps.games.dawn.night.yard import LIFETIMES, NAMES, PIECE_KINDS, Bank, Pieces, Tile, without
from threekeeps.games.dawn.rules import searches
from threekeeps.games.dawn.rules.actions import HINT, HOLD, PLACE, TAKE_BACK, DawnAction
from threekeeps.games.dawn.rules.editions import Edition
from threekeeps.games.dawn.rules.notes import (
    Answer,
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
    TryAgain,
    Week,
)
from threekeeps.games.dawn.rules.options import Options
from threekeeps.games.dawn.solving.promise import keep_promise


class Run(Position[DawnAction]):
    """The rules of a run. ``view.view.ViewableRun`` adds its view.

    Every field is replaced and never changed in place, so a copy can share them all.
    """

    __slots__ = (
        "actions_tonight",
        "answer",
        "edition",
        "fall",
        "hint_plan",
        "hinted",
        "hints",
        "hints_tonight",
        "history",
        "met",
        "nights",
        "options",
        "placed",
        "puzzle",
        "source",
        "tries",
    )

    def __init__(self, edition: Edition, source: Source, options: Options, night: Night) -> None:
        self.players, self.to_act, self.result = 1, 0, None
        self.notes, self.undoable = [], False
        self.edition, self.source, self.options = edition, source, options
        self.hints = self.tries = 0
        self.met: tuple[str, ...] = ()
        self.answer: Pieces | None = None
        self.nights: tuple[Night, ...] = ()
        self.history: tuple[Tally, ...] = ()
        self.fall: Fall | None = None
        self._begin(night)

    def _begin(self, night: Night) -> None:
        self.nights += (night,)
        self.met += night.new_traits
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
        """The nights held."""
        return self.tonight.number - (not self.result or self.result.reason != "held")

    @property
    def unaided(self) -> int:
        """The nights held before the first hint."""
        return next((tally.night - 1 for tally in self.history if tally.hints), self.score)

    @property
    def week(self) -> Week | None:
        """None unless this is a watch that can be won."""
        length = self.edition.week
        if not length or not self.options.date:
            return None
        held = [tally for tally in self.history[:length] if tally.held]
        over_par = sum(tally.used - tally.par for tally in held if tally.par is not None)
        hints = sum(tally.hints for tally in held) if len(held) == length else self.hints
        return Week(length, len(held), over_par, hints)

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
            needs_answer = self.hint_plan is None and not self.options.retries
            return partial(searches.search_answer, faced) if needs_answer else None
        needed: list[Search] = []
        if self.options.par:
            plans = [plan for plan in (self.placed, self.tonight.plan) if plan is not None]
            needed.append(partial(searches.search_par, faced, plans))
        if not self._is_last_night():
            standing = aged(outcome(self.puzzle)[1], self.tonight.nights_left)
            needed.append(
                searches.night_search(
                    self._next_deal(), standing.pieces, self.puzzle.bank, self.edition.adds_first
                )
            )
        return searches.together(needed) if needed else None

    def likely_searches(self) -> Sequence[Search]:
        return () if self.result or self._is_last_night() else (self._next_deal(),)

    def _next_deal(self) -> Search:
        return searches.deal_search(
            self.edition.dealer, self.source, self.tonight.number + 1, self.tonight.forecast
        )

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
        self.answer = self._known_plan()
        self.end("retired")

    def end(self, reason: str) -> None:
        held, week = reason == "held", self.week
        self.result = Result(
            (0,) if held or (week and week.won) else (), reason, self.tonight.number - (not held)
        )
        self.to_act = None

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        for name in (*Position.__slots__, *Run.__slots__):
            setattr(twin, name, getattr(self, name))
        twin.notes = []
        return twin

    def _holds(self) -> bool:
        return Horde(self.puzzle.creatures).is_held_by(self.puzzle.pieces)

    def _known_plan(self) -> Pieces | None:
        return self.hint_plan if self.tonight.plan is None else self.tonight.plan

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
        breach, survivors = outcome(self.puzzle)
        if not breach:
            self._reach_dawn(survivors, search_result)
        elif self.options.retries:
            self.tries += 1
            self.actions_tonight = 0
            self.notes += [Played(self.tonight.number, self.puzzle), TryAgain(breach, self.tries)]
        else:
            self._fall(breach, search_result)

    def _fall(self, breach: Breach, search_result: Json) -> None:
        tonight, plan = self.tonight, self._known_plan()
        plan = searches.read_answer(search_result, tonight.faced) if plan is None else plan
        self.fall = Fall(tonight.number, breach, tonight.faced, plan)
        self.answer = plan
        self.history += (Tally(tonight.number, False, len(self.placed), self.hints_tonight, None, False),)
        self.notes += [Played(tonight.number, self.puzzle), self.fall]
        self.end("fell")

    def _reach_dawn(self, survivors: Pieces, search_result: Json) -> None:
        tonight, used = self.tonight, len(self.placed)
        # All that was found is read before anything changes, as it may be refused.
        par = searches.read_par(search_result, tonight.faced, used) if self.options.par else None
        standing = aged(survivors, tonight.nights_left)
        following = None
        if not self._is_last_night():
            following = read_night(search_result, tonight.number + 1, standing, self.puzzle.bank, self.met)

        tally = Tally(tonight.number, True, used, self.hints_tonight, None, False)
        if par:
            tally = tally._replace(par=len(par.plan), proved=par.proved)
        self.history += (tally,)
        answer = Answer(tonight.faced, par.plan if par else self.placed)
        dawn = Dawn(tally, par.plan if par else None, without(survivors, standing.pieces), answer)
        self.notes += [Played(tonight.number, self.puzzle), dawn]
        if (week := self.week) and week.length == tonight.number:
            self.notes.append(week)
        if following:
            self._begin(following)
        else:
            self.answer = answer.plan
            self.end("held")
            self.notes.append(Ended("held", self.score))

    def nights_left(self, tile: Tile) -> int | None:
        """How long the piece on a tile has, tonight included, or None if it does not age."""
        return self.tonight.nights_left.get(tile, LIFETIMES.get(self.puzzle.pieces[tile]))


def read_night(
    search_result: Json, number: int, standing: Standing, bank: Bank, met: Collection[str]
) -> Night:
    """The night that ``searches.night_search`` found. Raises BadInput."""
    promise = searches.read_night(search_result)
    faced = keep_promise(promise, standing.pieces, bank)
    return Night(
        number,
        faced,
        {tile: nights for tile, nights in standing.nights_left.items() if tile in faced.pieces},
        promise.new_pieces,
        without(standing.pieces, faced.pieces),
        promise.plan,
        searches.read_forecast(search_result),
        tuple(trait for trait in traits_of(faced.creatures) if trait not in met),
    )
