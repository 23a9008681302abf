"""The ``threekeeps`` command."""

import io
import os
import sys
from collections.abc import Sequence
from typing import NoReturn

from threekeeps.core.errors import BadInput

BAD_INPUT = 2
INTERRUPTED = 130
PIPE_CLOSED = 141


def main() -> NoReturn:
    for stream in (sys.stdout, sys.stderr):
        # A terminal that lacks a character shows "?" in its place.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        status = run(sys.argv[1:])
        sys.stdout.flush()
    except KeyboardInterrupt:
        status = INTERRUPTED
    except BrokenPipeError:
        # Python flushes once more on its way out, and would complain of the pipe again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        status = PIPE_CLOSED
    sys.exit(status)


def run(arguments: Sequence[str]) -> int:
    """Run one command line and give its exit status."""
    # Worker processes import this module as they start, and have no use for Typer.
    import typer

    from threekeeps.cli.commands import app

    try:
        status = app(arguments, prog_name="threekeeps", standalone_mode=False)
    except BadInput as error:
        return _refuse(str(error))
    except typer.TyperException as error:
        context = getattr(error, "ctx", None)
        return _refuse(error.format_message(), f"(see `{context.command_path} --help`)" if context else "")
    except typer.Abort:
        return INTERRUPTED
    return status if isinstance(status, int) else 0


def _refuse(cause: str, advice: str = "") -> int:
    if cause.strip():
        print("threekeeps:", *cause.split(), *advice.split(), file=sys.stderr)
    return BAD_INPUT
