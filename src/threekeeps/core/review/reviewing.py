"""A review, worked out in short pure steps: a server runs them between other jobs, and a command in a row.

Every decision gets a glance. Those that look costliest are studied, and the worst of them explained.
"""

from dataclasses import dataclass, field, replace

from threekeeps.core.chances import analysis_of, rounded
from threekeeps.core.errors import Forbidden
from threekeeps.core.estimate import final_chances
from threekeeps.core.game import Game
from threekeeps.core.review import judging
from threekeeps.core.review.explaining import turning_point
from threekeeps.core.review.judging import Verdict
from threekeeps.core.review.story import Decision, Story
from threekeeps.core.wire import ChancesAt, Outcome, Review, StrokeOfLuck, TurningPoint

TURNING_POINTS = 3
GLANCES_A_STEP = 10
USUAL_STUDIES = 8
MOST_STUDIES = 14
"""It goes past the usual number only while too few turns differ from ``expert``'s."""
LEAST_LUCK = 0.1
MOST_STROKES = 3


@dataclass(frozen=True)
class Reviewing:
    story: Story
    decisions: list[Decision]
    chances: list[ChancesAt]
    glanced: dict[Decision, Verdict] = field(default_factory=dict)
    studied: dict[Decision, Verdict] = field(default_factory=dict)
    explained: dict[Decision, TurningPoint] = field(default_factory=dict)
    strokes: list[StrokeOfLuck] | None = None

    @property
    def done(self) -> bool:
        return self.strokes is not None

    def advanced(self) -> "Reviewing":
        """One step on, which takes up to about a second."""
        if waiting := [it for it in self.decisions if it not in self.glanced][:GLANCES_A_STEP]:
            return replace(
                self, glanced=self.glanced | {it: self._judge(it, judging.GLANCE) for it in waiting}
            )
        if decision := self._next_study():
            return replace(self, studied=self.studied | {decision: self._judge(decision, judging.STUDY)})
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
        glances = len(self.glanced) / max(len(self.decisions), 1)
        # The number of studies is not known beforehand, so their part of the bar only nears its end.
        rest = 1 - 0.85 ** (len(self.studied) + len(self.explained))
        return {
            "done": self.done,
            "progress": 1 if self.done else round(0.4 * glances + 0.6 * rest, 2),
            "chances": self.chances,
            "turning_points": costliest,
            "other_points": others,
            "luck": self.strokes or [],
        }

    def _judge(self, decision: Decision, care: judging.Care) -> Verdict:
        if decision.forced:
            return Verdict(0, ())
        story, (step, end, *_) = self.story, decision
        return judging.judge(story.rules, story.position_at(step), story.actions[step:end], care)

    def _next_study(self) -> Decision | None:
        waiting = [it for it in self.decisions if not it.forced and it not in self.studied]
        waiting.sort(key=lambda it: (not self.glanced[it].better, -self._may_have_cost(it)))
        wanted = USUAL_STUDIES if len(self._costliest()) == TURNING_POINTS else MOST_STUDIES
        if len(self.studied) >= wanted:
            seats = {it.seat for it in self.studied}
            waiting = [it for it in waiting if it.seat not in seats and self.glanced[it].cost > 0]
        return waiting[0] if waiting else None

    def _may_have_cost(self, decision: Decision) -> float:
        cost, _, error = self.glanced[decision]
        return cost + error

    def _ranked(self) -> list[Decision]:
        """The worst decision of each turn in which ``expert`` differs, the costliest first."""
        differing = [decision for decision, verdict in self.studied.items() if verdict.better]
        worst: dict[int, Decision] = {}
        for decision in sorted(differing, key=lambda it: -self.studied[it].cost):
            worst.setdefault(decision.turn, decision)
        return list(worst.values())

    def _costliest(self) -> list[Decision]:
        return self._ranked()[:TURNING_POINTS]

    def _others(self) -> list[Decision]:
        """Players come to learn from their own moves, so a seat with no turning point gets its worst."""
        worst = {it.seat: it for it in reversed(self._ranked()) if self.studied[it].cost > 0}
        return [it for it in worst.values() if it not in self._costliest()]

    def _strokes_of_luck(self) -> list[StrokeOfLuck]:
        story, strokes = self.story, []
        position, value = story.position_at(0), analysis_of(story.rules).estimate.value
        for step, end, seat, *_ in self.decisions:
            before, played = position.copy(), story.actions[step:end]
            for action in played:
                position.play(action)
            # Luck that left the chances where they were is not worth the work, or a mention.
            if abs(value(position, seat) - value(before, seat)) >= LEAST_LUCK:
                gain = round(judging.luck(story.rules, before, played), 2)
                text = (
                    f"{story.rules.progress(before)}: what could not be foreseen "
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
