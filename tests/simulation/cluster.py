"""Real nodes in a simulated world, and players who reconnect and resend as browsers do."""

import asyncio
import json
from contextlib import suppress
from itertools import count

from app.settings import Settings
from app.store import Store
from app.store.database import Unavailable
from app.tables.node.node import Node
from app.tables.node.sweep import Sweeper
from app.tables.room.connection import Close, Connection
from app.web.messages import MessageHandler
from app.web.middleware.limits import Limits
from engines.registry import GAMES
from tests.simulation.world import SimulatedBus, SimulatedClock, SimulatedDatabase
from tests.support.witness import Witness

SETTINGS = Settings(rate_limits=False, idle_room_seconds=2, host_away_seconds=3, away_seconds=2)


def handler(node, room, connection):
    return MessageHandler(node, room, connection, Limits(node.settings, node.clock), "address")


class InlineWorkers:
    def __init__(self, world):
        self._world = world

    async def run(self, job, argument, rank=0):
        await self._world.delay()
        return job(argument)

    def close(self):
        pass


class Cluster:
    def __init__(self, world):
        self.world = world
        self.nodes = []
        self.clock = SimulatedClock()
        self._names = (f"node-{number}" for number in count())

    def new_node(self, settings=SETTINGS):
        name = next(self._names)
        store = Store(SimulatedDatabase(self.world), name, SimulatedBus(self.world, name))
        workers, random_bytes = InlineWorkers(self.world), self.world.rng.randbytes
        node = Node(settings, GAMES, store, self.clock, workers, random_bytes)
        append = store.log.append

        async def append_perhaps_late(entry):
            if not self.world.mishap("late", 0.02):
                return await append(entry)
            # The link breaks, and the commit lands after the node has given up on it.
            asyncio.get_running_loop().call_later(
                self.world.rng.random(),
                lambda: append(entry).add_done_callback(lambda f: f.exception()),
            )
            raise Unavailable("late")

        store.log.append = append_perhaps_late
        return node

    async def keep_a_node_up(self):
        world = self.world
        while True:
            node = self.new_node()
            with suppress(Unavailable):
                async with Sweeper(node).running():
                    self.nodes.append(node)
                    while not world.mishap("crash", 0.05):
                        await asyncio.sleep(0.3)
                    self.nodes.remove(node)
                    node.store.database.dead = True
            await asyncio.sleep(world.rng.uniform(0, 3))


class Player(Witness):
    def __init__(self, cluster, table_id, person):
        super().__init__(person.name, cluster.world.rng)
        self._cluster, self._table_id, self._person = cluster, table_id, person

    async def play(self):
        while not self.finished:
            await asyncio.sleep(self._rng.uniform(0, 0.3))
            if self._cluster.nodes:
                node = self._rng.choice(self._cluster.nodes)
                connection = Connection(self._person, node.backlog)
                if room := await node.join(self._table_id, connection, "build"):
                    await self._converse(connection, handler(node, room, connection))
                    node.part(room, connection)

    async def _converse(self, connection, handler):
        while not connection.closed.done():
            with suppress(TimeoutError):
                for frame in await asyncio.wait_for(connection.outgoing(), 0.25):
                    self.hear(json.loads(frame))
            if not self.state or self.finished:
                return
            if message := self.message():
                data, copies = json.dumps(message).encode(), self._rng.choice((1, 1, 1, 2))
                for reply in await asyncio.gather(*(handler.answer(data) for _ in range(copies))):
                    connection.send(reply)
            if self._cluster.world.stormy and self._rng.random() < 0.02:
                connection.close(Close.SILENT)
