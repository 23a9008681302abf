"""Keep a browser store and its export: python -m tests.standalone.make_fixture NAME"""

import asyncio
import json
import sys
from pathlib import Path

import threekeeps
from tests.standalone.support import open_tab
from threekeeps.games import game_type

FIXTURES = Path(__file__).parents[1] / "fixtures"
KEPT = ("game", "edition", "mode", "version", "to_act", "you", "result", "outcome")
MOVES = 12


def start(tab, game, **fields):
    body = {"game": game, "edition": game_type(game).newest.edition, **fields}
    return f"/api/tables/{tab.ask('POST', '/api/tables', body)['id']}"


def wait(tab, path, until):
    while not until(answer := tab.ask("GET", path)):
        tab.run(asyncio.sleep(0))
    return answer


def play(tab, path, until):
    """Plays as ``normal`` does, and stops at a person's turn or at the end."""
    bot = threekeeps.bot(tab.ask("GET", path)["game"], "normal", seed=1)
    while True:
        table = wait(tab, path, lambda table: table["legal_actions"] or table["result"])
        if table["result"] or until(table):
            return path
        tab.act(table, bot.choose(table["view"], table["legal_actions"]))


def begun(table):
    return table["version"] >= MOVES


def matches(tab, game):
    """One that is live, one that is over and reviewed, and one played on from that."""
    live = play(tab, start(tab, game, seats=["me", "me"]), begun)
    over = play(tab, start(tab, game, seats=["me", "bot:easy"]), lambda table: False)
    wait(tab, f"{over}/review", lambda review: review["done"])
    again = tab.ask("POST", f"{over}/play-on", {"step": 40, "seat": 0, "level": "easy"})
    return [live, over, play(tab, f"/api/tables/{again['id']}", begun)]


def won_watch(tab):
    path = start(tab, "dawn", mode="daily")
    table = tab.ask("GET", path)
    for _ in range(7):
        while not table["events"] or table["events"][-1].get("outcome") != "holds":
            table = tab.act(table, {"type": "hint"})
        table = tab.act(table, {"type": "hold"})
    return path


def main(name):
    with open_tab() as tab:
        tab.ask("POST", "/api/players", {"name": "Åsa"})
        paths = [won_watch(tab), *matches(tab, "kingskeep"), *matches(tab, "holdings")]
        paths.append(start(tab, "dawn", mode="night", level=3, seed="kept"))
        paths.append(start(tab, "dawn", mode="endless", seed="cleared"))
        tab.ask("DELETE", paths[-1])
        tables = [tab.ask("GET", path) for path in paths]
        store = {
            "name": "Åsa",
            "matches": tab.ask("GET", "/api/me/stats")["matches"],
            "watch": tables[0]["id"],
            "listed": {row["id"]: row["progress"] for row in tab.ask("GET", "/api/me/tables")["tables"]},
            "tables": {table["id"]: {key: table[key] for key in KEPT} for table in tables},
            "rows": tab.browser.rows,
        }
        export = tab.ask("GET", "/api/me/export?unfinished=true")
    for folder, value in ("browser", store), ("exports", export):
        (FIXTURES / folder / f"{name}.json").write_text(json.dumps(value, separators=(",", ":")) + "\n")


if __name__ == "__main__":
    main(sys.argv[1])
