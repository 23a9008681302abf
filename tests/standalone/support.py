"""The site's Python, run here with a stand-in for the browser."""

import asyncio
import json
from collections import defaultdict
from contextlib import contextmanager

from tests.server.support import Clock, counting_seeds
from threekeeps.standalone import jobs
from threekeeps.standalone.app import App


class FakeBrowser:
    """Tabs share one. `failure` makes every write fail."""

    def __init__(self, rows=()):
        self.rows, self.failure = dict(rows), None
        self.frames = defaultdict(asyncio.Queue)
        self.announced = []

    async def read(self, first, last):
        return json.dumps({"rows": sorted(row for row in self.rows.items() if first <= row[0] <= last)})

    async def write(self, change):
        if self.failure:
            return json.dumps({"failure": self.failure})
        change = json.loads(change)
        written = all((key in self.rows) == exists for key, exists in change["expect"].items())
        if written:
            self.rows |= change["put"]
        return json.dumps({"written": written})

    def announce(self, table_id, length):
        self.announced.append((table_id, length))

    async def run_job(self, number, job):
        return jobs.run(job)

    def stop_job(self, number):
        pass

    def send(self, stream, frame):
        self.frames[stream].put_nowait(json.loads(frame))


class Tab:
    def __init__(self, browser, runner):
        self.browser, self.run = browser, runner.run
        self.app = App(browser, Clock(), counting_seeds())

    def send(self, method, path, body=None):
        text = "" if body is None else json.dumps(body)
        status, _, answer = self.run(self.app.request(method, path, text)).partition(" ")
        return int(status), json.loads(answer)

    def ask(self, method, path, body=None, status=200):
        answer = self.send(method, path, body)
        assert answer[0] == status, answer
        return answer[1]

    def act(self, table, action=None, status=200):
        body = {"version": table["version"], "action": action or table["legal_actions"][0]}
        return self.ask("POST", f"/api/tables/{table['id']}/actions", body, status)

    def follow(self, table):
        """A function that waits for the next frame."""

        async def begin():
            address = f"/api/tables/{table['id']}/live"
            self.app.tables.background.start(self.app.follow(id(self), address))

        self.run(begin())
        return lambda: self.run(asyncio.wait_for(self.browser.frames[id(self)].get(), 60))


@contextmanager
def open_tab(browser=None):
    with asyncio.Runner() as runner:
        tab = Tab(browser or FakeBrowser(), runner)
        runner.run(tab.app.start())
        try:
            yield tab
        finally:
            runner.run(tab.app.stop())
