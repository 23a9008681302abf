"""Functions that give the same bits on every machine.

``math.exp``, ``math.log`` and ``**`` on floats come from the platform's C library, whose last bit varies, and
Python 3.12 changed how ``sum`` adds floats. The four operations, ``math.sqrt`` and ``math.fsum`` are exact.
"""

from functools import lru_cache
from math import frexp, ldexp, prod

_LOG_2 = 0.6931471805599453


def exp(x: float) -> float:
    """Good to 9 digits. ``x`` is held between -700 and 700."""
    x = max(-700.0, min(x, 700.0))
    doublings = round(x / _LOG_2)
    r = x - doublings * _LOG_2
    tail = 1 / 120 + r * (1 / 720 + r * (1 / 5040 + r / 40320))
    return ldexp(1 + r * (1 + r * (1 / 2 + r * (1 / 6 + r * (1 / 24 + r * tail)))), doublings)


def log(x: float) -> float:
    """Of a number above 0, good to 9 places."""
    if x <= 0:
        raise ValueError(f"There is no logarithm of {x}.")
    fraction, doublings = frexp(x)
    if fraction < 0.7071:
        fraction, doublings = 2 * fraction, doublings - 1
    z = (fraction - 1) / (fraction + 1)
    s = z * z
    return doublings * _LOG_2 + 2 * z * (1 + s * (1 / 3 + s * (1 / 5 + s * (1 / 7 + s * (1 / 9 + s / 11)))))


@lru_cache(maxsize=4096)
def power(base: float, exponent: float) -> float:
    """Of a base above 0, or of any base if the exponent is whole and not negative."""
    if exponent < 0 or exponent % 1:
        return exp(exponent * log(base))
    return prod([base] * int(exponent), start=1.0)


def logistic(x: float) -> float:
    return 1 / (1 + exp(-x))
