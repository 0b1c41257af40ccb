"""Keeps each room told who is connected, here and on the other nodes."""

import asyncio
from collections.abc import Iterator, Mapping, Sequence
from typing import NoReturn

import msgspec

from app.store.bus import MAX_TABLES
from app.store.database import Unavailable
from app.store.presence import PresenceRows
from app.tables.model.presence import Presence
from app.tables.room.clock import Clock
from app.tables.room.room import Room

# Arrivals within this time of each other are announced together.
_GATHER_SECONDS = 0.05
# Each announcement goes to a whole table, so a crowded one gathers for longer.
_GATHER_SECONDS_EACH = 0.001
FRESH_MS = 7_000
_FORGOTTEN_MS = 600_000


def in_batches(table_ids: Sequence[str], size: int = MAX_TABLES) -> Iterator[Sequence[str]]:
    return (table_ids[at : at + size] for at in range(0, len(table_ids), size))


class SharedPresence:
    def __init__(self, presence: PresenceRows, rooms: Mapping[str, Room], clock: Clock) -> None:
        self._presence = presence
        self._rooms = rooms
        self._clock = clock
        self._changed: set[str] = set()
        self._news = asyncio.Event()
        self._beat_at = clock.now()
        self.other_nodes: set[str] = set()

    def changed(self, table_id: str) -> None:
        self._changed.add(table_id)
        self._news.set()

    async def publish_forever(self) -> NoReturn:
        while True:
            await self._news.wait()
            rooms = filter(None, map(self._rooms.get, self._changed))
            crowd = max((len(room.broadcast) for room in rooms), default=0)
            await asyncio.sleep(max(_GATHER_SECONDS, crowd * _GATHER_SECONDS_EACH))
            self._news.clear()
            changed, self._changed = sorted(self._changed), set()
            for table_id in changed:
                if room := self._rooms.get(table_id):
                    room.note_presence()
            try:
                for batch in in_batches(changed):
                    await self._presence.publish(
                        {table_id: self._here(table_id) for table_id in batch}
                    )
            except Unavailable:
                self._changed.update(changed)

    async def beat(self, *, alone: bool) -> None:
        """`alone` says that any other node on record is an earlier life of this one."""
        now = self._clock.now()
        beats = await self._presence.beat(now)
        if now - self._beat_at > _FORGOTTEN_MS / 2:
            self._changed.update(self._rooms)
        self._beat_at = now
        if self._changed:
            self._news.set()
        if gone := [node for node, at in beats.items() if alone or now - at > _FORGOTTEN_MS]:
            await self._presence.forget(gone)
        alive = {node for node, at in beats.items() if not alone and abs(now - at) < FRESH_MS}
        if alive != self.other_nodes:
            before, self.other_nodes = self.other_nodes, alive
            try:
                await self.look_up(list(self._rooms))
            except Unavailable:
                self.other_nodes = before
                raise

    async def look_up(self, table_ids: Sequence[str]) -> None:
        for batch in in_batches(table_ids):
            for table_id, bodies in (
                await self._presence.on_nodes(self.other_nodes, batch)
            ).items():
                if room := self._rooms.get(table_id):
                    parts = (msgspec.json.decode(body, type=Presence) for body in bodies)
                    room.note_presence(Presence.together(parts))

    def _here(self, table_id: str) -> str | None:
        room = self._rooms.get(table_id)
        if room is None or not room.broadcast:
            return None
        return msgspec.json.encode(room.broadcast.presence()).decode()
