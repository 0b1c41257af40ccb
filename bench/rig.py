"""One Postgres, and a fresh server of any kind on a fresh database of it."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from tempfile import TemporaryDirectory
from typing import Any

import psutil

from bench.glovebox_side import Glovebox, glovebox
from bench.peer_side import Peer, peer
from tests.support.postgres import empty_database


@dataclass(frozen=True)
class Rig:
    postgres_url: str
    postgres: psutil.Process
    runs: int
    seconds: float
    """The length of the shortest measured window. Longer ones are multiples of it."""
    view_bytes: int

    @asynccontextmanager
    async def glovebox(self, nodes: int = 1, **settings: Any) -> AsyncIterator[Glovebox]:
        async with (
            empty_database(self.postgres_url) as url,
            glovebox(url, nodes, **settings) as side,
        ):
            yield side

    @asynccontextmanager
    async def glovebox_on_sqlite(self) -> AsyncIterator[Glovebox]:
        with TemporaryDirectory() as folder:
            async with glovebox(f"sqlite:///{folder}/glovebox.db") as side:
                yield side

    @asynccontextmanager
    async def peer(self) -> AsyncIterator[Peer]:
        async with empty_database(self.postgres_url) as url, peer(url, self.view_bytes) as side:
            yield side

    @asynccontextmanager
    async def peer_in_memory(self) -> AsyncIterator[Peer]:
        async with peer(None, self.view_bytes) as side:
            yield side
