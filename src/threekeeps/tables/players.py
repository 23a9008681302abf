"""Who is asking: tokens, names, and the codes and recovery keys that bring a player to another device."""

import asyncio
import secrets
from collections.abc import Callable
from hashlib import sha256

from threekeeps.core.errors import BadInput
from threekeeps.tables.names import read_name
from threekeeps.tables.storage import Keys, Player, PlayerStorage

CODE_MINUTES = 10

_CODE_LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"  # None can be mistaken for another.
_CODE_LENGTH = 12
_KEY_LENGTH = 24  # 118 bits, so a fast hash is enough.
_MOST_REMEMBERED = 10_000


class Players:
    def __init__(self, storage: PlayerStorage, clock: Callable[[], float]) -> None:
        self._storage = storage
        self._clock = clock
        self._remembered: dict[str, Player] = {}
        self._watched: dict[asyncio.Event, str] = {}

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
        code, now = _draw(_CODE_LENGTH), self._clock()
        await self._storage.add_code(player.id, hash_of(code), now, now + 60 * CODE_MINUTES)
        return _grouped(code)

    async def spend_code(self, code: str, newcomer: Player | None) -> tuple[Player, str]:
        """The code's player and a new token for them. The newcomer's games become theirs."""
        token = secrets.token_urlsafe(32)
        player = await self._storage.spend_code(
            hash_of(_typed(code)), self._clock(), hash_of(token), newcomer.id if newcomer else None
        )
        if player is None:
            raise BadInput(
                f"That code is wrong, used, or over {CODE_MINUTES} minutes old. Make a new one.", "bad_code"
            )
        self.forget()
        return player, token

    async def make_key(self, player: Player) -> str:
        """A recovery key, which replaces any earlier one."""
        key = _draw(_KEY_LENGTH)
        await self._storage.replace_key(player, hash_of(key))
        return _grouped(key)

    async def recover(self, key: str, newcomer: Player | None) -> tuple[Player, str]:
        """As ``spend_code``, but the key goes on working."""
        token = secrets.token_urlsafe(32)
        player = await self._storage.use_key(
            hash_of(_typed(key)), hash_of(token), newcomer.id if newcomer else None
        )
        if player is None:
            length = len(_typed(key))
            cause = "It is mistyped, has been replaced, or is for another server."
            if length != _KEY_LENGTH:
                cause = f"A key has {_KEY_LENGTH} letters and digits, not {length}."
            raise BadInput(f"That recovery key opens no profile. {cause}", "bad_key")
        self.forget()
        return player, token

    async def keys_of(self, player: Player) -> Keys:
        return await self._storage.keys_of(player)

    async def sign_out(self, token: str) -> None:
        await self._storage.remove_token(hash_of(token))
        await self.recheck()

    async def sign_out_others(self, player: Player, token: str) -> None:
        """A code that has not been entered yet stops working too."""
        await self._storage.remove_other_tokens(player, hash_of(token))
        await self.recheck()

    async def until_signed_out(self, token: str) -> None:
        """For a socket, which was identified only once."""
        signed_out = asyncio.Event()
        self._watched[signed_out] = hash_of(token)
        try:
            await signed_out.wait()
        finally:
            del self._watched[signed_out]

    async def recheck(self) -> None:
        """Catch up with what has changed in the store, perhaps through another server."""
        self.forget()
        if watched := dict(self._watched):
            valid = await self._storage.valid_tokens(set(watched.values()))
            for signed_out, token_hash in watched.items():
                if token_hash not in valid:
                    signed_out.set()

    def forget(self) -> None:
        # A new dict, so that a read already under way cannot put an old answer back.
        self._remembered = {}


def _draw(length: int) -> str:
    return "".join(secrets.choice(_CODE_LETTERS) for _ in range(length))


def _grouped(letters: str) -> str:
    return "-".join(letters[start : start + 4] for start in range(0, len(letters), 4))


def _typed(text: str) -> str:
    return "".join(filter(str.isalnum, text)).upper()


def hash_of(secret: str) -> str:
    return sha256(secret.encode()).hexdigest()
