"""A lost phone, a borrowed laptop, a move to another profile, and leaving for good."""

import json

from playwright.sync_api import expect

from tests.browser.conftest import PHONE
from tests.browser.support import axe, call, expect_failed_requests, settled, visit
from tests.browser.test_clubs import answer, button


def test_a_profile_survives_a_lost_phone_and_ends_when_its_owner_says(venue, tmp_path):
    phone, laptop, ben = venue.page(PHONE), venue.page(), venue.visitor("Ben")
    call(phone, "POST", "/api/players", {"name": "Ada"})
    offer = phone.get_by_role("complementary", name="Recovery key")
    visit(phone, "/")
    expect(offer).to_have_count(0)
    over, live = ben.start("holdings", "me", "open"), ben.start("holdings", "open", "me")
    for table in over, live:
        call(phone, "POST", f"/api/tables/{table['id']}/join")
    ben.do(over, "resign")
    visit(phone, "/")
    button(phone, "Get a recovery key").click()
    key = phone.locator("p.code").inner_text()
    button(phone, "I have kept it").click()
    expect(offer).to_have_count(0)
    visit(phone, f"/t/{live['id']}")
    expect(phone.locator("header.bar")).to_contain_text("Your turn")

    venue.clock.now += 30 * 24 * 60 * 60
    call(laptop, "POST", "/api/players", {"name": "Cy"})
    call(laptop, "POST", "/api/tables", {"game": "holdings", "seats": ["me", "me"]})
    visit(laptop, f"/t/{live['id']}")
    expect(laptop.get_by_role("complementary", name="Why you are watching")).to_contain_text("seat is taken")
    button(laptop, "Recover my seat").click()
    answer(laptop, "Key or code", key.lower(), "Bring my games")
    expect(laptop.get_by_role("dialog", name="This device plays as Cy")).to_contain_text("out of reach")
    with laptop.expect_navigation():
        button(laptop, "Switch").click()
    expect(laptop.locator("header.bar")).to_contain_text("Your turn")
    assert len(call(laptop, "GET", "/api/me/tables")["tables"]) == 2

    visit(laptop, "/record")
    expect(laptop.get_by_role("table", name="Two Holdings, by opponent").locator("tbody tr")).to_have_text(
        ["People1100"]
    )
    axe(laptop)
    button(laptop, "Sign out everywhere else").click()
    button(laptop, "Sign them out").click()
    expect(phone.locator("header.bar")).to_contain_text("Watching")
    with laptop.expect_download() as saved:
        button(laptop, "Download my games").click()
    saved.value.save_as(file := tmp_path / "games.json")
    assert [bool(game["record"]) for game in json.loads(file.read_text())["games"]].count(True) == 1

    button(laptop, "Delete me").click()
    answer(laptop, "to go on", "yes", "Delete me for good")
    expect(laptop.get_by_role("alert")).to_contain_text("Nothing has been deleted")
    with laptop.expect_navigation():
        answer(laptop, "to go on", "Delete", "Delete me for good")
    assert laptop.context.cookies() == []
    assert [ben.look(table)["result"] is not None for table in (over, live)] == [True, True]
    assert ben.look(over)["seats"][1]["name"] == "Former player"

    visit(laptop, "/record")
    with laptop.expect_file_chooser() as chooser:
        button(laptop, "Import games").click()
    file.write_text(file.read_text(encoding="utf-8"), encoding="utf-16")
    chooser.value.set_files(file)
    expect(laptop.get_by_role("dialog")).to_contain_text("1 game: added to your record")
    with laptop.expect_navigation():
        button(laptop, "Done").click()
    settled(laptop)
    expect(laptop.get_by_text("You play as Ada")).to_be_visible()
    expect(laptop.locator(".finished")).to_contain_text("against Ben")
    button(laptop, "Sign out").click()
    expect(laptop.get_by_role("dialog")).to_contain_text("out of reach for good")
    button(laptop, "Cancel").click()

    tablet = venue.visitor("Ada on a tablet")
    for _ in range(12):
        tablet.do(tablet.start("holdings", "me", "me"), "resign")
    button(laptop, "Enter a code").click()
    answer(laptop, "Code", tablet.post("/api/me/code")["code"], "Bring my games")
    button(laptop, "Merge").click()
    expect(laptop.get_by_text("You play as Ada on a tablet")).to_be_visible()
    assert tablet.get("/api/me/stats")["matches"]["holdings"]["won"] == 1
    finished = laptop.locator(".finished li")
    expect(finished).to_have_count(12)
    button(laptop, "Show more").click()
    expect(finished).to_have_count(13)
    expect(finished.last.get_by_role("link").first).to_be_focused()
    expect(button(laptop, "Show more")).to_be_hidden()
    button(laptop, "Sign out").click()
    with laptop.expect_navigation():
        laptop.get_by_role("dialog").get_by_role("button", name="Sign out").click()
    assert call(laptop, "GET", "/api/me") == {"name": None}
    expect_failed_requests(phone)
