"""Time, a database and a network that do what a seed says. The real store runs on top of them."""

import asyncio
import selectors
from contextlib import asynccontextmanager

from sqlalchemy import create_engine
from sqlalchemy.pool import StaticPool

from app.store.bus import Bus
from app.store.database import Database, Unavailable
from app.store.schema import metadata
from app.tables.room.clock import Clock


class SimulatedLoop(asyncio.SelectorEventLoop):
    """Instead of waiting, it moves the clock on."""

    def __init__(self):
        self._seconds = 0.0
        loop = self

        class Impatient(selectors.SelectSelector):
            def select(self, timeout=None):
                assert timeout is not None, "everything waits for something else"
                loop._seconds += timeout
                return []

        super().__init__(Impatient())

    def time(self):
        return self._seconds


class SimulatedClock(Clock):
    set_back = 0

    def ticks(self):
        return asyncio.get_running_loop().time() * 1000

    def now(self):
        return 1_800_000_000_000 + round(self.ticks()) - self.set_back


class World:
    def __init__(self, rng):
        self.rng = rng
        self.stormy = False
        self.engine = create_engine("sqlite://", poolclass=StaticPool)
        metadata.create_all(self.engine)
        with self.engine.connect() as connection:
            connection.exec_driver_sql("PRAGMA foreign_keys=ON")
        self.lock = asyncio.Lock()
        self.listeners = {}
        self.mishaps = dict.fromkeys(("failed", "unknown", "late", "lost notice", "crash"), 0)

    def mishap(self, kind, chance):
        happens = self.stormy and self.rng.random() < chance
        self.mishaps[kind] += happens
        return happens

    async def delay(self):
        await asyncio.sleep(self.rng.expovariate(1 / 0.004))

    def deliver(self, sender, topic, table_ids):
        for node_id, heard in self.listeners.items():
            if node_id != sender and not self.mishap("lost notice", 0.15):
                for _ in range(self.rng.choice((1, 1, 1, 2))):
                    delay = self.rng.expovariate(1 / 0.02)
                    asyncio.get_running_loop().call_later(delay, heard, topic, table_ids)


class _Session:
    """The awaitable face of a plain connection."""

    def __init__(self, connection):
        self._connection = connection
        self.notices = []

    def __getattr__(self, name):
        async def call(*arguments):
            return getattr(self._connection, name)(*arguments)

        return call


class SimulatedDatabase(Database):
    """One node's link to the world's database."""

    is_postgres, file = False, None

    def __init__(self, world):
        self._world = world
        self.dead = False

    @asynccontextmanager
    async def transaction(self):
        world = self._world
        await world.delay()
        async with world.lock:
            self._maybe_fail("failed", 0.01)
            with world.engine.begin() as connection:
                session = _Session(connection)
                yield session
                self._maybe_fail("failed", 0.02)
        for notice in session.notices:
            world.deliver(*notice)
        await world.delay()
        self._maybe_fail("unknown", 0.03)

    connection = transaction

    def _maybe_fail(self, kind, chance):
        if self.dead or self._world.mishap(kind, chance):
            raise Unavailable(kind)


class SimulatedBus(Bus):
    def __init__(self, world, node_id):
        self._world, self.node_id, self.shared = world, node_id, True

    async def send(self, transaction, topic, table_ids):
        transaction.notices.append((self.node_id, topic, list(table_ids)))

    async def listen(self, heard, connected):
        self._world.listeners[self.node_id] = heard
        try:
            connected()
            await asyncio.Future()
        finally:
            del self._world.listeners[self.node_id]


def simulated(work):
    with asyncio.Runner(loop_factory=SimulatedLoop) as runner:
        return runner.run(work)
