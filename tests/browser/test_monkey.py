"""A seeded monkey presses whatever it can reach, by mouse, touch and keys, over a slow line.

Every move sent must have been on offer when its press began, and a shared screen must hold only the view of
whoever lifted the cover. The presses are seeded; how they interleave with the answers depends on the machine.
"""

import random
import time
from collections import Counter
from pathlib import Path

import pytest

import threekeeps
from tests.browser.conftest import SMALL_PHONE
from tests.browser.support import (
    SEEDS,
    call,
    input_events,
    newest_table,
    settled,
    table,
    visit,
)
from threekeeps.games import GAMES

DEVICES = ("mouse", "touch", "keys")
KEYS = ("Enter", "Space", "Escape", "Tab", "ArrowUp", "ArrowRight", *"bersu12")
WAYS = {"once": 3, "twice": 2, "twice, the second heard late": 4, "across a move": 1}
HEAD_START = 50
DOUBLE_MS = 200
LATENCY_MS = 120
MOST_PRESSES = 600
CASES = [(game, "bot:random") for game in GAMES] + [("kingskeep", "me"), ("holdings", "me")]


class Monkey:
    def __init__(self, page, body, seed):
        self.page, self.body, self.chance = page, body, random.Random(seed)
        self.reports = []
        page.expose_function("report", lambda report: self.reports.append(report))
        page.add_init_script(f"localStorage.setItem('threekeeps.double_press_ms', DOUBLE_MS = {DOUBLE_MS})")
        page.add_init_script(path=Path(__file__).with_name("monkey.js"))
        self.session = page.context.new_cdp_session(page)
        call(page, "POST", "/api/players", {"name": "Ada"})
        self.sit_down()

    def sit_down(self):
        SEEDS.next = f"monkey {self.chance.random()}"
        self.delay(0)
        now = call(self.page, "POST", "/api/tables", self.body)
        # A shared screen's game is taken into its middle, where there are battles and claims.
        for _ in range(HEAD_START if len(now["you"]) > 1 else 0):
            if not now["result"]:
                now = self.bots_move(now).json()
        visit(self.page, f"/t/{now['id']}")
        self.delay(LATENCY_MS)

    def delay(self, latency):
        line = {"offline": False, "latency": latency, "downloadThroughput": -1, "uploadThroughput": -1}
        self.session.send("Network.enable")
        self.session.send("Network.emulateNetworkConditions", line)

    def reported(self, kind):
        return [report for report in self.reports if kind in report]

    def press(self, device):
        chance, page = self.chance, self.page
        if chance.random() < 0.7:
            page.evaluate("document.querySelector('.skip.offered')?.click()")
            settled(page)
        point = page.evaluate("(dice) => pickControl(dice)", [chance.random() for _ in range(3)])
        if point is None:
            return
        if device == "keys":
            page.evaluate("picked.control.focus()")
            if chance.random() < 0.3:
                page.keyboard.press(chance.choice(KEYS))
        down, up = input_events(device, point)
        way = chance.choices(list(WAYS), list(WAYS.values()))[0]
        began = time.time()
        self.send(down, began)
        if way == "across a move":
            self.move_in_another_tab()
            settled(page)
            self.send(up, time.time())
            return
        self.send(up, began + 0.01)
        if way == "twice, the second heard late":
            settled(page)
        if way != "once":
            self.send(down, began + 0.02)
            self.send(up, began + 0.03)

    def send(self, half, when):
        method, event = half
        self.session.send(method, {**event, "timestamp": when})

    def bots_move(self, now):
        action = threekeeps.bot(now["game"], "easy", seed=1).choose(now["view"], now["legal_actions"])
        move = {"version": now["version"], "action": action}
        return self.page.request.post(f"/api/tables/{now['id']}/actions", data=move)

    def move_in_another_tab(self):
        now = table(self.page)
        # It may lose the race with the page's own move.
        if now["legal_actions"] and self.bots_move(now).ok:
            shown = f"body:not([data-version='{now['version']}']), body:has(.covered)"
            self.page.wait_for_selector(shown, state="attached")

    def play(self, moves_by_each, handovers):
        for _ in range(MOST_PRESSES):
            moves = Counter(report["press"].get("device") for report in self.reported("move"))
            device = min(DEVICES, key=lambda each: moves[each])
            if moves[device] >= moves_by_each and len(self.reported("lifted")) >= handovers:
                return
            if self.page.evaluate("document.querySelector('.ending') !== null") or self.is_over():
                self.sit_down()
            self.press(device)
        pytest.fail(f"The monkey made too few moves to prove anything: {moves}")

    def is_over(self):
        return self.chance.random() < 0.1 and table(self.page)["result"] is not None


@pytest.mark.parametrize(("game", "rival"), CASES)
def test_a_monkey_moves_only_on_what_it_saw(new_page, game, rival):
    shared = rival == "me"
    motion = "reduce" if shared else "no-preference"
    page = new_page(SMALL_PHONE, double_presses=True, reduced_motion=motion)
    monkey = Monkey(page, newest_table(game, rival), seed=f"{game} {rival}")
    monkey.play(moves_by_each=1 if shared else 2, handovers=3 if shared else 0)
    assert monkey.reported("leak") == []
    for report in monkey.reported("move"):
        move, press = report["move"], report["press"]
        assert press["still"] and not press["second"], report
        assert move["version"] == press["version"] + press["sent"], report
        assert press["sent"] > 0 or move["action"] in press["offered"], report
    # A move or a question that loses a race with the other tab is refused with 409.
    page.faults[:] = [fault for fault in page.faults if "409" not in fault]
