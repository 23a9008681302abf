"""Logging a lasting trouble twice, as it begins and as it ends, however many requests meet it."""

import logging
import time
from collections.abc import Callable
from dataclasses import dataclass

logger = logging.getLogger(__name__)

QUIET_SECONDS = 60


@dataclass
class _Incident:
    first: float
    last: float
    count: int = 0


class Incidents:
    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._open: dict[str, _Incident] = {}

    def report(self, trouble: str, detail: str = "") -> None:
        """``trouble`` is one of a few fixed phrases. Only its first ``detail`` is logged."""
        now = self._clock()
        if trouble not in self._open:
            self._open[trouble] = _Incident(now, now)
            logger.warning("%s%s.", trouble, f": {detail.rstrip('.')}" if detail else "")
        incident = self._open[trouble]
        incident.last = now
        incident.count += 1

    def close_quiet(self) -> None:
        for trouble, incident in list(self._open.items()):
            if self._clock() - incident.last >= QUIET_SECONDS:
                del self._open[trouble]
                times = "once" if incident.count == 1 else f"{incident.count:,} times"
                lasted = incident.last - incident.first
                logger.warning("Not seen for a minute: %s (%s in %.0f s).", trouble, times, lasted)
