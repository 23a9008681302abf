import io
import json
import signal
import sys
from typing import NamedTuple

import pytest
from hypothesis import HealthCheck, settings

from threekeeps.cli import run

# The same examples on every run, and no test that fails because the machine is busy.
settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")

# A shell's background job ignores Ctrl-C and passes that on, so the commands that tests interrupt would hang.
signal.signal(signal.SIGINT, signal.default_int_handler)


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="Fail if any test is skipped.")


def _skipped(config):
    reporter = config.pluginmanager.get_plugin("terminalreporter")
    return reporter.stats.get("skipped", []) if reporter else []


def pytest_sessionfinish(session):
    if session.config.getoption("--no-skips") and _skipped(session.config) and not session.exitstatus:
        session.exitstatus = pytest.ExitCode.TESTS_FAILED


def pytest_terminal_summary(terminalreporter, config):
    if skipped := _skipped(config):
        forbidden = ", and --no-skips allows none" if config.getoption("--no-skips") else ""
        terminalreporter.section(f"NOT EVERYTHING WAS TESTED: {len(skipped)} skipped{forbidden}", yellow=True)
        for reason in dict.fromkeys(report.longrepr[2] for report in skipped):
            terminalreporter.line(reason)


class Ran(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        return [json.loads(line) for line in self.out.splitlines()]


@pytest.fixture
def cli(capsys, monkeypatch):
    """Run ``threekeeps`` in this process."""

    def cli(*arguments, stdin=b""):
        data = stdin.encode() if isinstance(stdin, str) else stdin
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
        status = run([str(argument) for argument in arguments])
        return Ran(status, *capsys.readouterr())

    return cli
