"""The tutorial runs on the real rules, and what it says is what happens."""

import threekeeps
from threekeeps.games import rules_of
from threekeeps.games.kingskeep.rules.routes import routes_by_action

(LESSON,) = rules_of("kingskeep").lessons


def played():
    """The finished game, and for each step who made it, their view before it, and what followed."""
    game, story = threekeeps.new("kingskeep", lesson=LESSON.name), []
    for step in LESSON.steps:
        seat, view = game.to_act, game.view(game.to_act)
        game.apply(step.action)
        story.append((step, seat, view, game.tell(game.notes, 0)))
    return game, story


def test_the_lesson_leads_through_a_turn_and_an_attack_to_a_win():
    game, story = played()
    assert (game.result.winners, game.result.reason) == ((0,), "outlasted")
    met = {event["type"] for event in game.events(0) if event["seat"] == 0}
    assert met >= {"mine", "open_chest", "bribe", "guard_card", "battle", "defeat", "king_fight", "crown"}
    assert threekeeps.load(game.record()).view(0) == game.view(0)
    assert all(bool(step.say) == (seat == 0) for step, seat, _, _ in story)


def test_each_step_is_short_enough_for_the_coach_strip():
    first, *rest = (step.say for step in LESSON.steps)
    assert max(len(say) for say in [f"{LESSON.intro} {first}", *rest, LESSON.farewell]) <= 210


def test_the_figures_in_the_words_are_the_games_own():
    _, story = played()
    said = {
        (step.action["type"], step.action.get("at")): (step.say, view, events)
        for step, seat, view, events in story
        if seat == 0
    }
    say, view, events = said["bribe", None]
    assert f"you have {view['players'][0]['wealth']} already: bribe the Knight for {events[0]['cost']}" in say
    assert events[0]["card"] == "knight"
    say, _, events = said["attack", None]
    assert f"add up to {events[0]['strength']} strength" in say
    say, _, events = said["enter", "o7"]
    assert f"outer 7 only {events[1]['total']}." in say
    say, _, events = said["move", "i7"]
    assert (len(events[1]["guards"]), events[1]["roll"] % 2) == (2, 1)
    assert f"two make {events[1]['total']} or" in say


def test_the_second_editions_lesson_shows_its_new_rules_and_is_won():
    (lesson,) = rules_of("kingskeep", 2).lessons
    game = threekeeps.new("kingskeep", edition=2, lesson=lesson.name)
    for step in lesson.steps:
        assert bool(step.say) == (game.to_act == 0)
        if step.say and game.position.attack:
            routes = routes_by_action(game.position, game.legal_actions())
            assert routes[game.rules.actions.read(step.action)].cost == min(routes.values()).cost, step.say
        game.apply(step.action)
    assert game.result.winners == (0,)
    events = {event["type"]: event for event in reversed(game.events(0))}
    assert events.keys() >= {"kill", "dismiss", "call", "shoot", "reinforce", "crown", "draw_card"}
    assert [event["seat"] for event in game.events(0) if event["type"] == "turn"] == [0, 0, 1, 1, 0]
    says = [
        f"{lesson.intro} {lesson.steps[0].say}",
        *(step.say for step in lesson.steps[1:]),
        lesson.farewell,
    ]
    assert max(map(len, says)) <= 190
    for words in (
        "Miners are yours for good",
        "A kill needs more printed strength",
        "two turns running",
        "extra cards",
        f"{events['attack']['strength']} in all",
        f"garrison of {events['crown']['garrison']}",
    ):
        assert words in " ".join(says)
