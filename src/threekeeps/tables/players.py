"""Who is asking: tokens, names, and the one-time code that carries a player to another device."""

import secrets
from collections.abc import Callable
from hashlib import sha256

from threekeeps.core.errors import BadInput
from threekeeps.store import people
from threekeeps.store.database import Database
from threekeeps.store.people import Player
from threekeeps.tables.seats import read_name

CODE_MINUTES = 10

_CODE_LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"  # None can be mistaken for another.
_CODE_LENGTH = 12
_MOST_REMEMBERED = 10_000


class Players:
    def __init__(self, database: Database, clock: Callable[[], float]) -> None:
        self._database = database
        self._clock = clock
        self._remembered: dict[str, Player] = {}

    async def add(self, name: str) -> tuple[Player, str]:
        """A new player, and their token."""
        player_id, token = secrets.token_urlsafe(12), secrets.token_urlsafe(32)
        player = Player(player_id, read_name(name), frozenset([player_id]))
        await self._database.write(people.add, player, _hash(token))
        return player, token

    async def identify(self, token: str | None, *, fresh: bool = False) -> Player | None:
        """Unless ``fresh``, a change made through another server may take a few seconds to show."""
        if not token:
            return None
        token_hash, remembered = _hash(token), self._remembered
        if not fresh and (player := remembered.get(token_hash)):
            return player
        if player := await self._database.read(people.by_token, token_hash):
            if len(remembered) >= _MOST_REMEMBERED:
                remembered.clear()
            remembered[token_hash] = player
        return player

    async def rename(self, player: Player, name: str) -> Player:
        player = player._replace(name=read_name(name))
        await self._database.write(people.rename, player.id, player.name)
        self.forget()
        return player

    async def make_code(self, player: Player) -> str:
        """It replaces any earlier code of theirs."""
        code = "".join(secrets.choice(_CODE_LETTERS) for _ in range(_CODE_LENGTH))
        now = self._clock()
        await self._database.write(people.add_code, player.id, _hash(code), now, now + 60 * CODE_MINUTES)
        return "-".join(code[start : start + 4] for start in range(0, _CODE_LENGTH, 4))

    async def spend_code(self, code: str, newcomer: Player | None) -> tuple[Player, str]:
        """The code's player and a new token for them. The newcomer's games become theirs."""
        code = "".join(filter(str.isalnum, code)).upper()
        token = secrets.token_urlsafe(32)
        player = await self._database.write(
            people.spend_code, _hash(code), self._clock(), _hash(token), newcomer.id if newcomer else None
        )
        if player is None:
            raise BadInput(f"That code is wrong, used, or over {CODE_MINUTES} minutes old. Make a new one.")
        self.forget()
        return player, token

    def forget(self) -> None:
        # A new dict, so that a read already under way cannot put an old answer back.
        self._remembered = {}


def _hash(secret: str) -> str:
    return sha256(secret.encode()).hexdigest()
