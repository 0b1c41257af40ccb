"""Weeks on the virtual clock, with the sweep and the alerts. Idle hours are jumped over."""

import asyncio
import json
from collections import defaultdict
from contextlib import AsyncExitStack

from sqlalchemy import func, insert, select

from app.alerts.push import Answer
from app.alerts.sender import Sender
from app.settings import Settings
from app.store import schema
from app.tables.node.sweep import Sweeper
from tests.simulation.calm import BLUE, RED

MINUTE, HOUR, DAY = 60, 3600, 86_400
_SETTLING_SECONDS = 6


class Days:
    """Use with `async with`. Red and Blue each have a phone, whose alerts gather in `alerts`."""

    def __init__(self, calm):
        self.calm, self.alerts = calm, defaultdict(list)
        settings = Settings(rate_limits=False, away_seconds=4, push_origins="https://push.example")
        calm.node = calm.cluster.new_node(settings)
        self._running = AsyncExitStack()
        with calm.cluster.world.engine.begin() as connection:
            for guest in RED.guest, BLUE.guest:
                device = {"endpoint": f"https://push.example/{guest}", "p256dh": "", "auth": ""}
                device |= {"site": "https://games.example", "language": "en", "created_at": 0}
                connection.execute(insert(schema.guests).values(id=guest, name="", created_at=0))
                connection.execute(insert(schema.tokens).values(hash=guest, guest_id=guest))
                connection.execute(
                    insert(schema.subscriptions).values(id=guest, token_hash=guest, **device)
                )

    async def __aenter__(self):
        await self._running.enter_async_context(Sweeper(self.calm.node).running())
        await self._running.enter_async_context(Sender(self.calm.node, self).running())
        return self

    async def __aexit__(self, *_):
        await self._running.aclose()

    async def post(self, to, push):
        alert = json.loads(push.body) | {"at": self.calm.clock.now() / 1000}
        self.alerts[to.endpoint.rpartition("/")[2]].append(alert)
        return Answer("sent")

    async def close(self):
        pass

    def told(self, person):
        return [alert["body"] for alert in self.alerts[person.guest]]

    async def pass_time(self, seconds):
        """With nobody connected. The server is down whenever nothing is due, and starts afresh."""
        clock = self.calm.clock
        end = clock.now() + seconds * 1000
        while True:
            await asyncio.sleep(_SETTLING_SECONDS)
            if clock.now() >= end:
                return
            if (idle := (min(end, self._next_due()) - clock.now()) / 1000) > MINUTE:
                await self.__aexit__()
                await asyncio.sleep(idle - 1)
                self.calm.restart()
                await self.__aenter__()

    def _next_due(self):
        with self.calm.cluster.world.engine.connect() as connection:
            columns = (schema.tables.c.due_at, schema.outbox.c.send_at)
            dues = [connection.scalar(select(func.min(column))) for column in columns]
        return min(filter(None, dues), default=float("inf"))
