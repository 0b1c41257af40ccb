"""Notices between nodes. They name tables or guests and nothing else; any may be lost."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Literal, TypeAlias, cast

from sqlalchemy import func, select
from sqlalchemy.ext.asyncio import AsyncConnection

from app.store.database import DRIVER_ERRORS, Database

Topic: TypeAlias = Literal["steps", "chat", "presence", "signed_out"]

CHANNEL = "glovebox"
MAX_TABLES = 300
"""So many ids fit the 8,000 bytes of a notice."""
_PROBE_SECONDS = 3


class Bus:
    """SQLite serves one node, so there it does nothing."""

    def __init__(self, database: Database, node_id: str) -> None:
        self._database = database
        self.node_id = node_id
        self.shared = database.is_postgres

    def notice(self, topic: Topic, table_ids: Sequence[str]) -> str:
        return " ".join((self.node_id, topic, *table_ids))

    async def send(
        self, transaction: AsyncConnection, topic: Topic, table_ids: Sequence[str]
    ) -> None:
        if self.shared:
            notice = self.notice(topic, table_ids)
            await transaction.execute(select(func.pg_notify(CHANNEL, notice)))

    async def listen(
        self, heard: Callable[[Topic, list[str]], None], connected: Callable[[], None]
    ) -> None:
        """Runs until cancelled. Before each `connected`, notices may have been missed."""

        def receive(_connection: object, _pid: int, _channel: str, notice: object) -> None:
            sender, topic, *table_ids = str(notice).split()
            if sender != self.node_id:
                heard(cast(Topic, topic), table_ids)

        while self.shared:
            with suppress(*DRIVER_ERRORS):
                connection = await self._database.connect_directly()
                try:
                    await connection.add_listener(CHANNEL, receive)
                    connected()
                    while True:
                        await asyncio.sleep(_PROBE_SECONDS)
                        await connection.execute("SELECT 1")
                finally:
                    connection.terminate()
            await asyncio.sleep(0.5)
