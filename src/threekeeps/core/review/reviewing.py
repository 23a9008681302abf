"""A review, worked out in short pure steps: a server runs them between other jobs, and a command in a row.

Every decision gets a glance. Those that look costliest are studied, close calls are judged further, and the
worst turns are explained.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from threekeeps.core.actions import Action
from threekeeps.core.chances import analysis_of, rounded
from threekeeps.core.errors import Forbidden
from threekeeps.core.estimate import final_chances
from threekeeps.core.game import Game
from threekeeps.core.position import Position
from threekeeps.core.review import judging, ranking
from threekeeps.core.review.explaining import turning_point
from threekeeps.core.review.judging import Verdict
from threekeeps.core.review.story import Decision, Story
from threekeeps.core.rules import Rules
from threekeeps.core.wire import ChancesAt, Outcome, Review, StrokeOfLuck, TurningPoint

TURNING_POINTS = 3
GLANCES_A_STEP = 10
USUAL_STUDIES = 10
MOST_STUDIES = 14
"""It goes past the usual number only while too few turns differ from ``expert``'s."""
MOST_CLOSE_CALLS = 4
LEAST_LUCK = 0.1
MOST_STROKES = 3


@dataclass(frozen=True)
class Reviewing:
    story: Story
    decisions: list[Decision]
    chances: list[ChancesAt]
    glanced: int = 0
    """How many of the decisions have had their glance."""
    suspects: dict[Decision, float] = field(default_factory=dict)
    """Those in which a hurried ``expert`` differs, and what each may have cost."""
    studied: dict[Decision, Verdict] = field(default_factory=dict)
    close_calls: int = 0
    explained: dict[Decision, TurningPoint] = field(default_factory=dict)
    strokes: list[StrokeOfLuck] | None = None

    @property
    def done(self) -> bool:
        return self.strokes is not None

    def advanced(self) -> "Reviewing":
        """One step on, which takes about a second, or a few on a crowded board."""
        if waiting := self.decisions[self.glanced : self.glanced + GLANCES_A_STEP]:
            suspects = self.suspects | self._suspects_among(waiting)
            return replace(self, glanced=self.glanced + len(waiting), suspects=suspects)
        if decision := self._next_study():
            verdict = judging.judge(*self._choice(decision), judging.STUDY)
            return replace(self, studied=self.studied | {decision: verdict})
        close = ranking.closest_call(self.studied, TURNING_POINTS)
        if close and self.close_calls < MOST_CLOSE_CALLS:
            verdict = judging.judge_further(*self._choice(close), self.studied[close], judging.STUDY)
            return replace(self, studied=self.studied | {close: verdict}, close_calls=self.close_calls + 1)
        for decision in self._costliest() + self._others():
            if decision not in self.explained:
                point = turning_point(self.story, self.decisions, decision, self.studied[decision])
                return replace(self, explained=self.explained | {decision: point})
        return replace(self, strokes=self._strokes_of_luck())

    def review(self) -> Review:
        """As far as it has come. Turning points are given only once their choice is final."""
        costliest, others = (
            [self.explained[it] for it in sorted(chosen) if it in self.explained]
            for chosen in (self._costliest(), self._others())
        )
        glances = self.glanced / max(len(self.decisions), 1)
        # The number of studies is not known beforehand, so their part of the bar only nears its end.
        rest = 1 - 0.9 ** (len(self.studied) + self.close_calls + len(self.explained))
        return {
            "done": self.done,
            "progress": 1 if self.done else round(0.3 * glances + 0.7 * rest, 2),
            "chances": self.chances,
            "turning_points": costliest,
            "other_points": others,
            "luck": self.strokes or [],
        }

    def _choice(self, decision: Decision) -> tuple[Rules, Position[Any], Sequence[Action]]:
        story, (step, end, *_) = self.story, decision
        return story.rules, story.position_at(step), story.actions[step:end]

    def _suspects_among(self, decisions: Sequence[Decision]) -> dict[Decision, float]:
        glances = {it: judging.suspicion(*self._choice(it)) for it in decisions if not it.forced}
        return {it: cost for it, cost in glances.items() if cost is not None}

    def _next_study(self) -> Decision | None:
        """The worst suspect. Once there are none, any choice: the real ``expert`` may yet differ."""
        suspects = sorted(self.suspects, key=lambda it: -self.suspects[it])
        waiting = [it for it in suspects + self.decisions if not it.forced and it not in self.studied]
        wanted = USUAL_STUDIES if len(self._costliest()) == TURNING_POINTS else MOST_STUDIES
        if len(self.studied) >= wanted:
            seats = {it.seat for it in self.studied}
            waiting = [it for it in waiting if it.seat not in seats and self.suspects.get(it, 0) > 0]
        return next(iter(waiting), None)

    def _costliest(self) -> list[Decision]:
        return ranking.ranked(self.studied)[:TURNING_POINTS]

    def _others(self) -> list[Decision]:
        """Players come to learn from their own moves, so a seat with no turning point gets its worst."""
        worst = {it.seat: it for it in reversed(ranking.ranked(self.studied)) if self.studied[it].cost > 0}
        return [it for it in worst.values() if it not in self._costliest()]

    def _strokes_of_luck(self) -> list[StrokeOfLuck]:
        story, strokes = self.story, []
        position, analysis = story.position_at(0), analysis_of(story.rules)
        value = analysis.estimate.calibrated_value
        for step, end, seat, *_ in self.decisions:
            before, played = position.copy(), story.actions[step:end]
            for action in played:
                position.play(action)
            # Luck that left the chances where they were is not worth the work, or a mention.
            if abs(value(position, seat) - value(before, seat)) >= LEAST_LUCK:
                gain = round(judging.luck(story.rules, before, played), 2)
                text = (
                    f"{story.rules.progress(before)}: {analysis.luck} "
                    f"{'added' if gain > 0 else 'took away'} {abs(gain) * 100:.0f} points."
                )
                strokes.append(StrokeOfLuck(step=end, seat=seat, text=text, gain=gain))
        strokes = sorted(strokes, key=lambda it: -abs(it["gain"]))[:MOST_STROKES]
        return sorted((it for it in strokes if abs(it["gain"]) >= LEAST_LUCK), key=lambda it: it["step"])


def begin_review(game: Game, outcome: Outcome | None = None) -> Reviewing:
    """It has the graph at once. Raises BadInput for a game for one, and Forbidden for an unfinished game.

    An ``outcome``, its table's or else its record's, knows who won: nobody, if the game was called off.
    """
    rules, estimate = game.rules, analysis_of(game.rules).estimate
    if game.result is None:
        raise unfinished()
    assert game.setup
    story = Story(rules, game.setup, tuple(map(rules.actions.read, game.shared_record()["actions"])))
    decisions, position = story.decisions(), story.position_at(0)
    chances: list[ChancesAt] = []
    for step, end, _, turn, _ in decisions:
        if step == turn:
            now = rounded(estimate.calibration(estimate.chances(position)))
            chances.append({"step": step, "chances": now, "label": rules.progress(position)})
        for action in story.actions[step:end]:
            position.play(action)
    outcome = outcome or game.outcome
    last = rounded(final_chances(outcome["winners"] if outcome else game.result.winners, game.players))
    chances.append({"step": len(story.actions), "chances": last, "label": "The end"})
    return Reviewing(story, decisions, chances)


def unfinished() -> Forbidden:
    return Forbidden("A game has a review only once it is over.", "game_not_over")
