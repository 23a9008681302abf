import re
import socket
from types import SimpleNamespace

import pytest
import segno

from threekeeps.games import GAMES, rules_of
from threekeeps.server import addresses


@pytest.mark.parametrize(
    "path", ["/", "/t/abc", "/replay/abc", "/rules/dawn", "/record", "/dawn/workshop", "/t/abc/", "/record/"]
)
def test_every_page_is_the_client(ada, path):
    answer = ada.send("GET", path)
    assert answer.headers["content-type"].startswith("text/html") and "/static/" in answer.text


@pytest.mark.parametrize(("game", "title"), [("kingskeep", "King&#x27;s Keep"), ("holdings", "Two Holdings")])
def test_a_tables_link_previews_with_its_game_and_no_players_name(ada, game, title):
    table = ada.start(game, "me", "open")
    proxied = {"X-Forwarded-Host": 'keeps.example"><b', "X-Forwarded-Proto": "https"}
    for path in f"/t/{table['id']}", f"/t/{table['id']}/", f"/replay/{table['id']}":
        page = ada.send("GET", path, headers=proxied).text
        tags = dict(re.findall(r'<meta property="og:(\w+)" content="([^"]*)">', page))
        assert tags["title"] == title and f"<title>{title}" in page and "Ada" not in page
        assert tags["image"] == f"https://keeps.example&quot;&gt;&lt;b/static/games/{game}/preview.png"


@pytest.mark.parametrize("game", GAMES)
def test_every_game_has_a_small_picture(ada, game):
    picture = ada.send("GET", f"/static/games/{game}/preview.png")
    assert picture.headers["content-type"] == "image/png" and len(picture.content) < 300_000


def test_files_are_compressed_and_revalidated(ada):
    first = ada.send("GET", "/static/shell/dom.js")
    assert first.headers["content-type"].startswith("text/javascript")
    assert (first.headers["content-encoding"], first.headers["cache-control"]) == ("gzip", "no-cache")
    assert (
        ada.send("GET", first.url.path, headers={"If-None-Match": first.headers["etag"]}).status_code == 304
    )


@pytest.mark.parametrize(
    "path",
    [
        "/static/%2e%2e/__init__.py",
        "/static/%00",
        f"/static/{'x' * 5000}",
        "/static/",
        "/docs",
        "/api/games/chess/rules",
    ],
    ids=range(6),
)
def test_what_is_not_there_is_a_json_404(ada, path):
    assert ada.get(path, 404)


def test_the_games_are_listed_with_their_rules_and_catalogues(ada):
    games = ada.get("/api/games")["games"]
    assert [(game["id"], game["players"]) for game in games] == [
        ("dawn", [1, 1]),
        ("kingskeep", [2, 6]),
        ("holdings", [2, 2]),
    ]
    for game in GAMES:
        html = ada.get(f"/api/games/{game}/rules")["html"]
        assert "<h1>" in html and "<table>" in html and "style=" not in html
        assert ada.get(f"/api/games/{game}/catalogue", edition=1) == rules_of(game).catalogue()
        assert ada.get(f"/api/games/{game}/catalogue", 404, edition=99).code == "no_such_edition"


def test_an_invitation_holds_its_link_as_a_qr_code_and_says_if_nobody_can_use_it(ada, base):
    table = ada.start("holdings", "me", "open")
    local = ada.look(table, "/invite")
    assert (local["url"], local["local_only"]) == (f"{base}/t/{table['id']}", True)
    assert [[int(bit) for bit in row] for row in local["qr"]] == [
        list(row) for row in segno.make_qr(local["url"], error="m").matrix
    ]
    proxied = {"Host": "keeps.example", "X-Forwarded-Proto": "https"}
    public = ada.ask("GET", f"/api/tables/{table['id']}/invite", headers=proxied)
    assert (public["url"], public["local_only"]) == (f"https://keeps.example/t/{table['id']}", False)


def test_an_invitation_from_localhost_names_the_lan_address_if_there_is_one(ada, base, monkeypatch):
    monkeypatch.setattr("threekeeps.server.invitations.shared_host", lambda listening: "192.168.1.7")
    table = ada.start("holdings", "me", "open")
    invitation = ada.look(table, "/invite")
    assert invitation["url"] == f"{base.replace('127.0.0.1', '192.168.1.7')}/t/{table['id']}"
    assert not invitation["local_only"]


def test_the_lan_address_is_a_real_interface_that_is_up(monkeypatch):
    interfaces = {
        "lo": "127.0.0.1",
        "docker0": "192.168.0.1",
        "eth0": "192.168.0.2",
        "eth1": "169.254.3.3",
        "wlan0": "10.0.0.9",
    }
    found = {
        name: [SimpleNamespace(family=socket.AF_INET, address=address)]
        for name, address in interfaces.items()
    }
    monkeypatch.setattr("psutil.net_if_addrs", lambda: found)
    monkeypatch.setattr(
        "psutil.net_if_stats", lambda: {name: SimpleNamespace(isup=name != "eth0") for name in found}
    )
    hosts = ["0.0.0.0", "::", "127.0.0.1", "localhost", "keep.lan"]
    assert [addresses.shared_host(host) for host in hosts] == ["10.0.0.9", "10.0.0.9", None, None, "keep.lan"]
