"""The server under a crowd: python -m benchmarks.crowd [LOAD ...]"""

import argparse
import os
import platform
from pathlib import Path

from benchmarks.crowd import bots, long_games, midnight, quotas, servers, solver, traffic
from benchmarks.server_load import run, verdict

LOADS = {
    "midnight": midnight.measure,
    "history": long_games.measure_history,
    "replay": long_games.measure_replay,
    "solver": solver.measure,
    "bots": bots.measure,
    "servers": servers.measure,
    "traffic": traffic.measure,
    "quotas": quotas.measure,
}
PAGE = Path(__file__).parents[2] / "docs/figures/crowd.md"


async def table_of(measure, scale):
    load = os.getloadavg()[0]
    lines = ["| Measure | Result | Aim |", "|---|---|---|"]
    async for figure in measure(scale):
        aim = f"{figure.aim}: {verdict(figure.met)}" if figure.aim else ""
        lines.append(f"| {figure.what} | {figure.value} | {aim} |")
    machine = f"{os.cpu_count()} cores ({platform.machine()}, Python {platform.python_version()})"
    return "\n".join([*lines, "", f"On {machine}, with a load average of {load:.1f} at the start."])


def put_on_page(name, table):
    before, mark, rest = PAGE.read_text(encoding="utf-8").partition(f"<!-- {name} -->")
    PAGE.write_text(f"{before}{mark}\n\n{table}\n\n{rest[rest.index('<!-- end -->') :]}", encoding="utf-8")


def main(loads, scale, write):
    for name in loads or LOADS:
        table = run(table_of(LOADS[name], scale))
        print(name, table, sep="\n", end="\n\n", flush=True)
        if write:
            put_on_page(name, table)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("loads", nargs="*", metavar="LOAD", help=f"all, unless some of: {', '.join(LOADS)}")
    parser.add_argument("--scale", type=float, default=1, help="a share of the full size, for a quick try")
    parser.add_argument("--write", action="store_true", help="put the figures into docs/figures/crowd.md")
    given = parser.parse_args()
    if unknown := set(given.loads) - set(LOADS):
        parser.error(f"there is no load {unknown.pop()}")
    if given.write and given.scale != 1:
        parser.error("only figures at full size are written")
    main(**vars(given))
