"""The page's side of a crowd: a log in pages, each move once, stopping bots, and keeping a record."""

from playwright.sync_api import expect

from tests.browser.conftest import SMALL_PHONE
from tests.browser.support import axe, call, from_menu, settled, start, table, visit


def test_a_log_comes_in_pages_and_bots_are_stopped_and_their_record_kept(new_page, monkeypatch):
    monkeypatch.setattr("threekeeps.tables.log_pages.LINES_IN_A_PAGE", 3)
    monkeypatch.setattr("threekeeps.tables.bots.Bots.wake", lambda bots, room: None)
    page, asked = new_page(SMALL_PHONE), []
    page.on("request", lambda request: asked.append(request.url))
    start(page, {"game": "dawn", "mode": "endless"})
    for _ in range(4):
        now = table(page)
        call(
            page,
            "POST",
            f"/api/tables/{now['id']}/actions",
            {"version": now["version"], "action": now["legal_actions"][0]},
        )
    expect(page.locator("body")).to_have_attribute("data-version", "4")
    settled(page)
    from_menu(page, "Log")
    lines, earlier = page.locator(".log li"), page.get_by_role("button", name="Show earlier")
    expect(lines).to_have_count(3)
    axe(page)
    earlier.click()
    expect(lines.first).to_contain_text("Night 1")
    expect(earlier).to_be_hidden()
    with page.expect_response("**/undo?*") as undone:
        page.keyboard.press("u")
    assert undone.value.json() == {"version": 5}
    expect(lines).to_have_count(4)
    assert not [url for url in asked if "since=0" in url]

    bots = start(page, {"game": "holdings", "seats": ["bot:easy", "bot:easy"]})
    from_menu(page, "Stop the bots")
    page.get_by_role("button", name="Stop them").click()
    expect(page.get_by_role("dialog")).to_contain_text("The bots were stopped.")

    opened = call(page, "POST", "/api/records", call(page, "GET", f"/api/tables/{bots}/record"))["id"]
    visit(page, f"/replay/{opened}")
    expect(page.locator("#toast")).to_contain_text("unless you keep it")
    from_menu(page, "Keep this record")
    expect(page.locator("#toast")).to_contain_text("Kept.")
    visit(page, "/record")
    expect(page.locator(f".finished a[href$='/replay/{opened}']")).to_be_visible()
