"""The calibration plot of the docs. It needs matplotlib, from the ``benchmarks`` group."""

from collections.abc import Mapping
from pathlib import Path

import matplotlib.pyplot as plt
import numpy as np

from threekeeps.core.position import Json


def plot(measured: Mapping[str, Json], file: Path) -> None:
    figure, grid = plt.subplots(1, len(measured), figsize=(3 * len(measured), 3.3), sharey=True)
    for axes, (title, figures) in zip(grid, measured.items(), strict=True):
        _, said, happened, error = 100 * np.array(figures["tenths"]).T
        axes.fill_between([0, 100], [-5, 95], [5, 105], color="0.88", label="Within 5 points")
        label = "95% interval"
        axes.errorbar(said, happened, 1.96 * error, fmt="o-", color="#8a3b12", markersize=3, label=label)
        axes.set(title=title, xlabel="Chance given (%)", xlim=(0, 100), ylim=(0, 100), aspect=1)
    grid[0].set_ylabel("Games won (%)")
    grid[0].legend(loc="upper left", frameon=False, fontsize="small")
    figure.tight_layout()
    figure.savefig(file, dpi=100)
