"""What commands print: JSON lines for programs, progress bars for people."""

import json
import sys
from collections.abc import Iterable, Iterator, Sequence
from typing import Annotated, TypeVar

import typer

from threekeeps.core.records import to_json

T = TypeVar("T")

AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON object a line, and nothing else.")]


def print_json(value: object) -> None:
    """One line, sent at once: a program at the other end of a pipe may be waiting for it."""
    print(json.dumps(to_json(value)), flush=True)


def with_progress(items: Iterable[T], total: int, label: str) -> Iterator[T]:
    """Yield the items, with a progress bar on standard error if that is a terminal."""
    if not sys.stderr.isatty():
        yield from items
        return
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    # Rich lifts printed lines above the bar by sending them to its own stream: right only on one screen.
    with Progress(
        *columns,
        console=Console(stderr=True, soft_wrap=True),
        transient=True,
        redirect_stdout=sys.stdout.isatty(),
    ) as progress:
        yield from progress.track(items, total, description=label)


def print_table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """A column of names, then columns of figures."""
    from rich import box
    from rich.console import Console
    from rich.table import Table

    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for place, heading in enumerate(headings):
        table.add_column(heading, justify="right" if place else "left", overflow="fold")
    for row in rows:
        table.add_row(*map(str, row))
    Console(markup=False, emoji=False, highlight=False).print(table)
    print()
