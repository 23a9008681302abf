"""What a game's own modes and routes are given for one request."""

from threekeeps.core.game import Game
from threekeeps.core.modes import Played
from threekeeps.core.position import Json, Search
from threekeeps.tables.service import TableService
from threekeeps.tables.storage import Player
from threekeeps.tables.summaries import played
from threekeeps.tables.workers import Priority


class ModeContext:
    """A ``core.modes.Context``."""

    def __init__(self, service: TableService, game: str, player: Player | None) -> None:
        self.now, self.today = service.clock(), service.today()
        self._service = service
        self._game = game
        self._player = player

    def new_seed(self) -> str:
        return self._service.seeds()

    async def attempt(self, key: str) -> Played | None:
        row = await self._service.storage.attempt(self._player, self._game, key) if self._player else None
        return played(row, self._service.codec) if row else None

    async def game_at(self, table_id: str) -> Game:
        return (await self._service.room(table_id)).table.game

    async def search(self, search: Search) -> Json:
        return await self._service.searches.run(search, Priority.HEAVY)
