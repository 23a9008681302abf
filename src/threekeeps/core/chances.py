"""Each seat's chance of winning, from a view alone."""

from math import floor, fsum
from typing import Any

from threekeeps.core.analysis import Analysis
from threekeeps.core.errors import BadInput
from threekeeps.core.position import Json
from threekeeps.core.rules import Rules


def analysis_of(rules: Rules) -> Analysis[Any, Any]:
    if rules.analysis is None:
        raise BadInput(f"{rules.title} has no chances of winning, and no review.", "not_a_match")
    return rules.analysis


def chances_of(rules: Rules, view: Json) -> list[float]:
    chances = uncalibrated_chances(rules, view)
    return rounded(chances if view["result"] else analysis_of(rules).estimate.calibration(chances))


def uncalibrated_chances(rules: Rules, view: Json) -> list[float]:
    analysis = analysis_of(rules)
    draws = 1 if view["seat"] == "all" or view["result"] else analysis.samples
    each = [analysis.estimate.chances(rules.sample(view, f"chances {number}")) for number in range(draws)]
    return [fsum(seat) / draws for seat in zip(*each, strict=True)]


def rounded(chances: list[float]) -> list[float]:
    """Down to whole numbers of 1/4096, which add up exactly, so that the sum never passes 1."""
    return [floor(chance * 4096) / 4096 for chance in chances]
