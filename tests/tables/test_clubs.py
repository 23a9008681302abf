import csv
import io

import pytest

from tests.games.test_every_game_wire import check
from tests.postgres import new_database
from tests.server.support import Visitor, running
from tests.store.support import overlap, sql
from threekeeps.server.ratings import rate
from threekeeps.store import clubs
from threekeeps.tables.clubs import wire
from threekeeps.tables.clubs.standings import Entrant, standings
from threekeeps.tables.clubs.storage import Match


class Club:
    def __init__(self, base, *names):
        self.people = [Visitor(base, name) for name in names]
        made = self.people[0].post("/api/clubs", {"name": "Tuesday"})
        self.id, self.invitation, self.path = made["id"], made["invitation"], f"/api/clubs/{made['id']}"
        for person in self.people[1:]:
            self.join(person)

    def join(self, person, status=200):
        return person.post(f"{self.path}/join", {"invitation": self.invitation}, status)

    def page(self, person=None):
        return (person or self.people[0]).get(self.path)

    def member(self, name):
        return next(member["id"] for member in self.page()["members"] if member["name"] == name)

    def beat(self, winner, loser, **more):
        table = winner.start("holdings", "me", "open", **({"club": self.id} | more))
        loser.do(table, "join")
        return loser.do(winner.end_turn(winner.look(table)), "resign")

    def figures(self, game="holdings"):
        return [(it["name"], it["won"], it["lost"]) for it in self.page()["standings"][game]]


def test_only_members_see_inside_and_only_the_link_lets_one_in(base):
    club, cy = Club(base, "Ada", "Ben"), Visitor(base, "Cy")
    for outsider in cy, Visitor(base):
        for route in "", "/standings.csv", "/invite":
            assert outsider.get(club.path + route, 403).code == "not_a_member"
    assert cy.start("holdings", "me", "open", club=club.id, status=403).code == "not_a_member"
    for wrong in "", "é", club.id:
        assert cy.post(f"{club.path}/join", {"invitation": wrong}, 403).code == "bad_invitation"
    assert cy.get("/api/clubs/nonsense", 404).code == "no_such_club"
    assert club.join(cy) == club.join(cy)
    check(club.page(), wire.Club)
    assert [(it["name"], it["founder"], it["you"]) for it in club.page(cy)["members"]] == [
        ("Ada", True, False),
        ("Ben", False, False),
        ("Cy", False, True),
    ]
    assert cy.get("/api/me/clubs") == {"clubs": [{"id": club.id, "name": "Tuesday"}]}
    assert cy.get(f"{club.path}/invite")["url"] == f"{base}/club/{club.id}#{club.invitation}"
    assert cy.start("dawn", club=club.id, status=422).code == "not_a_match"


def test_the_founder_alone_renames_replaces_the_link_removes_and_hands_on(base):
    club = Club(base, "Ada", "Ben", "Cy")
    ada, ben, cy = club.people
    his, hers = club.member("Ben"), club.member("Cy")
    powers = [
        ("PATCH", club.path, {"name": "Friday"}),
        ("DELETE", f"{club.path}/members/{hers}", None),
        ("POST", f"{club.path}/invitation", None),
        ("POST", f"{club.path}/founder", {"member": his}),
    ]
    assert {ben.ask(*power, 403).code for power in powers} == {"not_the_founder"}
    for power in powers[:2]:
        ada.ask(*power)
    assert (cy.get(club.path, 403).code, club.join(cy, 403).code) == ("not_a_member", "removed")
    assert cy.get("/api/me/clubs") == {"clubs": []}
    assert ada.post(f"{club.path}/founder", {"member": hers}, 404).code == "no_such_member"
    new = ada.ask(*powers[2])
    assert (new["name"], club.join(Visitor(base, "Di"), 403).code) == ("Friday", "bad_invitation")
    club.invitation = new["invitation"]
    club.join(cy)
    assert [it["name"] for it in ada.ask(*powers[3])["members"] if it["founder"]] == ["Ben"]
    ada.ask(*powers[0], 403)
    ben.ask("DELETE", f"{club.path}/members/{his}")
    assert [it["name"] for it in club.page()["members"] if it["founder"]] == ["Ada"]
    for person, member in (cy, club.member("Cy")), (ada, club.member("Ada")):
        person.ask("DELETE", f"{club.path}/members/{member}")
    ada.get(club.path, 404)


def test_a_club_and_a_players_clubs_are_bounded(base, monkeypatch):
    monkeypatch.setattr("threekeeps.tables.clubs.membership.MOST_MEMBERS", 2)
    monkeypatch.setattr("threekeeps.tables.clubs.membership.MOST_CLUBS", 1)
    club = Club(base, "Ada", "Ben")
    assert club.join(Visitor(base, "Cy"), 409).code == "club_full"
    assert club.people[1].post("/api/clubs", {"name": "More"}, 422).code == "too_many_clubs"


def test_only_games_between_people_at_its_own_tables_count(base):
    club = Club(base, "Ada", "Ben", "Cy")
    ada, ben, cy = club.people
    over = club.beat(ben, ada)
    again = ada.do(over, "rematch")
    assert [(it["id"], it["you"]) for it in club.page(cy)["tables"]] == [(again["id"], [])]
    ben.end_turn(ben.look(ada.end_turn(again)))
    ada.do(again, "resign")
    club.beat(ada, ben, club=None)
    for seats in ("me", "bot:easy"), ("me", "me"), ("me", "open"):
        ada.do(ada.act(ada.start("holdings", *seats, club=club.id)), "resign")
    cy.post("/api/me/import", ben.get("/api/me/export"))
    assert cy.get("/api/me/stats")["matches"]["holdings"]["won"] == 2
    assert club.figures() == [("Ben", 2, 0), ("Ada", 0, 2), ("Cy", 0, 0)]
    first, second, third = club.page()["standings"]["holdings"]
    assert first["rating"] > 1000 > second["rating"] and third["rating"] is None
    assert first["against"] == [{"member": club.member("Ada"), "won": 2, "drawn": 0, "lost": 0}]
    assert ada.get("/api/me/stats")["opponents"]["holdings"] == {
        "people": {"played": 4, "won": 1, "drawn": 0, "lost": 2},
        "easy": {"played": 1, "won": 0, "drawn": 0, "lost": 1},
    }


def test_a_merge_keeps_a_members_place_and_results(base):
    club, phone = Club(base, "Ada", "Ben", "Ben"), Visitor(base, "Benjamin")
    ada, laptop, tablet = club.people
    club.beat(laptop, ada), club.beat(tablet, ada)
    assert sorted(club.figures()) == [("Ada", 0, 2), ("Ben", 1, 0), ("Ben 2", 1, 0)]
    for device in laptop, tablet:
        device.post("/api/players/code", phone.post("/api/me/code"))
    assert club.figures() == [("Benjamin", 2, 0), ("Ada", 0, 2)]
    assert [it["you"] for it in club.page(phone)["members"]] == [False, True]


def test_standings_follow_a_merge_of_guests(base):
    club, guest, phone = Club(base, "Ada"), Visitor(base, "Di"), Visitor(base, "Di")
    for loser in guest, phone:
        club.beat(club.people[0], loser)
    before = club.page()["standings"]["holdings"][0]["rating"]
    phone.post("/api/players/code", guest.post("/api/me/code"))
    assert club.page()["standings"]["holdings"][0]["rating"] < before, "She beat one weak player twice."


def test_changes_through_two_servers_at_once_leave_a_club_sound():
    store = new_database()
    with running(store) as base:
        club = Club(base, "Ada", "Ben", "Cy")
        ada, ben, cy = map(club.member, ["Ada", "Ben", "Cy"])
        club.people[0].post(f"{club.path}/founder", {"member": ben})

        def removing(member, barred=False):
            return lambda connection: clubs.remove_member(connection, club.id, member, barred)

        overlap(store, removing(cy), lambda connection: clubs.hand_on(connection, club.id, cy))
        assert [it["name"] for it in club.page()["members"] if it["founder"]] == ["Ben"]
        overlap(store, removing(ben), removing(ada, barred=True))
        assert sql(store, "SELECT * FROM clubs") == sql(store, "SELECT * FROM club_members") == []


def test_the_watch_shows_how_each_did_and_spoils_nothing(base, clock):
    club = Club(base, "Ada", "Ben", "Cy")
    (ada, ben, cy), ids = club.people, []
    for day in "09", "10", "11":  # From a Sunday.
        clock.set(f"2030-06-{day}T12:00:00")
        ids.append(ben.do(ben.hold_by_hints(ben.start("dawn", mode="daily")), "resign")["id"])
    ids.append(ada.start("dawn", mode="daily")["id"])
    cy.post("/api/me/import", ben.get("/api/me/export"))
    watch = club.page(cy)["watch"]
    assert watch["dates"] == ["2030-06-10", "2030-06-11"]
    assert [(it["name"], it["today"]["state"], it["score"], it["unaided"]) for it in watch["members"]] == [
        ("Ben", "finished", 2, 0),
        ("Ada", "playing", 0, 0),
        ("Cy", "imported", 0, 0),
    ]
    assert watch["members"][0]["today"]["text"] == "1 night held"
    assert not any(id in str(club.page(cy)) for id in ids)


@pytest.mark.parametrize("separator", ",;")
def test_no_cell_of_the_csv_is_a_formula(base, separator):
    names = ["=1+1", "+1", "-1", "@A1", "x;=1+1", 'x",=1+1', "＝1", "Łukasz, Jr."]
    club = Club(base, *names)
    answer = club.people[0].send("GET", f"{club.path}/standings.csv")
    assert answer.headers["content-type"] == "text/csv; charset=utf-8"
    text = answer.content.decode("utf-8-sig")
    rows = list(csv.reader(io.StringIO(text), delimiter=separator))
    assert len(rows) == 1 + 2 * len(names) and '"Łukasz, Jr."' in text
    assert not [cell for row in rows for cell in row if cell.lstrip('" ').startswith(tuple("=+-@＝"))]


def table_of(*matches):
    entrants = [Entrant(name, name) for name in "abcdef"]
    played = [Match("kingskeep", list(match.items())) for match in matches]
    return {row["member"]: row for row in standings(played, entrants, rate)["kingskeep"]}


def test_ratings_handle_six_players_draws_and_upsets():
    six = table_of(dict.fromkeys("abcdef", "lost") | {"c": "won"})
    losers = {row["rating"] for name, row in six.items() if name != "c"}
    assert len(losers) == 1 and six["c"]["rating"] > max(losers)
    assert six["a"]["against"] == [{"member": "c", "won": 0, "drawn": 0, "lost": 1}]
    drawn = table_of({"a": "drawn", "b": "drawn", "c": "lost"})
    assert drawn["a"]["rating"] == drawn["b"]["rating"] > drawn["c"]["rating"]
    assert table_of({"a": "lost", "b": "lost"})["a"]["rating"] == 1000, "A bot won."
    upsets = table_of(*[{"a": "won", "b": "lost"}] * 5, {"c": "won", "a": "lost"}, {"d": "won", "b": "lost"})
    assert upsets["c"]["rating"] > upsets["d"]["rating"]
