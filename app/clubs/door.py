"""Holds a club's tables to its rules: a lock keeps others out, and chat that is off stays off."""

from collections import defaultdict
from collections.abc import Collection
from contextlib import suppress
from functools import partial

from app.clubs.access import visit_by_id
from app.store.clubs import clubs, members
from app.tables.commands.club_rules import follow_club_chat
from app.tables.model.refusal import Refusal
from app.tables.node.node import Node
from app.tables.room.connection import Close
from app.tables.room.room import Room


class Door:
    def __init__(self, node: Node) -> None:
        self._node = node
        self._entered: defaultdict[str, set[str]] = defaultdict(set)
        """By club: the tables that people may have open on this node."""
        self._versions: dict[str, int] = {}

    async def club_of(self, table_id: str) -> str | None:
        """A table's club never changes, so a room that is open need not be read again."""
        if not ((room := self._node.rooms.get(table_id)) and room.length):
            with suppress(Refusal):  # the route will say so, in its own turn
                await self._node.room(table_id)
            room = self._node.rooms.get(table_id)
        return room.table.roster.club if room and room.length else None

    async def admit(self, club_id: str, table_id: str, guest: str | None) -> None:
        """Raises Refusal."""
        club = (await visit_by_id(self._node.store.database, club_id, guest)).as_reader().club
        self._entered[club_id].add(table_id)
        self._versions.pop(club_id, None)  # a lock may have come while they were on their way in
        if room := self._node.rooms.get(table_id):
            await _follow_chat(room, club.chat)

    def open_clubs(self) -> list[str]:
        for club_id, table_ids in list(self._entered.items()):
            table_ids &= {table_id for table_id in table_ids if table_id in self._node.rooms}
            if not table_ids:
                del self._entered[club_id]
                self._versions.pop(club_id, None)
        return list(self._entered)

    async def notice(self, club_ids: Collection[str], versions: dict[str, int]) -> None:
        """For changes that were made on another node."""
        for club_id in club_ids:
            if (version := versions.get(club_id, -1)) != self._versions.get(club_id):
                await self.enforce(club_id)
                self._versions[club_id] = version

    async def enforce(self, club_id: str) -> None:
        """Applies the club's rules to those who are already inside."""
        async with self._node.store.database.connection() as reading:
            club, insiders = await clubs.by_id(reading, club_id), set[str]()
            if club and club.locked:
                insiders = {
                    m.guest_id for m in await members.of_club(reading, club_id) if m.guest_id
                }
                insiders |= await clubs.organisers_of(reading, club_id)
        rooms = map(self._node.rooms.get, list(self._entered.get(club_id, ())))
        for room in filter(None, rooms):
            if club is None:
                self._node.drop(room, Close.NO_TABLE)
                continue
            for connection in room.broadcast:
                if club.locked and connection.guest not in insiders:
                    connection.close(Close.FORBIDDEN)
            await _follow_chat(room, club.chat)


async def _follow_chat(room: Room, allowed: bool) -> None:
    if room.length and room.table.roster.muted == allowed:
        with suppress(Refusal):  # the table has gone, or a fault has stopped it
            await room.perform(partial(follow_club_chat, allowed=allowed))
