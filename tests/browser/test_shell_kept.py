"""What the first release left in a browser still opens. The values here are never changed."""

import json
import re
import shutil
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.support import expect_failed_requests, press, table, visit
from tests.fixtures.make import TODAY
from tests.server.support import Clock, running

STORE = Path(__file__).parents[1] / "fixtures" / "0.1.0" / "store.sqlite"
COOKIE = {"name": "threekeeps", "value": "DNCGfPDX4OYQ4YdqYQzicEtlh4ouOoNPBngNCDLTNNE", "httpOnly": True}
RUN = "0c554a57c9c4fe5da2153e3fee194804"
STORAGE = {
    "threekeeps.muted": "true",
    "threekeeps.quick": "true",
    "threekeeps.dawn.speed": "2",
    "threekeeps.seats.kingskeep.open": '[{"who":"me"},{"who":"me","name":"Cy"},{"who":"bot:hard"}]',
    "threekeeps.dawn.draft": (
        '{"creatures":[{"kind":"charger","at":"a5","pace":"slow","heading":"east"}],'
        '"pieces":[],"bank":{"wall":2,"lantern":0,"pit":1,"decoy":0}}'
    ),
    "threekeeps.dawn.chalk": f'[{{"night":"{RUN} 2","marks":{{"c3":"ring"}},"lines":[["b2","c2"]]}}]',
}


def test_the_released_cookie_settings_and_drafts_still_open(new_page, tmp_path):
    with running(shutil.copy(STORE, tmp_path / "games.db"), clock=Clock(TODAY)) as origin:
        kept = [{"name": name, "value": value} for name, value in STORAGE.items()]
        page = new_page(origin=origin, storage_state={"origins": [{"origin": origin, "localStorage": kept}]})
        page.context.add_cookies([{**COOKIE, "url": origin}])

        visit(page, f"/t/{RUN}")
        assert table(page)["you"] == [0]
        expect(page.get_by_role("gridcell", name="c3")).to_have_accessible_name(re.compile("chalk ring"))
        expect(page.get_by_role("button", name="Mute")).to_have_attribute("aria-pressed", "true")
        press(page.get_by_role("button", name="Menu", exact=True))
        expect(page.get_by_role("button", name="Play moves at normal speed")).to_be_visible()

        visit(page, "/")
        expect(page.locator(f".table-row a[href='/t/{RUN}']")).to_be_visible()
        press(page.locator("[data-game=kingskeep]").get_by_role("button", name="Play friends"))
        expect(page.get_by_label("Name in seat 2")).to_have_value("Cy")
        expect(page.get_by_label("Seat 3", exact=True)).to_have_value("bot:hard")

        visit(page, "/dawn/workshop")
        with page.expect_request("**/api/tables") as request:
            page.get_by_role("button", name="Play it").click()
        assert request.value.post_data_json["puzzle"] == json.loads(STORAGE["threekeeps.dawn.draft"])
        page.wait_for_url("**/t/*")
        page.goto("about:blank")
    expect_failed_requests(page)
