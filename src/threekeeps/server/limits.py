"""The stated limits, all well above honest use, and the counting behind the rates."""

import ipaddress
import math
import time
from collections import Counter, OrderedDict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager

from threekeeps.core.errors import BadInput, brief
from threekeeps.tables.errors import Busy
from threekeeps.tables.uploads import DAY_SECONDS, LEAST_BYTES

MOST_BODY_BYTES = 64 * 1024
MOST_RECORD_BYTES = 2 * 1024 * 1024
MOST_SOCKETS = 10_000
MOST_SOCKETS_AT_A_TABLE = 100
MOST_WAITING_SEARCHES = 200
MOST_BOT_TABLES = 2000
MOST_LARGE_TRANSFERS = 100
MOST_LARGE_TRANSFERS_AN_ADDRESS = 20
LONGEST_MOVE_DELAY_SECONDS = 1
STALLED_SOCKET_SECONDS = 10
STALLED_ANSWER_SECONDS = 30

RATES = {
    "players": 120,
    "tables": 240,
    "searches": 600,
    "moves": 30_000,
    "messages": 600,
    "uploads": 100,
    "sockets": 200,
    "bots": 250,
}
"""For each address: how many a minute; but uploads are MB a day, and sockets and bots are at once."""

_MOST_COUNTED = 50_000


def read_rates(settings: Iterable[str]) -> dict[str, int]:
    """The default rates, changed by settings such as ``tables=30``."""
    rates = dict(RATES)
    for setting in settings:
        name, _, count = setting.partition("=")
        if name not in RATES or not count.isdecimal() or len(count) > 9 or not int(count):
            raise BadInput(
                f"A rate is NAME=COUNT, from 1 up, not {brief(setting)}. The names are: {', '.join(RATES)}."
            )
        rates[name] = int(count)
    return rates


class Limits:
    """With no ``rates``, only the limits that are not for each address remain."""

    def __init__(self, rates: Mapping[str, int] | None, clock: Callable[[], float] = time.time) -> None:
        self._rates = rates
        self._clock = clock
        self._buckets: OrderedDict[tuple[str, str], tuple[float, float]] = OrderedDict()
        self._sockets: Counter[tuple[str, str]] = Counter()
        self._transfers: Counter[tuple[str, str]] = Counter()

    def spend(self, name: str, address: str, count: int = 1, patience: float = 0) -> float:
        """How many seconds early the request is. Raises Busy if that is more than ``patience``."""
        if not self._rates:
            return 0
        early = self._take(name, address, count, self._rates[name], 60, patience)
        if early > patience:
            limit, wait = f"the limit is {self._rates[name]:,} a minute", math.ceil(early)
            what = name if name == "moves" else f"new {name}"
            raise Busy(f"Too many {what} from your address: {limit}. Wait {wait} s.", "rate_limit", wait)
        return early

    def delay_move(self, address: str) -> float:
        """Seconds to hold a move back. An honest program can outrun the rate, so only a flood is refused."""
        return self.spend("moves", address, patience=LONGEST_MOVE_DELAY_SECONDS)

    def upload(self, address: str, size: int) -> None:
        """Raises Busy."""
        megabytes = max(size, LEAST_BYTES) / 2**20
        if self._rates and (
            wait := math.ceil(self._take("uploads", address, megabytes, self._rates["uploads"], DAY_SECONDS))
        ):
            limit = f"the limit is {self._rates['uploads']:,} MB a day"
            raise Busy(f"Too much was uploaded from your address: {limit}. Try again later.", "quota", wait)

    def bot_table(self, address: str, playing: Collection[str]) -> None:
        """``playing`` has an address for each table of bots alone that is under way. Raises Busy."""
        if len(playing) >= MOST_BOT_TABLES:
            raise Busy("This server has too many tables of bots alone. Try again later.", "quota", 60)
        if self._rates and list(playing).count(network_of(address)) >= self._rates["bots"]:
            limit = f"the limit is {self._rates['bots']:,} at once"
            raise Busy(
                f"Too many tables of bots alone from your address: {limit}. Stop one, or wait.", "quota", 60
            )

    def socket(self, address: str, table_id: str, *, seated: bool) -> AbstractContextManager[None]:
        """Spectators are counted apart, so that a crowd of them cannot keep a player out."""
        bounds = {
            ("on this server", ""): MOST_SOCKETS,
            ("at this table", f"{table_id} {seated}"): MOST_SOCKETS_AT_A_TABLE,
        }
        if self._rates:
            bounds["from your address", network_of(address)] = self._rates["sockets"]
        return _holding(self._sockets, bounds, "Too many sockets are open", "socket_limit")

    def transfer(self, address: str) -> AbstractContextManager[None]:
        """A place for a long answer or a long uploaded record, each of which holds memory while it lasts."""
        bounds = {("on this server", ""): MOST_LARGE_TRANSFERS}
        if self._rates:
            bounds["from your address", network_of(address)] = MOST_LARGE_TRANSFERS_AN_ADDRESS
        return _holding(self._transfers, bounds, "Too many large requests are under way", "busy")

    def _take(
        self, name: str, address: str, count: float, rate: int, seconds: int, patience: float = 0
    ) -> float:
        """From a token bucket that holds one period's worth. Answers the seconds until there is enough.

        Nothing is taken if that is longer than ``patience``.
        """
        key, now, needed = (name, network_of(address)), self._clock(), min(count, 1)
        left, then = self._buckets.pop(key, (rate, now))
        left = min(rate, left + max(now - then, 0) * rate / seconds)
        early = max((needed - left) * seconds / rate, 0)
        self._buckets[key] = (left - count if early <= patience else left, now)
        if len(self._buckets) > _MOST_COUNTED:
            self._buckets.popitem(last=False)
        return early


@contextmanager
def _holding(
    held: Counter[tuple[str, str]], bounds: Mapping[tuple[str, str], int], complaint: str, code: str
) -> Iterator[None]:
    for key, most in bounds.items():
        if held[key] >= most:
            raise Busy(f"{complaint} {key[0]}: the limit is {most:,}.", code)
    held.update(bounds.keys())
    try:
        yield
    finally:
        for key in bounds:
            held[key] -= 1
            if not held[key]:
                del held[key]


def network_of(address: str) -> str:
    """One IPv6 household has a whole /64 to choose from."""
    if ":" not in address:
        return address
    try:
        parsed = ipaddress.IPv6Address(address)
    except ValueError:
        return address
    return str(parsed.ipv4_mapped or int(parsed) >> 64)
