"""A judged decision in the game's own words, with the turn that ``expert`` would have played."""

from collections.abc import Sequence

from threekeeps.core.actions import Action
from threekeeps.core.analysis import Choice
from threekeeps.core.chances import analysis_of
from threekeeps.core.records import to_json
from threekeeps.core.review.judging import Verdict
from threekeeps.core.review.story import Decision, Story
from threekeeps.core.turns import expert_turn, turn_of
from threekeeps.core.wire import BetterTurn, TurningPoint


def turning_point(
    story: Story, decisions: Sequence[Decision], decision: Decision, verdict: Verdict
) -> TurningPoint:
    step, seat, last = decision.step, decision.seat, len(story.actions)
    later = [each for each in decisions if each.turn > step]
    end = later[0].step if later else last
    rivals = next((each.step for each in later if each.seat != seat), last)
    back = next((each.step for each in later if each.seat == seat and each.step > rivals), last)
    position = story.position_at(step)
    actions, better = _better_turn(story, decision, verdict.better)
    choice = Choice(position, story.actions[step:end], story.actions[end:back], actions)
    text, marks = analysis_of(story.rules).explain_choice(choice)
    return {
        "step": step,
        "end": end,
        "seat": seat,
        "text": f"{story.rules.progress(position)}: {text}.",
        "cost": round(max(verdict.cost, 0), 3),
        "marks": to_json(marks),
        "better": better,
    }


def _better_turn(
    story: Story, decision: Decision, first: Sequence[Action]
) -> tuple[list[Action], BetterTurn]:
    """It is played in the real game, so that it meets the dice and the secrets that were really there."""
    rules, game, seat = story.rules, story.game_at(decision.step), decision.seat
    before, actions, events = game.position.copy(), [], []
    for action in first:
        game.apply(action)
        actions.append(action)
        events += game.tell(game.notes, seat)
        if not game.position.undoable:
            break
    if turn_of(rules, game.position) == turn_of(rules, before):
        for action in expert_turn(game, "review"):
            actions.append(action)
            events += game.tell(game.notes, seat)
    text, marks = analysis_of(rules).explain_plan(before, actions)
    return actions, {
        "actions": to_json(actions),
        "text": text,
        "marks": to_json(marks),
        "events": events,
        "view": game.view(seat),
    }
