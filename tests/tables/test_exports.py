"""The file that carries a player's games from one store to another."""

import asyncio
import copy
import json
import shutil
from pathlib import Path

import pytest

import threekeeps
from tests.fixtures.make import TODAY
from tests.games.test_every_game_wire import check
from tests.server.support import Clock, Visitor, at_once, running, seat_friends
from tests.store.support import sql
from tests.tables.memory import ADA, in_memory
from threekeeps.store.adapters import SqlTables
from threekeeps.tables import profile
from threekeeps.tables.exports import wire
from threekeeps.tables.exports.exporting import export_games
from threekeeps.tables.exports.importing import import_games
from threekeeps.tables.storage import StoreFailure

FIXTURES = Path(__file__).parents[1] / "fixtures"
KEPT = FIXTURES / "exports" / "format-1.json"


def export(visitor, **query):
    return visitor.get("/api/me/export", **query)


def bring(visitor, file, status=200):
    return visitor.post("/api/me/import", file, status)


def counts(added=0, continued=0, known=0, left_out=0):
    return {"added": added, "continued": continued, "known": known, "left_out": left_out}


def without_ids(value):
    if isinstance(value, dict):
        return {key: without_ids(each) for key, each in value.items() if key not in ("id", "table", "unseen")}
    return [without_ids(each) for each in value] if isinstance(value, list) else value


def test_games_and_figures_arrive_whole_and_only_once(base, clock, monkeypatch):
    ada, ben, match = seat_friends(base)
    ben.do(ada.end_turn(match), "resign")
    clock.now += 60
    watch = ada.do(ada.hold_by_hints(ada.start("dawn", mode="daily")), "resign")
    clock.now += 60
    ada.ask("DELETE", f"/api/tables/{ada.act(ada.start('kingskeep', 'me', 'bot:easy'))['id']}")
    file, other = export(ada), Visitor(base, "Ada")
    check(file, wire.Export)
    monkeypatch.setattr(profile, "MOST_COUNTED_ON_THE_LOOP", 0)  # A worker counts the same.
    assert file["statistics"] == ada.get("/api/me/stats")
    assert [threekeeps.load(game["record"]).result is not None for game in file["games"]] == [True] * 3
    first, second = sorted(at_once(*[lambda: bring(other, file)] * 2), key=lambda answer: answer["added"])
    assert first["added"] + second["added"] == 3
    assert bring(other, file) == bring(ada, export(other)) == counts(known=3)
    assert without_ids(other.get("/api/me/stats")) == without_ids(file["statistics"])
    assert without_ids(other.get("/api/me/tables")) == without_ids(ada.get("/api/me/tables"))
    assert export(other)["games"] == file["games"]
    arrived = other.start("dawn", mode="daily")
    assert arrived["id"] != watch["id"] and arrived["view"] == watch["view"]
    assert len(ben.get("/api/me/tables")["tables"]) == 1


def test_a_live_game_keeps_its_secrets_unless_they_are_nobody_elses(base):
    ada, _, with_a_friend = seat_friends(base, "kingskeep")
    awaiting, against_a_bot = ada.start("holdings", "me", "open"), ada.start("kingskeep", "me", "bot:easy")
    assert "a secret seed" not in json.dumps(export(ada))
    games = {game["id"]: game for game in export(ada, unfinished=True)["games"]}
    assert games[with_a_friend["id"]]["record"] is games[awaiting["id"]]["record"] is None
    assert games[against_a_bot["id"]]["record"]["seed"] == "a secret seed"
    assert bring(Visitor(base, "Cy"), export(ada)) == counts(left_out=3)
    Visitor(base).get("/api/me/export", 401)


def test_a_live_game_plays_on_where_it_arrives_and_comes_back_further_on(base, ada):
    home, away = ada.act(ada.start("holdings", "me", "me")), Visitor(base, "Ada")
    assert bring(away, export(ada, unfinished=True)) == counts(added=1)
    there = away.look(away.get("/api/me/tables")["tables"][0])
    assert there["view"] == home["view"]
    there = away.play(there, 3)
    assert bring(ada, export(away, unfinished=True)) == counts(continued=1)
    home = ada.act(ada.look(home))
    away.act(there, there["legal_actions"][-1])
    assert bring(ada, export(away, unfinished=True)) == counts(known=1), "Games that have parted stay apart."
    assert ada.look(home)["view"] == home["view"]


def test_a_kept_record_and_a_game_played_on_from_it_travel_too(base, ada):
    over = ada.do(ada.play(ada.start("holdings", "me", "me"), 3), "resign")
    opened = ada.post("/api/records", ada.look(over, "/record"))
    ada.do(opened, "keep")
    ada.do(over, "play-on", {"step": 1, "seat": 0})
    away = Visitor(base, "Ada")
    assert bring(away, export(ada, unfinished=True)) == counts(added=3)
    assert {table["mode"] for table in away.get("/api/me/tables")["tables"]} == {"match", "replay", "play_on"}


def test_a_file_cannot_play_a_watch_that_began_here(base, ada):
    watch, away = ada.start("dawn", mode="daily"), Visitor(base, "Ada")
    bring(away, export(ada, unfinished=True))
    away.hold_by_hints(away.start("dawn", mode="daily"))
    assert bring(ada, export(away, unfinished=True)) == counts(known=1)
    assert ada.look(watch)["version"] == 0


def changed(file, path, value):
    file = holder = copy.deepcopy(file)
    *steps, last = path
    for step in steps:
        holder = holder[step]
    holder[last] = value
    return file


def test_a_damaged_file_changes_nothing_and_says_why(ada, served_store):
    file = json.loads(KEPT.read_text(encoding="utf-8"))
    last = len(file["games"]) - 1
    match, watch = (
        next(n for n in range(last, 0, -1) if (it := file["games"][n])["mode"] == mode and it["finished"])
        for mode in ("match", "daily")
    )
    actions = file["games"][match]["record"]["actions"]
    undated = changed(changed(file, ["games", 0, "mode"], "daily"), ["games", 0, "attempt"], None)
    before = sql(served_store, "SELECT count(DISTINCT table_id) FROM log")
    for damaged, words in [
        ([], "not an export"),
        (file["games"][match]["record"], "record of one game"),
        (changed(file, ["format"], 2), "newer version"),
        (changed(file, ["games"], None), '"games" must be a list'),
        (changed(file, ["games", last], 7), f"game {last + 1} "),
        (changed(file, ["games", last, "id"], "../x"), "id cannot be"),
        (changed(file, ["games", match, "record", "actions"], [{"type": "fly"}, *actions]), "action 1"),
        (changed(file, ["games", match, "finished"], False), "do not lead to its ending"),
        (changed(file, ["games", match, "record", "outcome"], {}), "do not lead to its ending"),
        (changed(file, ["games", match, "mode"], "daily"), "no mode 'daily'"),
        (changed(file, ["games", match, "updated"], "10/06/2030"), "time cannot be"),
        (changed(file, ["games", match, "seats", 0, "kind"], "ghost"), "kind 'ghost'"),
        (changed(file, ["games", watch, "attempt"], "2031-01-01"), "attempt"),
        (undated, "game 1 "),
    ]:
        cause = bring(ada, damaged, 422)
        assert cause.code == "bad_export" and words in cause
    for text in KEPT.read_bytes()[:-200], b"", b"[" * 100_000, b'{"format": NaN}':
        assert ada.ask("POST", "/api/me/import", status=422, content=text).code == "bad_export"
    assert sql(served_store, "SELECT count(DISTINCT table_id) FROM log") == before


def test_profiles_that_each_had_a_game_count_it_once_when_merged(base, ada):
    ada.do(ada.act(ada.start("holdings", "me", "bot:easy")), "resign")
    phone = Visitor(base, "Ada")
    bring(phone, export(ada))
    phone.post("/api/players/code", ada.post("/api/me/code"))
    assert ada.get("/api/me/stats")["matches"]["holdings"]["played"] == len(export(ada)["games"]) == 1


def test_merged_profiles_copies_are_not_exported_as_cleared(base, ada, clock):
    for _ in range(3):
        ada.do(ada.start("holdings", "me", "me"), "resign")
        clock.now += 60
    phone = Visitor(base, "Ada")
    bring(phone, export(ada))
    phone.post("/api/players/code", ada.post("/api/me/code"))
    assert [game["cleared"] for game in export(ada)["games"]] == [False] * 3


def test_a_file_cannot_set_bots_playing_by_themselves(base, ada):
    ada.start("kingskeep", "me", "bot:easy", "bot:easy")
    file, other = export(ada, unfinished=True), Visitor(base, "Ada")
    resigned = changed(file, ["games", 0, "seats", 0, "resigned_after"], 0)
    assert "only bots" in bring(other, resigned, 422)
    watched = changed(file, ["games", 0, "seats"], [file["games"][0]["seats"][1]] * 3)
    watched["games"][0] |= {"mode": "replay", "finished": True}
    assert "only bots" in bring(other, watched, 422)


def test_a_long_game_takes_several_commits_and_shows_only_when_whole(base, ada, monkeypatch):
    table, early = ada.start("holdings", "me", "me"), export(ada, unfinished=True)
    table = ada.do(ada.play(table, 10), "resign")
    file, sizes, append = export(ada), [], SqlTables.append
    fresh, continuing = Visitor(base, "Ada"), Visitor(base, "Ada")
    bring(continuing, early)

    async def failing_once(storage, appends):
        if appends[0].row.mode != "match":  # An earlier test's bot may still be playing on.
            return await append(storage, appends)
        sizes.append(len(appends[0].entries))
        if len(sizes) == 3:
            raise StoreFailure("the disk is full")
        return await append(storage, appends)

    monkeypatch.setattr("threekeeps.tables.exports.storing.ENTRIES_IN_A_COMMIT", 3)
    monkeypatch.setattr(SqlTables, "append", failing_once)
    bring(fresh, file, 503)
    assert fresh.get("/api/me/tables")["tables"] == []
    assert (bring(fresh, file), bring(continuing, file)) == (counts(added=1), counts(continued=1))
    assert max(sizes) == 3 and bring(fresh, file) == counts(known=1)
    assert export(fresh)["games"] == export(continuing)["games"] == file["games"]


def test_files_cannot_fill_a_profile_without_end(base, ada, monkeypatch):
    monkeypatch.setattr("threekeeps.tables.exports.reading.MOST_GAMES", 1)
    other = Visitor(base, "Ada")
    for each in ada, other:
        each.do(each.start("holdings", "me", "me"), "resign")
    assert "only up to 1 games" in bring(other, export(ada), 422)


def test_a_file_that_is_too_large_is_refused(ada, monkeypatch):
    monkeypatch.setattr("threekeeps.server.export_routes.MOST_FILE_BYTES", 100)
    assert bring(ada, {"kind": "x" * 100}, 413).code == "too_large"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(("name", "left_out"), [("format-1", 1), ("format-1-second-editions", 0)])
def test_a_kept_file_opens_whole_with_no_server(name, left_out, encoding):
    text = KEPT.with_stem(name).read_text(encoding="utf-8")
    kept = json.loads(text)

    async def carry():
        async with in_memory(clock=Clock(kept["exported"][:19])) as service:
            answer = await import_games(service, ADA, text.encode(encoding))
            again = json.loads(await export_games(service, ADA, unfinished=True))
            return answer, again, await profile.statistics_of(service, ADA)

    answer, again, figures = asyncio.run(carry())
    whole = {game["id"]: game for game in kept["games"] if game["record"]}
    assert answer == counts(added=len(whole), left_out=left_out)
    for game in again["games"]:
        assert {key: game[key] for key in whole[game["id"]]} == whole[game["id"]]
    assert figures["dawn"]["best"] == kept["statistics"]["dawn"]["best"] > 0
    assert figures["matches"] == kept["statistics"]["matches"]


def test_every_awkward_table_of_the_first_release_travels(tmp_path):
    folder = FIXTURES / "0.1.0-corners"
    with running(shutil.copy(folder / "store.sqlite", tmp_path / "games.db"), clock=Clock(TODAY)) as base:
        for token in json.loads((folder / "expected.json").read_text())["answers"]:
            if (owner := Visitor(base, token=token)).get("/api/me")["name"]:
                file, other = export(owner, unfinished=True), Visitor(base, "Ada")
                sent = {game["id"]: game["record"] for game in file["games"] if game["finished"]}
                assert None not in sent.values() and not bring(other, file)["known"]
                assert {
                    game["id"]: game["record"] for game in export(other)["games"] if game["finished"]
                } == sent
