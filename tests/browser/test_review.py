"""From a game's ending to its review, and on from one of its turning points."""

from playwright.sync_api import expect

from tests.browser.conftest import SMALL_PHONE
from tests.browser.support import axe, call, my_turn, settled, start, table, table_id, tap


def test_a_lost_game_is_reviewed_and_played_on(new_page):
    phone = new_page(SMALL_PHONE)
    lost = start(phone, {"game": "kingskeep", "edition": 2, "seats": ["me", "bot:normal"]})
    for _ in range(2):
        passing = {"version": my_turn(phone)["version"], "action": {"type": "pass"}}
        call(phone, "POST", f"/api/tables/{lost}/actions", passing)
    my_turn(phone)
    call(phone, "POST", f"/api/tables/{lost}/resign")
    phone.get_by_role("dialog").get_by_role("button", name="Review").tap()
    words = phone.locator(".review .words")
    expect(words).to_contain_text("Round 1. Chances: Ada")
    expect(phone.locator(".graph polyline")).to_have_count(2)

    phone.get_by_role("slider", name="Turn").press("End")
    expect(words).to_contain_text("Ada 0% Normal bot 100%")
    settled(phone)
    phone.get_by_role("slider", name="Turn").tap(position={"x": 1, "y": 20})
    phone.wait_for_url("**?review&step=0&seat=all")

    phone.get_by_role("button", name="Show me").wait_for(timeout=120_000)
    point = call(phone, "GET", f"/api/tables/{lost}/review")["turning_points"][0]
    tap(phone.get_by_role("button", name="Show me"))
    expect(words).to_contain_text(point["text"])
    phone.wait_for_url(f"**?review&step={point['step']}&seat={point['seat']}")
    expect(phone.locator("#keep-prompt")).not_to_contain_text("Your")
    axe(phone)
    tap(phone.get_by_role("button", name="Expert’s turn"))
    expect(words).to_contain_text(point["better"]["text"])
    before = phone.locator(".stage").inner_text()
    tap(phone.get_by_role("button", name="Play it out"))
    assert phone.locator(".stage").inner_text() != before
    for button in phone.locator(".review button:visible").all():
        expect(button).to_be_in_viewport(ratio=1)

    tap(phone.get_by_role("button", name="Play on from here"))
    phone.get_by_role("button", name="Start").tap()
    phone.wait_for_url("**/t/*")
    assert table_id(phone) != lost
    assert (my_turn(phone)["mode"], table(phone)["you"]) == ("play_on", [0])
    with phone.expect_response("**/suggest") as suggestion:
        tap(phone.get_by_role("button", name="Suggest"))
    expect(phone.locator("#toast")).to_have_text(suggestion.value.json()["reason"])
