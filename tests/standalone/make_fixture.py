"""Print a browser store for tests/fixtures/browser: python -m tests.standalone.make_fixture"""

import json
import random

from tests.standalone.support import open_tab

KEPT = ("game", "edition", "mode", "version", "to_act", "you", "result", "outcome")
MOVES = 12


def play(tab, body, moves=MOVES):
    table, chance = tab.ask("POST", "/api/tables", body), random.Random(1)
    for _ in range(moves):
        while not table["legal_actions"] and not table["result"]:
            table = tab.ask("GET", f"/api/tables/{table['id']}")
        if table["legal_actions"]:
            table = tab.act(table, chance.choice(table["legal_actions"]))
    return f"/api/tables/{table['id']}"


def main():
    with open_tab() as tab:
        tab.ask("POST", "/api/players", {"name": "Åsa"})
        paths = [play(tab, {"game": "dawn", "mode": "daily"}, 2)]
        for game in "kingskeep", "holdings":
            paths.append(play(tab, {"game": game, "edition": 1, "seats": ["me", "me"]}))
            paths.append(play(tab, {"game": game, "edition": 1, "seats": ["me", "bot:easy"]}))
            tab.ask("POST", f"{paths[-1]}/resign", {})
        paths.append(play(tab, {"game": "dawn", "edition": 1, "mode": "endless"}, 2))
        tab.ask("DELETE", paths[-1])
        tables = [tab.ask("GET", path) for path in paths]
        fixture = {
            "name": "Åsa",
            "matches": tab.ask("GET", "/api/me/stats")["matches"],
            "watch": tables[0]["id"],
            "listed": {row["id"]: row["progress"] for row in tab.ask("GET", "/api/me/tables")["tables"]},
            "tables": {table["id"]: {key: table[key] for key in KEPT} for table in tables},
            "rows": tab.browser.rows,
        }
    print(json.dumps(fixture, indent=1))


if __name__ == "__main__":
    main()
