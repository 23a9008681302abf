"""The examples of the README and the docs run, page by page and in order, in an empty folder."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

import threekeeps
from tests.docs.support import PAGES, blocks_of, name_of
from tests.server.support import running

# Serving has tests of its own, and the commands behind measured figures take minutes.
RUNNABLE = re.compile(r"(threekeeps|scripts/play) (arena|dawn|replay) |echo ")
DEFAULT_ADDRESS = "http://127.0.0.1:8000"
FILE_NAME = re.compile(r"# (\w+\.py)\n")


def examples_of(page):
    if page.parent.name == "figures":
        return
    for language, code in blocks_of(page):
        if language == "python":
            yield language, code
        elif language == "sh":
            commands = code.replace("\\\n", " ").splitlines()
            yield from ((language, command) for command in commands if RUNNABLE.match(command))


@pytest.mark.parametrize("page", [page for page in PAGES if any(examples_of(page))], ids=name_of)
def test_a_pages_examples_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)
    names = {}
    for language, code in examples_of(page):
        if language == "sh":
            command = code.replace("scripts/play", "threekeeps")
            if "--seed" not in command:
                command = command.replace(" --bots ", " --seed 1 --bots ")
            ran = subprocess.run(command, shell=True, capture_output=True)
            # A bot that forfeits is an answer, but it is said on standard error.
            assert (ran.returncode, ran.stderr) == (0, b""), code
        elif file := FILE_NAME.match(code):
            Path(file[1]).write_text(code, encoding="utf-8")
        elif DEFAULT_ADDRESS in code:
            with running(tmp_path / "games.db") as address:
                exec(compile(code.replace(DEFAULT_ADDRESS, address), name_of(page), "exec"), names)
        else:
            exec(compile(code, name_of(page), "exec"), names)


def test_the_example_record_loads_and_is_what_the_library_writes():
    (record,) = (json.loads(code) for language, code in blocks_of("docs/records.md") if language == "json")
    assert threekeeps.load(record).record() == record
