"""One server process: its rooms, and letting connections into them."""

import re
import secrets
from collections.abc import Callable, Mapping
from contextlib import suppress

from app.settings import Settings
from app.store import Store
from app.store.database import Unavailable
from app.tables.model.head import new_table
from app.tables.model.refusal import Refusal, no_such_table
from app.tables.model.roster import Roster
from app.tables.model.step import Opening
from app.tables.node.looks import Looks
from app.tables.node.shared_presence import SharedPresence
from app.tables.room.clock import Clock
from app.tables.room.connection import Backlog, Close, Connection
from app.tables.room.content import ContentCache
from app.tables.room.priority import Background
from app.tables.room.room import Room
from app.tables.room.services import Services
from app.tables.room.workers import Workers
from engines.core import AnyGame

_TABLE_ID = re.compile("[a-z0-9]{20}")
_ID_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"


def table_id_from(entropy: bytes) -> str:
    """About 99 bits, in letters that are hard to misread and that no chat app trims."""
    number = int.from_bytes(entropy)
    base = len(_ID_LETTERS)
    return "".join(_ID_LETTERS[number // base**place % base] for place in range(20))


class Node:
    def __init__(
        self,
        settings: Settings,
        games: Mapping[str, AnyGame],
        store: Store,
        clock: Clock | None = None,
        workers: Workers | None = None,
        random_bytes: Callable[[int], bytes] = secrets.token_bytes,
    ) -> None:
        self.settings, self.games, self.store = settings, games, store
        self.clock = clock or Clock()
        self.content = ContentCache(store.contents, self.clock)
        self.services = Services(
            settings,
            games,
            store,
            self.clock,
            self.content,
            workers or Workers(settings.bot_workers, settings.max_bot_seconds),
            Background(self.clock),
        )
        self.backlog = Backlog(settings)
        self.looks = Looks(self.services)
        self._random_bytes = random_bytes
        self.rooms: dict[str, Room] = {}
        self.shared_presence = SharedPresence(store.presence, self.rooms, self.clock)

    def opening(self, roster: Roster) -> Opening:
        """The id is random, so it is never used twice and nothing published leads to it."""
        return Opening(table_id_from(self._random_bytes(32)), self._random_bytes(32), roster)

    async def open_table(self, game: AnyGame, roster: Roster) -> str:
        opening = self.opening(roster)
        await self.store.log.create(*new_table(game, opening, self.clock.now()))
        return opening.id

    async def room(self, table_id: str) -> Room:
        """The table's room, having read all that is stored."""
        if not _TABLE_ID.fullmatch(table_id):
            raise no_such_table()
        room = self.rooms.get(table_id)
        if room is None or room.closed:
            room = self.rooms[table_id] = Room(self.services, table_id)
        room.used_at = self.clock.ticks()
        try:
            if not room.length:
                await self.shared_presence.look_up([table_id])
            await room.refresh()
        except (Refusal, Unavailable):
            if room.closed or not room.length:
                self.drop(room, Close.NO_TABLE if room.closed else Close.RESTARTING)
            raise
        if room.closed:
            raise Unavailable("The table's room was dropped while it was being read.")
        return room

    async def join(self, table_id: str, connection: Connection, build: str) -> Room | None:
        """Sends the first state, or closes the connection and returns None."""
        try:
            room = await self.room(table_id)
            await room.refresh_chat()
            last_look = await self.looks.begin(room, connection)
        except Unavailable:
            connection.close(Close.RESTARTING)
            return None
        except Refusal as refusal:
            connection.close(Close.NO_TABLE if refusal.status == 404 else Close.RESTARTING)
            return None
        roster = room.table.roster
        crowded = len(room.broadcast) >= self.settings.max_table_connections
        if room.closed:
            connection.close(Close.RESTARTING)
        elif not roster.admits(connection.guest):
            connection.close(Close.FORBIDDEN)
        elif crowded and not self._has_a_place_kept(room, connection):
            connection.close(Close.FULL)
        else:
            room.admit(connection, build)
            self.shared_presence.changed(table_id)
            if last_look and connection.visible:
                with suppress(Unavailable, Refusal):  # the log is still there to read
                    await self.looks.recap(room, connection, last_look, connection.length)
            return room
        return None

    def part(self, room: Room, connection: Connection) -> None:
        room.broadcast.discard(connection)
        self.looks.end(room, connection)
        room.used_at = self.clock.ticks()
        self.shared_presence.changed(room.id)

    def disconnect(self, guest: str) -> None:
        """Their pages come back by themselves, if their token still works."""
        for room in self.rooms.values():
            for connection in room.broadcast:
                if connection.guest == guest:
                    connection.close(Close.RESTARTING)

    async def disconnect_everywhere(self, guest: str) -> None:
        self.disconnect(guest)
        async with self.store.database.transaction() as transaction:
            await self.store.bus.send(transaction, "signed_out", [guest])

    async def take_down(self, table_id: str) -> None:
        """For the operator. The table is not read, so one that a fault has stopped can go too."""
        await self.store.log.take_down(table_id)
        if room := self.rooms.get(table_id):
            self.drop(room, Close.NO_TABLE)

    def drop(self, room: Room, code: Close) -> None:
        room.close(code)
        if self.rooms.get(room.id) is room:
            del self.rooms[room.id]

    def close(self) -> None:
        for room in list(self.rooms.values()):
            self.drop(room, Close.RESTARTING)
        self.services.workers.close()

    @staticmethod
    def _has_a_place_kept(room: Room, connection: Connection) -> bool:
        """A crowd cannot keep a player out, even while their old socket lingers."""
        theirs = sum(other.guest == connection.guest for other in room.broadcast)
        return connection.guest in room.table.roster.insiders() and theirs < 2
