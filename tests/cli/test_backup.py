import threading

import pytest

from tests.server.support import Visitor, running, until


def test_a_backup_made_during_play_is_one_file_that_serves_every_move_before_it(cli, tmp_path):
    (tmp_path / "safe").mkdir()
    live, copy, done = tmp_path / "games.db", tmp_path / "safe" / "copy.db", threading.Event()
    with running(live) as base:
        ada = Visitor(base, "Ada")
        quiet, busy = ada.play(ada.start("holdings", "me", "me"), 10), ada.start("dawn")

        def keep_playing(table):
            while not done.is_set():
                table = ada.undo(ada.act(table))

        player = threading.Thread(target=keep_playing, args=(busy,))
        player.start()
        version = until(lambda: ada.look(busy)["version"])
        ran = cli("backup", copy, "--database", f"sqlite:///{live}")
        done.set()
        player.join()
    assert (ran.status, ran.out) == (0, f"Copied 2 games to {copy}\n")
    assert list(copy.parent.iterdir()) == [copy]
    with running(copy) as base:
        assert ada.at(base).look(quiet) == quiet
        assert ada.at(base).act(ada.at(base).look(busy))["version"] > version


@pytest.mark.parametrize(
    ("target", "source", "cause"),
    [
        ("copy.db", "sqlite:///missing.db", "no database at"),
        ("copy.db", "sqlite:///notes.txt", "not a database"),
        ("notes.txt", "sqlite:///notes.txt", "already exists"),
        ("nowhere/copy.db", "sqlite:///notes.txt", "no folder"),
        ("copy.db", "postgresql://localhost/games", "pg_dump"),
    ],
)
def test_a_backup_that_cannot_be_made_says_why_and_touches_nothing(
    cli, tmp_path, monkeypatch, target, source, cause
):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "notes.txt").write_text("Dear diary. " * 20)
    ran = cli("backup", target, "--database", source)
    assert ran.status == 2 and cause in ran.err
    assert [(file.name, file.read_text()) for file in tmp_path.iterdir()] == [
        ("notes.txt", "Dear diary. " * 20)
    ]
