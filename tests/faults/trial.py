"""Two real nodes and a real Postgres, with one fault after another while people play."""

import asyncio
import errno
import socket
from collections import Counter
from contextlib import AsyncExitStack
from random import Random

from app.settings import Settings
from app.store import Store
from app.store.database import Database
from app.tables.node.node import Node
from engines.registry import GAMES
from tests.faults.cutter import Cutter
from tests.faults.tables import BusyTables
from tests.support.server import Server
from tests.support.witness import audit

PATIENCE_SECONDS = 180


class Trial:
    def __init__(self, postgres, tables, clients, seed):
        self._postgres, self._table_count, self._clients = postgres, tables, clients
        self._rng = Random(seed)

    async def run(self, faults, progress=lambda fault: None):
        """Fails if a table hangs after a fault, or the log differs from what anyone saw."""
        async with AsyncExitStack() as stack:
            self._cutter = await stack.enter_async_context(Cutter(self._postgres.port).running())
            url = f"postgresql://postgres@127.0.0.1:{self._cutter.port}/postgres"
            self._nodes = [await stack.enter_async_context(Server(url)) for _ in range(2)]
            tables = self._tables = BusyTables(self._nodes, self._rng)
            async with asyncio.TaskGroup() as group:
                for _ in range(self._table_count):
                    group.create_task(tables.keep_one_busy())
                for fault in faults:
                    async with asyncio.timeout(PATIENCE_SECONDS):
                        await self._until(lambda: len(tables.in_play()) >= self._table_count)
                        await fault(self)
                        await tables.all_move_on()
                    progress(fault)
                tables.winding_down = True
            for node in self._nodes:
                assert "Traceback" not in node.output, node.output
        return await self._audit()

    async def kill_a_node(self):
        await self._rng.choice(self._nodes).restart()

    async def restart_postgres(self):
        await asyncio.to_thread(self._postgres.stop, self._rng.choice(("immediate", "fast")))
        await self._until_a_move_is_refused()
        await asyncio.to_thread(self._postgres.start)

    async def cut_a_commit(self):
        await self._cutter.cut_next_commit()

    async def fill_the_disk(self):
        """Only for a Postgres on a small filesystem of its own."""
        filler = self._postgres.folder / "filler"
        with filler.open("wb", buffering=0) as file:
            try:
                while True:
                    file.write(bytes(1 << 20))
            except OSError as problem:
                assert problem.errno == errno.ENOSPC
        await self._until_a_move_is_refused()
        await asyncio.sleep(1)
        filler.unlink()
        if not await asyncio.to_thread(self._postgres.is_running):  # it stops if its log is stuck
            await asyncio.to_thread(self._postgres.start)

    async def stall_a_reader(self):
        table_id, node = self._rng.choice(self._tables.in_play()), self._rng.choice(self._nodes)
        narrow = socket.socket()
        narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        narrow.connect(("127.0.0.1", node.port))
        async with node.watch(table_id, sock=narrow) as stalled:
            stalled.raw.transport.pause_reading()
            for _ in range(15):
                await self._tables.all_move_on([table_id])
            stalled.raw.transport.abort()

    async def reconnect_a_crowd(self):
        """Its node dies under it, and all of it turns to the other node at once."""
        doomed, survivor = self._rng.sample(self._nodes, 2)
        table_ids = self._rng.choices(self._tables.in_play(), k=self._clients)
        for node in (doomed, survivor):
            async with AsyncExitStack() as crowd:
                sockets = await asyncio.gather(
                    *(crowd.enter_async_context(node.watch(id_)) for id_ in table_ids)
                )
                assert all(socket.state for socket in sockets)
                if node is doomed:
                    doomed.kill()
                for each in sockets:
                    each.raw.transport.abort()
        await doomed.start()

    async def _until_a_move_is_refused(self):
        before = self._tables.refusals()
        await self._until(lambda: self._tables.refusals() > before)

    async def _until(self, condition):
        while not condition():
            await asyncio.sleep(0.05)

    async def _audit(self):
        database = Database(self._postgres.url)
        node, totals = Node(Settings(), GAMES, Store(database, "auditor")), Counter()
        for table_id, witnesses in self._tables.witnesses.items():
            steps = await audit(node, table_id, witnesses)
            totals.update(games=1, steps=len(steps), moves=sum(len(w.moves) for w in witnesses))
        await database.close()
        return {**totals, "resent": self._tables.refusals()}


FAULTS_FOR_ANY_USER = (
    Trial.kill_a_node,
    Trial.restart_postgres,
    Trial.cut_a_commit,
    Trial.stall_a_reader,
    Trial.reconnect_a_crowd,
)
