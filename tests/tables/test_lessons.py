import pytest

from threekeeps.games import GAMES, rules_of

LESSONS = [(game, lesson) for game in GAMES for lesson in rules_of(game).lessons]


def lessons(*, scripted):
    chosen = [(game, lesson) for game, lesson in LESSONS if bool(lesson.steps) == scripted]
    return pytest.mark.parametrize(
        ("game", "lesson"), chosen, ids=[f"{game}-{lesson.name}" for game, lesson in chosen]
    )


@lessons(scripted=True)
def test_a_scripted_lesson_leads_step_by_step_to_its_farewell(ada, game, lesson):
    before = ada.get("/api/me/stats")
    table = ada.start(game, mode="tutorial", lesson=lesson.name)
    assert table["lesson"]["say"].startswith(lesson.intro)
    while not table["lesson"]["done"]:
        step = lesson.steps[table["lesson"]["step"]]
        assert table["legal_actions"] == [step.action] == [table["lesson"]["action"]]
        assert table["lesson"]["say"].endswith(step.say) and not table["can_undo"]
        table = ada.act(table)
    assert (table["lesson"]["say"], table["legal_actions"], table["version"]) == (
        lesson.farewell,
        [],
        len(lesson.steps),
    )
    assert ada.act(table, lesson.steps[0].action, 422).code == "game_over"
    assert ada.get("/api/me/stats") == before and not ada.get("/api/me/tables")["tables"][0]["your_turn"]


def test_a_scripted_lesson_takes_no_other_legal_move(ada):
    game, lesson = next(
        pair for pair in LESSONS if pair[1].steps and len(pair[1].start().legal_actions()) > 1
    )
    other = next(
        action.fields for action in lesson.start().legal_actions() if action.fields != lesson.steps[0].action
    )
    table = ada.start(game, mode="tutorial", lesson=lesson.name)
    assert ada.act(table, other, 422).code == "not_in_lesson"


def test_a_free_lesson_is_done_only_once_won_and_names_the_next(ada):
    every = rules_of("dawn").lessons
    number, lesson = next((number, lesson) for number, lesson in enumerate(every) if not lesson.steps)
    fallen = ada.act(ada.start("dawn", mode="tutorial", lesson=lesson.name), "hold")
    assert fallen["result"] and not fallen["lesson"]["done"]
    won = ada.hold_by_hints(ada.start("dawn", mode="tutorial", lesson=lesson.name))
    assert [won["lesson"][key] for key in ("done", "say", "next")] == [
        True,
        lesson.farewell,
        every[number + 1].name,
    ]
