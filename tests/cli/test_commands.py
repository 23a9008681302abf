import os
import subprocess
import sys
from importlib import metadata

import pytest

from threekeeps.cli.commands import COMMANDS


def test_help_lists_every_command(cli):
    ran = cli("--help")
    assert ran.status == 0
    assert all(command in ran.out for command in COMMANDS)


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_has_help(cli, command):
    ran = cli(command, "-h")
    assert ran.status == 0
    assert "Usage" in ran.out


def test_the_version_is_the_packages(cli):
    assert cli("--version") == (0, f"threekeeps {metadata.version('threekeeps')}\n", "")


def test_with_no_command_it_plays(cli, monkeypatch):
    monkeypatch.setattr("threekeeps.cli.serve.play", lambda: print("playing"))
    assert cli() == (0, "playing\n", "")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["fly"], "There is no command 'fly'. The commands are: serve, dawn"),
        (["--fly"], "No such option: --fly"),
        (["replay"], "Missing argument"),
        (["replay", "a", "b"], "extra argument"),
        (["replay", "two\nlines"], "Cannot read two lines"),
        (["arena", "holdings"], "Missing option '--bots'"),
        (["arena", "holdings", "--bots", "easy,easy", "--games", "many"], "Invalid value for '--games'"),
    ],
)
def test_bad_usage_exits_2_with_one_line(cli, arguments, cause):
    ran = cli(*arguments)
    assert (ran.status, ran.out, len(ran.err.splitlines())) == (2, "", 1)
    assert cause in ran.err


@pytest.mark.parametrize("output", [["--json"], []])
def test_a_closed_pipe_is_quiet(output):
    reader, writer = os.pipe()
    os.close(reader)
    command = ["arena", "holdings", "--bots", "random,random", "--games", "2", "--jobs", "1", *output]
    ran = subprocess.run(
        [sys.executable, "-m", "threekeeps", *command], stdout=writer, stderr=subprocess.PIPE
    )
    os.close(writer)
    assert ran.stderr == b""
    assert ran.returncode != 0


def test_help_loads_no_server_and_no_database():
    code = "import sys, threekeeps.cli; threekeeps.cli.run(['--help']); print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", code], text=True).split())
    assert "threekeeps.cli.serve" in loaded
    assert not loaded & {"fastapi", "uvicorn", "sqlalchemy", "alembic", "numpy"}
