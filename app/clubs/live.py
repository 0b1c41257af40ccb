"""Keeps clubs' open pages up to date, by looking at the database twice a second.

So tables need know nothing of clubs, and a change on any node is seen alike. One reading serves
all who have a page open, and clubs that have not changed cost two small queries between them.
"""

import asyncio
import logging
from collections import Counter
from collections.abc import Iterator
from contextlib import AbstractAsyncContextManager, contextmanager, suppress

from app.clubs.door import Door
from app.clubs.overview import Overview, read_overview
from app.clubs.standings import Standings
from app.store.clubs import clubs, members, tables
from app.store.database import Unavailable
from app.tables.model.refusal import Refusal
from app.tables.node.meanwhile import meanwhile
from app.tables.node.node import Node
from app.tables.node.shared_presence import in_batches
from app.tables.room.shared_reading import SharedReading

logger = logging.getLogger("glovebox.clubs")

_PULSE_SECONDS = 0.5
_KEPT_MS = 2_000
# People come and go without changing anything that the pulse looks at.
_STALE_MS = 4_000
_HERE_MS, _RENEWED_MS = 20_000, 8_000


class Watch:
    """One page that people have open on this node."""

    def __init__(self, node: Node, club_id: str, tournament_id: str | None) -> None:
        self._node, self.club_id, self._tournament_id = node, club_id, tournament_id
        self._reading = SharedReading()
        self.overview: Overview | None = None
        self.changed: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self.guests = Counter[str | None]()
        self.stamp: object = None
        self.read_at = self.used_at = node.clock.ticks()

    async def refresh(self) -> None:
        await self._reading.join(self._read)

    async def _read(self) -> None:
        try:
            overview = await read_overview(
                self._node, self.club_id, self._tournament_id, self.overview
            )
        except Refusal:
            self._show(None)
            raise
        self.read_at = self._node.clock.ticks()
        self._show(overview)

    def _show(self, overview: Overview | None) -> None:
        self.overview = overview
        self.changed.set_result(None)
        self.changed = asyncio.get_running_loop().create_future()


class Clubs:
    """What a node keeps in memory about clubs."""

    def __init__(self, node: Node) -> None:
        self._node = node
        self._watches: dict[tuple[str, str | None], Watch] = {}
        self.door = Door(node)
        self.standings = Standings(node)

    @contextmanager
    def watching(self, club_id: str, tournament: str | None, guest: str | None) -> Iterator[Watch]:
        if (watch := self._watches.get((club_id, tournament))) is None:
            watch = self._watches[club_id, tournament] = Watch(self._node, club_id, tournament)
        watch.guests[guest] += 1
        try:
            yield watch
        finally:
            watch.guests -= Counter([guest])
            watch.used_at = self._node.clock.ticks()

    def running(self) -> AbstractAsyncContextManager[None]:
        return meanwhile(self._pulse_forever())

    async def _pulse_forever(self) -> None:
        while True:
            await asyncio.sleep(_PULSE_SECONDS)
            try:
                with suppress(Unavailable):  # the sweep reports it
                    await self._pulse()
            except Exception:
                logger.exception("Clubs' pages could not be brought up to date")

    async def _pulse(self) -> None:
        clock = self._node.clock
        self._watches = {
            key: watch
            for key, watch in self._watches.items()
            if watch.guests or watch.used_at > clock.ticks() - _KEPT_MS
        }
        watches, entered = list(self._watches.values()), self.door.open_clubs()
        versions, activity = dict[str, int](), dict[str, int]()
        for batch in in_batches(list({*entered, *(watch.club_id for watch in watches)})):
            async with self._node.store.database.connection() as connection:
                versions |= await clubs.versions(connection, batch)
                activity |= await tables.activity(connection, batch) if watches else {}
        await self.door.notice(entered, versions)
        for watch in watches:
            began, stamp = clock.ticks(), (versions.get(watch.club_id), activity.get(watch.club_id))
            has_arrivals = await self._note_who_is_here(watch)
            if has_arrivals or stamp != watch.stamp or watch.read_at < began - _STALE_MS:
                with suppress(Refusal):  # it has been deleted, and its watchers have been told
                    await watch.refresh()
                watch.stamp = stamp
                await self._node.services.background.rest(began)

    async def _note_who_is_here(self, watch: Watch) -> bool:
        now = self._node.clock.now()
        due = {
            member.guest_id
            for member in (watch.overview.members if watch.overview else ())
            if member.guest_id and watch.guests[member.guest_id]
            if member.here_until < now + _RENEWED_MS
        }
        if due:
            async with self._node.store.database.transaction() as transaction:
                await members.note_here(transaction, watch.club_id, due, now + _HERE_MS)
        return bool(due)
