"""What Python is given of the browser. Only text and numbers cross, so no object needs freeing."""

from typing import Protocol


class Browser(Protocol):
    """``web/standalone/tables-worker.js`` is one."""

    async def read(self, first: str, last: str) -> str:
        """JSON: ``{"rows": [[key, value]]}`` from one key to another in order, or ``{"failure": words}``."""

    async def write(self, change: str) -> str:
        """Make a change durably, or none of it.

        It is JSON: ``{"expect": {key: exists}, "put": {key: value}}``. So is the answer:
        ``{"written": bool}``, false if an expectation failed, or ``{"failure": words}``.
        """

    def announce(self, table_id: str, length: int) -> None:
        """Tell the other tabs how long a log now is."""

    async def run_job(self, number: int, job: str) -> str:
        """Have another Worker call ``jobs.run``. The answer is empty if that Worker failed."""

    def stop_job(self, number: int) -> None: ...

    def send(self, stream: int, frame: str) -> None:
        """Pass a table to the page that follows it."""
