"""A throwaway PostgreSQL on loopback: started when a test first wants it, and gone when the tests end."""

import atexit
import itertools
import os
import shutil
import signal
import subprocess
import tempfile
from functools import cache
from pathlib import Path

import pytest

from benchmarks.server_load import free_port
from tests.server.support import until

_numbers = itertools.count()


def _programs():
    on_path = shutil.which("initdb")
    found = [Path(on_path)] if on_path else sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    return found[-1].resolve().parent if found else None


@cache
def _cluster():
    psycopg = pytest.importorskip(
        "psycopg", reason="PostgreSQL was not tested: the postgres extra is not installed."
    )
    programs = _programs()
    if programs is None:
        pytest.skip("PostgreSQL was not tested: there is no initdb on PATH or in /usr/lib/postgresql.")
    folder = tempfile.mkdtemp(prefix="threekeeps-postgres-")
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    how = {"cwd": folder, "stdout": subprocess.DEVNULL}
    if hasattr(os, "geteuid") and os.geteuid() == 0:  # PostgreSQL will not run as root.
        shutil.chown(folder, "nobody")
        how["user"] = "nobody"
    initdb = [
        programs / "initdb",
        "--no-sync",
        "--auth=trust",
        "--username=keeper",
        "--encoding=UTF8",
        "--no-locale",
    ]
    subprocess.run([*initdb, folder], check=True, **how)
    port = free_port()
    flags = ["-D", folder, "-h", "127.0.0.1", "-p", str(port), "-k", folder, "-F"]
    server = subprocess.Popen([programs / "postgres", *flags], stderr=subprocess.DEVNULL, **how)
    atexit.register(lambda: (server.send_signal(signal.SIGINT), server.wait()))
    url = f"postgresql://keeper@127.0.0.1:{port}"

    def answers():
        assert server.poll() is None, "PostgreSQL stopped as it started."
        try:
            psycopg.connect(f"{url}/postgres").close()
        except psycopg.OperationalError:
            return False
        return True

    until(answers)
    return url


def administer(statement):
    url = _cluster()
    import psycopg

    with psycopg.connect(f"{url}/postgres", autocommit=True) as connection:
        connection.execute(statement)


def new_database(encoding="UTF8"):
    """The URL of an empty database."""
    name = f"keeps{next(_numbers)}"
    administer(f"CREATE DATABASE {name} ENCODING {encoding} TEMPLATE template0")
    return f"{_cluster()}/{name}"
