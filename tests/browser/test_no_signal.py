"""The served app when its network drops, and on a home screen."""

import re

from playwright.sync_api import expect

from tests.browser.conftest import SMALL_PHONE
from tests.browser.dawn import TWO_SEEKERS, bank_count, pick, placed, practise, press
from tests.browser.site import assert_installable
from tests.browser.support import axe, expect_failed_requests, table, visit


def on_the_server(page):
    return {piece["at"]: piece["kind"] for piece in table(page)["view"]["yard"]}


def test_pieces_are_arranged_with_no_line_and_sent_when_it_returns(new_page):
    page = new_page(SMALL_PHONE)
    practise(page, TWO_SEEKERS)
    pick(page, "b2")
    page.context.set_offline(True)
    expect(page.locator("#status")).to_contain_text("Reconnecting")
    for at in "b2", "c3", "g7", "e4":
        pick(page, at)
    expect(page.locator("#toast")).to_contain_text("courtyard")
    assert placed(page) == {"c3": "wall", "g7": "wall"}
    assert (bank_count(page, "Wall"), bank_count(page, "Pit")) == (0, 1)
    expect(page.locator(".flag-unsent")).to_have_count(3)
    expect(page.get_by_role("gridcell", name="c3: ")).to_have_attribute("aria-label", re.compile("unsent"))
    press(page, "Hold the night")
    expect(page.locator("#toast")).to_contain_text("Hold needs the server")
    axe(page)

    page.context.set_offline(False)
    expect(page.locator(".flag-unsent")).to_have_count(0)
    assert on_the_server(page) == placed(page) == {"c3": "wall", "g7": "wall"}
    assert table(page)["result"] is None
    expect_failed_requests(page)


def test_an_unanswered_piece_outlasts_a_reload_and_is_placed_once(page):
    practise(page, TWO_SEEKERS)
    # The socket is silent, the first move arrives but its answer is lost, and then nothing gets through.
    page.route_web_socket("**/live*", lambda socket: None)
    visit(page, page.url)
    page.route("**/api/**", lambda route: route.abort())
    page.route("**/actions*", lambda route: (route.fetch(), route.abort()), times=1)
    for at in "b2", "c3":
        pick(page, at)
    expect(page.locator(".flag-unsent")).to_have_count(2)
    assert on_the_server(page) == {"b2": "wall"}
    address = page.url
    page.goto("about:blank")
    page.unroute_all()
    visit(page, address)
    expect(page.locator(".flag-unsent")).to_have_count(0)
    assert on_the_server(page) == placed(page) == {"b2": "wall", "c3": "wall"}
    assert table(page)["version"] == 2
    expect_failed_requests(page)


def test_the_app_has_a_manifest_and_says_when_there_is_no_connection(new_page):
    page = new_page(service_workers="allow")
    visit(page, "/")
    assert_installable(page, page.url)
    page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    page.context.set_offline(True)
    expect(page.locator("#no-connection")).to_contain_text("No connection")
    page.context.set_offline(False)
    expect(page.locator("#no-connection")).to_have_count(0)

    page.context.route("**/record", lambda route: route.abort())
    page.goto("/record")
    expect(page.get_by_role("heading")).to_have_text("No connection")
    page.context.unroute_all()
    expect(page.get_by_role("heading", name="Your record")).to_be_visible()
    expect_failed_requests(page)
