"""A club, as its organiser and a friend on a small phone meet it."""

import csv
import re

from playwright.sync_api import expect

from tests.browser.conftest import PHONE
from tests.browser.support import axe, expect_failed_requests, look_again, settled, table_id, visit


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def answer(page, label, text, yes):
    page.get_by_role("textbox", name=label).fill(text)
    page.get_by_role("dialog").last.get_by_role("button", name=yes, exact=True).click()


def test_a_club_from_its_first_link_to_its_standings_and_a_new_founder(venue):
    ada, ben, cy = venue.page(), venue.page(PHONE), venue.visitor("<b>Cy</b>")
    venue.clock.set("2030-06-10T20:00:00")
    visit(ada, "/record")
    button(ada, "Start a club").click()
    answer(ada, "Your name", "Ada", "Continue")
    answer(ada, "The club’s name", "Tuesday", "Start the club")
    button(ada, "Invite").click()
    link = "/club/" + ada.get_by_label("Link to this club").input_value().partition("/club/")[2]
    path, _, invitation = link.partition("#")
    api = path.replace("/club/", "/api/clubs/")
    ada.keyboard.press("Escape")

    visit(ben, path)
    expect(ben.get_by_role("heading", level=1)).to_have_text("This club is for its members")
    ben.goto(link)
    button(ben, "Join the club").click()
    answer(ben, "Your name", "Ben", "Continue")
    expect(ben.get_by_role("heading", level=1)).to_have_text("Tuesday")
    cy.post(f"{api}/join", {"invitation": invitation})

    # The page redraws when it learns of a change, and a click during that would be lost.
    look_again(ada)
    expect(ada.get_by_role("heading", name="Members (3)")).to_be_visible()
    button(ada, "New table: Two Holdings").click()
    button(ada, "Start").click()
    ada.wait_for_url("**/t/*")
    settled(ada)
    table = {"id": table_id(ada)}
    visit(ada, "/")
    ada.get_by_role("link", name="Tuesday").click()
    look_again(ben)
    button(ben, "Join: Two Holdings, Ada").click()
    ben.wait_for_url("**/t/*")
    assert table_id(ben) == table["id"] and cy.look(table)["seats"][1]["name"] == "Ben"

    other = cy.start("holdings", "me", "bot:easy", club=path.rpartition("/")[2])
    ben.request.post(f"/api/tables/{table['id']}/resign")
    cy.do(cy.hold_by_hints(cy.start("dawn", mode="daily")), "resign")
    venue.clock.set("2030-06-11T20:00:00")
    cy.start("dawn", mode="daily")
    visit(ben, path)
    expect(ben.get_by_role("link", name="Watch: Two Holdings")).to_have_attribute(
        "href", f"/t/{other['id']}?watch"
    )
    expect(ben.locator(".today li")).to_have_text(["<b>Cy</b>0 nights held so far"])
    expect(ben.get_by_role("table", name="This week").locator("tbody tr")).to_have_text(["<b>Cy</b>0+100+1"])
    expect(ben.get_by_role("table", name="Two Holdings").get_by_role("rowheader")).to_have_text(
        ["Ada", "Ben"]
    )
    assert ben.evaluate("document.documentElement.scrollWidth <= innerWidth")
    axe(ben)
    ben.get_by_role("table", name="Two Holdings").get_by_role("button", name="Ben").click()
    expect(ben.get_by_role("table", name="Head to head").locator("tbody tr")).to_have_text(["Ada001"])
    button(ben, "Done").click()
    with ben.expect_download() as saved:
        ben.get_by_role("link", name="Download as CSV").click()
    rows = csv.DictReader(saved.value.path().read_text(encoding="utf-8-sig").splitlines())
    assert [(row["game"], row["name"]) for row in rows if row["won"] == "1"] == [("holdings", "Ada")]

    look_again(ada)
    expect(ada.locator(".today li")).to_have_text(["<b>Cy</b>0 nights held so far"])
    button(ada, "Rename").click()
    answer(ada, "The club’s name", "Friday", "Save")
    expect(ada.get_by_role("heading", level=1)).to_have_text("Friday")
    ada.locator(".members").get_by_role("button", name="Ben").click()
    button(ada, "Remove").click()
    expect(ada.get_by_role("heading", name="Members (2)")).to_be_visible()
    look_again(ben)
    expect(ben.get_by_role("heading", level=1)).to_have_text("This club is for its members")
    button(ada, "Replace the link").click()
    button(ada, "Replace it").click()
    assert invitation not in ada.get_by_label("Link to this club").input_value()
    expect(ada).not_to_have_url(re.compile(invitation))
    ada.keyboard.press("Escape")
    ada.locator(".members").get_by_role("button", name="Cy").click()
    button(ada, "Hand the club on").click()
    expect(button(ada, "Rename")).to_have_count(0)
    assert [member["you"] for member in cy.get(api)["members"] if member["founder"]] == [True]

    hers, his = (member["id"] for member in reversed(cy.get(api)["members"]))
    for member in hers, his:
        cy.ask("DELETE", f"{api}/members/{member}")
    look_again(ada)
    expect(ada.get_by_text("There is no such club")).to_be_visible()
    expect_failed_requests(ben)
