"""Who is asking: tokens, names, and the one-time code that carries a player to another device."""

import secrets
from collections.abc import Callable
from hashlib import sha256

from threekeeps.core.errors import BadInput
from threekeeps.tables.names import read_name
from threekeeps.tables.storage import Player, PlayerStorage

CODE_MINUTES = 10

_CODE_LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"  # None can be mistaken for another.
_CODE_LENGTH = 12
_MOST_REMEMBERED = 10_000


class Players:
    def __init__(self, storage: PlayerStorage, clock: Callable[[], float]) -> None:
        self._storage = storage
        self._clock = clock
        self._remembered: dict[str, Player] = {}

    async def add(self, name: str) -> tuple[Player, str]:
        """A new player, and their token."""
        player_id, token = secrets.token_urlsafe(12), secrets.token_urlsafe(32)
        player = Player(player_id, read_name(name), frozenset([player_id]))
        await self._storage.add(player, hash_of(token))
        return player, token

    def remembers(self, token: str) -> bool:
        return hash_of(token) in self._remembered

    async def identify(self, token: str, *, fresh: bool = False) -> Player | None:
        """Unless ``fresh``, a change made through another server may take a few seconds to show."""
        token_hash, remembered = hash_of(token), self._remembered
        if not fresh and (player := remembered.get(token_hash)):
            return player
        if player := await self._storage.by_token(token_hash):
            if len(remembered) >= _MOST_REMEMBERED:
                remembered.clear()
            remembered[token_hash] = player
        return player

    async def rename(self, player: Player, name: str) -> Player:
        player = player._replace(name=read_name(name))
        await self._storage.rename(player.id, player.name)
        self.forget()
        return player

    async def make_code(self, player: Player) -> str:
        """It replaces any earlier code of theirs."""
        code = "".join(secrets.choice(_CODE_LETTERS) for _ in range(_CODE_LENGTH))
        now = self._clock()
        await self._storage.add_code(player.id, hash_of(code), now, now + 60 * CODE_MINUTES)
        return "-".join(code[start : start + 4] for start in range(0, _CODE_LENGTH, 4))

    async def spend_code(self, code: str, newcomer: Player | None) -> tuple[Player, str]:
        """The code's player and a new token for them. The newcomer's games become theirs."""
        code = "".join(filter(str.isalnum, code)).upper()
        token = secrets.token_urlsafe(32)
        player = await self._storage.spend_code(
            hash_of(code), self._clock(), hash_of(token), newcomer.id if newcomer else None
        )
        if player is None:
            raise BadInput(
                f"That code is wrong, used, or over {CODE_MINUTES} minutes old. Make a new one.", "bad_code"
            )
        self.forget()
        return player, token

    def forget(self) -> None:
        # A new dict, so that a read already under way cannot put an old answer back.
        self._remembered = {}


def hash_of(secret: str) -> str:
    return sha256(secret.encode()).hexdigest()
