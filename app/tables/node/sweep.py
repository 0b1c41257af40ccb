"""What a node does in the background, so that no lost notice or dead node can hang a table."""

import asyncio
import logging
from collections import deque
from collections.abc import AsyncIterator, Awaitable, Coroutine
from contextlib import asynccontextmanager, suppress
from itertools import count
from math import ceil
from typing import Any

from msgspec.json import encode

from app.store.bus import Topic
from app.store.database import Unavailable
from app.tables.model.refusal import Refusal
from app.tables.node.node import Node
from app.tables.node.old_results import fill_in_results
from app.tables.node.shared_presence import in_batches
from app.tables.room.connection import Close
from app.tables.room.room import Room

logger = logging.getLogger("glovebox.sweep")

_SWEEP_SECONDS = 1
_OLD_RESULTS_SECONDS = 600  # a backup may be restored under a running server
_OVERDUE_MS = 1_000
_OVERDUE_AT_ONCE = 200
_MOST_SET_ASIDE = 900
# With other nodes about, rooms are checked against the head rows every few sweeps; alone, rarely.
_CHECK_EVERY, _CHECK_ALONE_EVERY = 3, 30
# Every table waits while a batch of rows is read, or all the rooms are looked over.
_CHECKED_AT_ONCE = 75
_LOOKS_AN_IDLE_SPELL = 4


class Sweeper:
    def __init__(self, node: Node) -> None:
        self._node = node
        self._tasks: set[asyncio.Task[Any]] = set()
        self._check_now = False
        self._set_aside: deque[str] = deque(maxlen=_MOST_SET_ASIDE)
        """Overdue tables that cannot be read. Only a visitor or a restart tries them again."""
        self.available = True

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        node = self._node
        await self._beat()
        self._start(node.store.bus.listen(self._heard, self._suspect_lost_notices))
        self._start(node.shared_presence.publish_forever())
        self._start(self._sweep_forever())
        self._start(self._fill_in_results())
        try:
            yield
        finally:
            node.close()
            for task in self._tasks:
                task.cancel()
            await asyncio.gather(*self._tasks, return_exceptions=True)
            with suppress(Unavailable, TimeoutError):
                await asyncio.wait_for(node.looks.finish(), 2)
                await asyncio.wait_for(node.store.presence.withdraw(), 2)

    def _heard(self, topic: Topic, table_ids: list[str]) -> None:
        if topic == "signed_out":
            self._node.disconnect(guest=table_ids[0])
            return
        rooms = [room for table_id in table_ids if (room := self._node.rooms.get(table_id))]
        if topic == "presence":
            self._start(self._quietly(self._look_up([room.id for room in rooms])))
            return
        for room in rooms:
            if topic == "steps":
                self._start(self._quietly(room.refresh()))
            elif room.length:
                self._start(self._quietly(room.refresh_chat()))

    async def _look_up(self, table_ids: list[str]) -> None:
        if not self._node.shared_presence.other_nodes:
            await self._beat()
        await self._node.shared_presence.look_up(table_ids)

    def _suspect_lost_notices(self) -> None:
        self._check_now = True

    async def _fill_in_results(self) -> None:
        while True:
            with suppress(Unavailable):
                await fill_in_results(self._node.services)
            await asyncio.sleep(_OLD_RESULTS_SECONDS)

    async def _sweep_forever(self) -> None:
        idle_sweeps = self._node.settings.idle_room_seconds / _SWEEP_SECONDS
        for number in count(1):
            await asyncio.sleep(_SWEEP_SECONDS)
            if number % ceil(idle_sweeps / _LOOKS_AN_IDLE_SPELL) == 0:
                self._drop_idle_rooms()
            try:
                await self._sweep(number)
            except Unavailable as problem:
                self._check_now = True
                self._set_available(False, str(problem))
            except Exception:
                logger.exception("The sweep failed")

    async def _sweep(self, number: int) -> None:
        node = self._node
        await self._beat()
        self._set_available(True)
        overdue = await node.store.heads.overdue(
            node.clock.now() - _OVERDUE_MS, _OVERDUE_AT_ONCE, list(node.games), self._set_aside
        )
        for table_id in overdue:
            if table_id not in node.rooms:
                self._start(self._quietly(self._wake(table_id)))
        every = _CHECK_EVERY if node.shared_presence.other_nodes else _CHECK_ALONE_EVERY
        if self._check_now or number % every == 0:
            self._check_now = False
            await self._check_rooms()
        for room in node.rooms.values():
            if room.in_doubt and not room.busy and not room.fault:
                self._check_now = True  # its commit may yet land after this reading
                self._start(self._quietly(room.refresh()))

    async def _wake(self, table_id: str) -> None:
        try:
            await self._node.room(table_id)
        except Refusal as refusal:
            if refusal.code == "stopped":
                self._set_aside.append(table_id)

    async def _check_rooms(self) -> None:
        node = self._node
        table_ids = [room.id for room in node.rooms.values() if room.length]
        for batch in in_batches(table_ids, _CHECKED_AT_ONCE):
            progress = await node.store.heads.progress(batch)
            for room in filter(None, map(node.rooms.get, batch)):
                stored = progress.get(room.id)
                if stored is None or (stored.seq > room.length and not room.fault):
                    self._start(self._quietly(room.refresh()))
                if stored and room.broadcast and stored.chat_count > room.chat.count:
                    self._start(self._quietly(room.refresh_chat()))
            if node.shared_presence.other_nodes:
                await node.shared_presence.look_up(batch)

    def _drop_idle_rooms(self) -> None:
        node = self._node
        ticks, patience = node.clock.ticks(), node.settings.idle_room_seconds * 1000

        def is_idle(room: Room) -> bool:
            next_at = room.scheduler.next_at
            return (
                not room.broadcast
                and not room.busy
                and (next_at is None or next_at > room.clock.now() + patience)
            )

        unused = [room for room in node.rooms.values() if room.used_at < ticks - patience]
        for room in filter(is_idle, unused):
            node.drop(room, Close.RESTARTING)

    async def _beat(self) -> None:
        await self._node.shared_presence.beat(alone=not self._node.store.bus.shared)

    def _set_available(self, available: bool, cause: str = "") -> None:
        if available == self.available:
            return
        self.available = available
        logger.warning("The database is back" if available else f"The database is away: {cause}")
        frame = encode({"type": "service", "available": available})
        for room in self._node.rooms.values():
            for connection in room.broadcast:
                connection.send(frame)

    async def _quietly(self, work: Awaitable[object]) -> None:
        try:
            await work
        except Unavailable:
            self._check_now = True
        except Refusal:
            pass  # the table is gone or stopped, and its room has told everyone

    def _start(self, work: Coroutine[Any, Any, object]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
