"""One node on the virtual clock, with no mishaps: for what takes hours to happen."""

import asyncio
import json
from contextlib import asynccontextmanager
from itertools import count
from random import Random

from app.settings import Settings
from app.tables.commands import host_game
from app.tables.model.roster import Person, Roster, Sitter, TableSettings
from app.tables.room.connection import Connection
from engines.registry import GAMES
from tests.simulation.cluster import Cluster, handler
from tests.simulation.world import World, simulated

RED, BLUE = Person("red", "Red"), Person("blue", "Blue")


def in_calm(test):
    """Runs `async def test(calm)` on the virtual clock."""

    async def run(**fixtures):
        calm = Calm()
        try:
            await test(calm, **fixtures)
        finally:
            calm.node.close()
            calm.cluster.world.engine.dispose()

    def wrapper():
        simulated(run())

    wrapper.__name__, wrapper.__doc__ = test.__name__, test.__doc__
    return wrapper


class Calm:
    def __init__(self):
        self.cluster = Cluster(World(Random(1)))
        self.clock = self.cluster.clock
        self.node = self.cluster.new_node(Settings(rate_limits=False, away_seconds=4))
        self._ids = count()

    def restart(self):
        self.node.close()
        self.node = self.cluster.new_node(self.node.settings)

    async def table(self, game="off-road", people=(RED, BLUE), bots=0, options=None, **settings):
        game, settings = GAMES[game], TableSettings(**settings)
        options = host_game.default_options(game, settings) | (options or {})
        seats = (*(Sitter(p.name, p.guest) for p in people), *[Sitter("Bot", bot="easy")] * bots)
        options = game.options.model_validate(options).model_dump(mode="json")
        content = await self.node.content.pin(game, options)
        roster = Roster(RED.guest, seats, options, settings, content)
        table_id = await self.node.open_table(game, roster)
        room = await self.node.room(table_id)
        if not settings.auto_start:
            await room.perform(host_game.start)
        return table_id

    @asynccontextmanager
    async def visit(self, table_id, person, visible=None):
        node = self.node
        connection = Connection(person, node.backlog, visible=visible)
        room = await node.join(table_id, connection, "build")
        page = Page(connection, handler(node, room, connection), self._ids)
        reader = asyncio.create_task(page.read())
        try:
            room.note_presence()
            await asyncio.sleep(0.1)
            yield page
        finally:
            reader.cancel()
            node.part(room, connection)
            room.note_presence()
            await asyncio.sleep(0.1)


class Page:
    def __init__(self, connection, handler, ids):
        self._connection, self._handler, self._ids = connection, handler, ids
        self.frames = []

    async def read(self):
        while True:
            self.frames += map(json.loads, await self._connection.outgoing())

    @property
    def state(self):
        return next(frame for frame in reversed(self.frames) if frame["type"] == "state")

    @property
    def told(self):
        return [event["text"] for frame in self.frames for event in frame.get("events", [])]

    def asks(self, kind):
        return [ask for ask in self.state["asks"] if "key" in ask and ask["kind"] == kind]

    def seconds_left(self, seat):
        return round(
            next(t for t in self.state["timers"] if t.get("seat") == seat)["left_ms"] / 1000
        )

    async def act(self, kind, **like):
        """Takes the first action of that kind of ask that has these fields."""
        ask = self.asks(kind)[0]
        action = next(each for each in ask["actions"] if like.items() <= each.items())
        move = {"seat": ask["seat"], "key": ask["key"], "action": action}
        message = {"type": "act", "id": str(next(self._ids)), **move}
        reply = await self._handler.answer(json.dumps(message).encode())
        assert json.loads(reply)["type"] == "ack", reply
        await asyncio.sleep(0.01)
