"""Two real nodes and a real Postgres, with one fault after another while people play."""

import asyncio
import errno
import os
import signal
import socket
import time
from collections import Counter
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from random import Random
from urllib.parse import urlsplit

import psutil

from app.settings import Settings
from app.store import Store
from app.store.database import Database, Unavailable
from app.tables.node.node import Node
from engines.registry import GAMES
from tests.faults.alerts import Alerts, now
from tests.faults.crowd import crowd_at
from tests.faults.cutter import Cutter
from tests.faults.network import PATIENCE_SECONDS, Network, until
from tests.faults.nodes import ForkedServer
from tests.faults.slow_tables import SlowTables
from tests.faults.tables import BusyTables
from tests.faults.tournaments import FORMATS, Club
from tests.support.witness import audit

_LOAN_MS = 15_000
_STALLED_STEPS = 15


class Trial:
    def __init__(self, postgres, *, tables, slow_tables, clients, seed, recording_ms=2_000):
        """An alert may come twice if it first came up to `recording_ms` before a crash."""
        self._postgres, self._clients, self._recording_ms = postgres, clients, recording_ms
        self._table_count, self._slow_count = tables, slow_tables
        self._rng = Random(seed)
        self._crashes, self._turned_away = [], 0

    async def run(self, faults, progress=lambda what, seconds: None):
        """Fails if a table hangs after a fault, or anything was lost or doubled."""
        async with AsyncExitStack() as stack:
            await self._set_up(stack)
            tables, slow, clubs = self._tables, self._slow, self._clubs
            async with asyncio.TaskGroup() as group:
                for part in [tables] * self._table_count + [slow] * self._slow_count:
                    group.create_task(part.keep_one_busy())
                busy = [group.create_task(club.keep_busy()) for club in clubs]
                for fault in faults:
                    began = time.monotonic()
                    await self._suffer(fault)
                    progress(fault.__name__.replace("_", " "), time.monotonic() - began)
                began = time.monotonic()
                tables.wind_down()
                slow.winding_down = True
                await until(
                    lambda: not tables.in_play and all(club.done() for club in busy),
                    lambda: f"Tables did not finish: {list(tables.in_play)}",
                )
            totals = await self._audit()
            for node in self._nodes:
                assert "Traceback" not in node.output, node.output
            progress("the last games, and the audit", time.monotonic() - began)
        return totals

    async def kill_a_node(self):
        self._kill(self._rng.choice(self._nodes))

    async def kill_a_node_as_it_posts(self):
        """The phone has the alert, and the node never records that."""
        port, killed = urlsplit(self._alerts.origin).port, asyncio.Event()

        def kill_its_node(phone):
            for node in self._nodes:
                lines = psutil.Process(node.process.pid).net_connections("tcp4")
                if any(line.raddr and line.raddr.port == port for line in lines):
                    self._kill(node)
                    self._alerts.before_answering = None
                    phone.asleep_until = now() + _LOAN_MS + 2_000  # so that it stays true
                    killed.set()
                    return

        self._alerts.before_answering = kill_its_node
        await killed.wait()

    async def restart_postgres(self):
        async with self._database_crash():
            await asyncio.to_thread(self._postgres.stop, self._rng.choice(("immediate", "fast")))
            await self._until_a_move_is_refused()

    async def cut_a_commit(self):
        await self._cutter.cut_next_commit()

    async def fill_the_disk(self):
        """Only for a Postgres on a small filesystem of its own."""
        filler = self._postgres.folder / "filler"
        async with self._database_crash():
            await asyncio.to_thread(_fill, filler)
            await self._until_a_move_is_refused()
            await asyncio.sleep(1)
            await asyncio.to_thread(filler.unlink)

    async def stall_a_reader(self):
        table_id, node = self._rng.choice(list(self._tables.in_play)), self._rng.choice(self._nodes)
        narrow = socket.socket()
        narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        narrow.connect(("127.0.0.1", node.port))
        async with node.watch(table_id, sock=narrow) as stalled:
            stalled.raw.transport.pause_reading()
            await self._tables.all_move_on([table_id], _STALLED_STEPS)
            stalled.raw.transport.abort()

    async def reconnect_a_crowd(self):
        """Its node dies under it, and all of it turns to the other node at once."""
        doomed, survivor = self._rng.sample(self._nodes, 2)
        table_ids = self._rng.choices(list(self._tables.in_play), k=self._clients)
        for node in (doomed, survivor):
            async with crowd_at(node, table_ids) as turned_away:
                self._turned_away += turned_away
                if node is doomed:
                    self._kill(doomed)

    async def _set_up(self, stack):
        self._alerts = await stack.enter_async_context(Alerts())
        self._cutter = await stack.enter_async_context(Cutter(self._postgres.port).running())
        url = f"postgresql://postgres@127.0.0.1:{self._cutter.port}/postgres"
        self._nodes = [
            await stack.enter_async_context(ForkedServer(url, push_origins=self._alerts.origin))
            for _ in range(2)
        ]
        self._store = Store(Database(self._postgres.url), "auditor")
        stack.push_async_callback(self._store.database.close)
        network = Network(self._nodes, self._rng)
        self._tables = BusyTables(network)
        self._slow = SlowTables(network, self._alerts, self._store)
        self._clubs = [Club(network, self._tables, *each) for each in FORMATS]

    async def _suffer(self, fault):
        tables = self._tables
        await until(lambda: len(tables.in_play) >= self._table_count, "Tables were not made")
        # It strikes with many moves on their way.
        tables.prod(self._rng.sample(list(tables.in_play), self._table_count // 3))
        await asyncio.sleep(self._rng.uniform(0, 0.05))
        async with asyncio.timeout(PATIENCE_SECONDS):
            await fault(self)
        await tables.all_move_on()  # on the other node alone, if one is dead
        for node in self._nodes:
            if (code := node.process.poll()) is not None:
                assert code == -signal.SIGKILL, node.output
                await node.start()

    def _kill(self, node):
        began = now()
        node.kill()
        # What it has just posted may be still unread.
        self._crashes.append((began - self._recording_ms, now() + self._recording_ms / 2))

    @asynccontextmanager
    async def _database_crash(self):
        began = now()
        yield
        while not await self._postgres_answers():
            if not await asyncio.to_thread(self._postgres.is_running):  # a stuck log stops it too
                await asyncio.to_thread(self._postgres.start)
            await asyncio.sleep(0.05)
        self._crashes.append((began - self._recording_ms, now() + self._recording_ms / 2))

    async def _postgres_answers(self):
        with suppress(Unavailable):
            await self._store.database.express("SELECT 1")
            return True
        return False

    async def _until_a_move_is_refused(self):
        before = self._tables.refusals()
        while self._tables.refusals() == before:
            self._tables.prod(self._tables.in_play)
            await asyncio.sleep(0.1)

    async def _audit(self):
        node, totals, dealt = Node(Settings(), GAMES, self._store), Counter(), set()
        await self._store.database.engine.dispose()  # its connections may be from before a restart
        for table_id, players in (self._tables.players | self._slow.players).items():
            steps = await audit(node, table_id, [player.witness for player in players])
            totals.update(games=1, steps=len(steps))
            for player in players:
                totals["moves" if player.way == "socket" else "posted"] += len(player.witness.moves)
        for club in self._clubs:
            counts, table_ids = await club.audit()
            totals.update(counts)
            dealt |= table_ids
        async with self._store.database.connection() as reader:
            stored = await reader.exec_driver_sql("SELECT id FROM tables WHERE club_id IS NOT NULL")
            assert set(stored.scalars()) == dealt, "a table was dealt that is in no round"
        await self._slow.until_all_is_sent()
        totals.update(await self._slow.audit(self._crashes))
        totals.update(resent=self._tables.refusals(), turned_away=self._turned_away)
        return {**totals, "deals_cut": self._cutter.deals_cut}


def _fill(path):
    with path.open("wb", buffering=0) as file:
        size = 1 << 26
        while size >= 4096:
            try:
                os.posix_fallocate(file.fileno(), os.fstat(file.fileno()).st_size, size)
            except OSError as problem:
                assert problem.errno == errno.ENOSPC
                size //= 2


FAULTS_FOR_ANY_USER = (
    Trial.kill_a_node_as_it_posts,
    Trial.reconnect_a_crowd,
    Trial.kill_a_node,
    Trial.restart_postgres,
    Trial.cut_a_commit,
    Trial.stall_a_reader,
)
