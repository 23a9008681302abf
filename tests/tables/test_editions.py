import pytest

import threekeeps
from threekeeps.games import GAMES, game_type

EDITIONS = [(game, rules.edition) for game in GAMES for rules in game_type(game).editions]


def start(ada, game, **more):
    return ada.start(game, *([] if game_type(game).modes else ["me", "me"]), **more)


@pytest.mark.parametrize("game", GAMES)
def test_a_program_that_names_no_edition_gets_the_first(ada, game):
    assert start(ada, game)["edition"] == 1
    for page in "rules", "catalogue":
        assert ada.get(f"/api/games/{game}/{page}") == ada.get(f"/api/games/{game}/{page}", edition=1)
    assert ada.get("/api/games") == ada.get("/api/games", edition=1)
    assert ada.get("/api/games", 404, edition=99).code == "no_such_edition"


@pytest.mark.parametrize(("game", "edition"), EDITIONS)
def test_a_table_keeps_its_edition_and_hands_it_on(ada, game, edition):
    table = ada.do(start(ada, game, edition=edition), "resign")
    alone = game_type(game).modes
    again = (
        ada.start(game, mode="practice", table=table["id"], night=1) if alone else ada.do(table, "rematch")
    )
    [info] = [it for it in ada.get("/api/games", edition=edition)["games"] if it["id"] == game]
    assert info["edition"] == game_type(game).newest.edition
    assert info["lessons"] == info["editions"][edition - 1]["lessons"]
    lesson = ada.start(game, mode="tutorial", lesson=info["lessons"][0]["name"], edition=edition)
    for shown in table, again, lesson:
        assert shown["edition"] == shown["view"]["edition"] == edition
    assert {row["edition"] for row in ada.get("/api/me/tables")["tables"]} == {edition}


@pytest.mark.parametrize("day", ["2026-06-10", "2030-06-10"])
@pytest.mark.parametrize("asked", [1, game_type("dawn").newest.edition])
def test_a_watch_follows_its_date_whatever_is_asked(ada, clock, day, asked):
    clock.set(f"{day}T12:00:00")
    assert ada.start("dawn", mode="daily", edition=asked)["view"] == threekeeps.new("dawn", date=day).view(0)
