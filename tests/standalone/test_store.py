"""The browser's store: tabs that share it, a full one, and those that releases have written."""

import json
from pathlib import Path

import pytest

import threekeeps
from tests.standalone.support import FakeBrowser, open_tab
from threekeeps.tables import reviews, summaries

FIXTURES = sorted((Path(__file__).parents[1] / "fixtures" / "browser").glob("format-*.json"))
SHARED_SCREEN = {"game": "holdings", "seats": ["me", "me"]}


@pytest.fixture
def tab():
    with open_tab() as tab:
        tab.ask("POST", "/api/players", {"name": "Ada"})
        yield tab


def test_two_tabs_cannot_fork_a_game(tab):
    table = tab.ask("POST", "/api/tables", SHARED_SCREEN)
    at = f"/api/tables/{table['id']}"
    with open_tab(tab.browser) as other:
        assert other.ask("GET", at)["view"] == table["view"]
        write = tab.browser.write

        async def other_tab_is_quicker(change):
            tab.browser.write = write
            move = json.dumps({"version": 0, "action": table["legal_actions"][1]})
            assert (await other.app.request("POST", f"{at}/actions", move)).startswith("200")
            return await write(change)

        tab.browser.write = other_tab_is_quicker
        assert tab.act(table, status=409)["code"] == "stale_version"
        assert tab.ask("GET", at) == other.ask("GET", at)
        assert tab.ask("GET", at)["version"] == 1


def test_a_tab_is_shown_another_tabs_move(tab):
    table = tab.ask("POST", "/api/tables", SHARED_SCREEN)
    with open_tab(tab.browser) as other:
        frame = other.follow(table)
        assert frame()["version"] == 0
        moved = tab.act(table)
        other.run(other.app.on_notice(*tab.browser.announced[-1]))
        assert frame()["view"] == moved["view"]


def test_two_tabs_are_one_player_with_one_try_at_the_watch(tab):
    with open_tab(tab.browser) as other:
        watch = tab.ask("POST", "/api/tables", {"game": "dawn", "mode": "daily"})
        other.ask("POST", "/api/players", {"name": "Keeper"})
        again = other.ask("POST", "/api/tables", {"game": "dawn", "mode": "daily"})
    assert (again["id"], again["you"]) == (watch["id"], [0])


def test_a_move_that_cannot_be_stored_is_refused_and_never_shown(tab):
    table = tab.ask("POST", "/api/tables", SHARED_SCREEN)
    tab.browser.failure = "the storage is full"
    assert "could not be saved: the storage is full" in tab.act(table, status=503)["error"]
    assert tab.ask("GET", f"/api/tables/{table['id']}")["version"] == 0
    tab.browser.failure = None
    assert tab.act(table)["version"] == 1


def test_a_bots_turn_that_a_closed_tab_left_is_played_by_the_next(tab):
    tab.app.tables.bots.wake = lambda room: None
    table = tab.ask("POST", "/api/tables", {"game": "holdings", "seats": ["bot:easy", "me"]})
    assert table["to_act"] == 0
    with open_tab(tab.browser) as later:
        frame = later.follow(table)
        while not frame()["legal_actions"]:
            pass
        assert later.ask("GET", "/api/me/tables")["tables"][0]["your_turn"]


def test_a_job_whose_worker_dies_is_a_refusal(tab):
    async def dies(number, job):
        return ""

    tab.browser.run_job = dies
    assert "stopped the search" in tab.ask("POST", "/api/tables", {"game": "dawn"}, 503)["error"]


@pytest.mark.parametrize("outdated", [False, True], ids=["as it is", "with its rows rebuilt"])
@pytest.mark.parametrize("file", FIXTURES, ids=lambda file: file.stem)
def test_a_released_store_opens_whole_and_plays_on(file, outdated, monkeypatch):
    fixture = json.loads(file.read_text(encoding="utf-8"))
    browser = FakeBrowser(fixture["rows"])
    if outdated:
        monkeypatch.setattr(summaries, "VERSION", summaries.VERSION + 1)
        for key in [key for key in browser.rows if key.startswith("table/")]:
            browser.rows[key] = json.dumps(json.loads(browser.rows[key]) | {"summary": "{}"})
    with open_tab(browser) as tab:
        assert tab.ask("GET", "/api/me")["name"] == fixture["name"]
        assert tab.ask("GET", "/api/me/stats")["matches"] == fixture["matches"]
        assert tab.ask("GET", "/api/dawn/watch")["table"] == fixture["watch"]
        listed = tab.ask("GET", "/api/me/tables")["tables"]
        assert {row["id"]: row["progress"] for row in listed} == fixture["listed"]
        for table_id, expected in fixture["tables"].items():
            table = tab.ask("GET", f"/api/tables/{table_id}")
            assert {key: table[key] for key in expected} == expected
            if table["legal_actions"]:
                assert tab.act(table)["version"] > table["version"]
            else:
                assert threekeeps.load(tab.ask("GET", f"/api/tables/{table_id}/record")).result
            if kept := fixture["rows"].get(f"review/{table_id}"):
                review = tab.ask("GET", f"/api/tables/{table_id}/review")
                assert review["chances"] and review["done"] == (
                    json.loads(kept)["version"] == reviews.VERSION
                )


def test_an_imported_game_against_a_friend_has_no_rematch_here(tab):
    table = tab.ask("POST", "/api/tables", SHARED_SCREEN)
    tab.ask("POST", f"/api/tables/{table['id']}/resign", {"seat": 0})
    exported = tab.ask("GET", "/api/me/export")
    exported["games"][0]["seats"][1]["yours"] = False
    with open_tab() as other:
        other.ask("POST", "/api/players", {"name": "Ada"})
        other.ask("POST", "/api/me/import", exported)
        [imported] = other.ask("GET", "/api/me/tables")["tables"]
        refusal = other.ask("POST", f"/api/tables/{imported['id']}/rematch", {}, 422)
        assert "needs a server" in refusal["error"]
        assert len(other.ask("GET", "/api/me/tables")["tables"]) == 1
