"""A table's connections on this node, and telling each what it may know."""

import asyncio
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec import Raw

from app.tables.attendance import Attendance
from app.tables.clock import Clock, TableClock
from app.tables.connection import Close, Connection
from app.tables.picture import (
    describe_ask,
    describe_table,
    describe_told,
    fields,
    private_views,
    visible_timers,
)
from app.tables.roster import member_handle
from app.tables.table import Table
from engines.core import Json, Seat, Told, replace

# Spectators beyond this many are served in slices of it, with other work let in between.
_SLICE = 32


class Scene(NamedTuple):
    table: Table
    view: Raw
    attendance: Attendance
    awake_since: int | None
    fault: str | None


class Audience:
    def __init__(self, clock: Clock, table_clock: TableClock) -> None:
        self._clock = clock
        self._table_clock = table_clock
        self._connections: dict[Connection, str] = {}
        """Each with its encoded `me` field."""
        self._scene: Scene | None = None
        self._version = 0
        self._standing = ""
        self._seats: dict[str | None, tuple[Seat, ...]] = {}
        self._untold: list[tuple[int, Told]] = []
        self._bodies: dict[tuple[int, tuple[Seat, ...]], str] = {}
        self._gallery: asyncio.Task[None] | None = None
        self._shown = False
        """Whether there has been a `show` since the gallery's pass began."""

    def __len__(self) -> int:
        return len(self._connections)

    def __iter__(self) -> Iterator[Connection]:
        return iter(self._connections)

    def attendance(self) -> Attendance:
        people = [connection.person for connection in self]
        return Attendance({p.guest: p.name for p in people if p}, people.count(None))

    def add(self, connection: Connection, table_id: str) -> None:
        guest = connection.guest
        self._connections[connection] = fields({"me": guest and member_handle(table_id, guest)})

    def discard(self, connection: Connection) -> None:
        self._connections.pop(connection, None)

    def welcome(self, connection: Connection, scene: Scene, extras: Json) -> None:
        """Sends the first state. Others hear of the newcomer at the next `show`."""
        self._set(scene)
        connection.length = scene.table.length
        self._serve(connection, first=fields(extras))

    def show(self, scene: Scene, told: Sequence[Told] = ()) -> None:
        """Players first. A crowd of spectators may get several steps merged into one message."""
        if not self._connections:
            return
        version, standing = self._version, self._standing
        self._set(scene)
        self._untold += [(scene.table.length, item) for item in told]
        if (seat := scene.table.secret_of) is not None and self._standing is standing:
            # Even a repeat of the last state would tell the others that a choice was made.
            for connection in self:
                is_other = seat not in self._seats.get(connection.guest, ())
                if is_other and connection.version == version:
                    connection.version = self._version
        spectators = []
        for connection in self._connections:
            if connection.guest in self._seats:
                self._serve(connection)
            else:
                spectators.append(connection)
        self._shown = True
        if self._gallery is not None:
            return
        if len(spectators) > _SLICE:
            self._gallery = asyncio.create_task(self._serve_gallery())
            return
        for connection in spectators:
            self._serve(connection)
        self._untold.clear()
        self._bodies.clear()

    async def _serve_gallery(self) -> None:
        try:
            # A newcomer alone starts no new pass, or a crowd's arrival would cost its square.
            while self._shown:
                self._shown = False
                behind = list(self)
                for start in range(0, len(behind), _SLICE):
                    await asyncio.sleep(0)
                    for connection in behind[start : start + _SLICE]:
                        if connection in self._connections:
                            self._serve(connection)
                told_to_all = min((connection.length for connection in self), default=0)
                self._untold = [item for item in self._untold if item[0] > told_to_all]
            self._untold.clear()
        finally:
            self._gallery = None

    def _set(self, scene: Scene) -> None:
        before, self._scene = self._scene, scene
        roster = scene.table.roster
        self._bodies.clear()
        if before and before.table.roster is roster and before[2:] == scene[2:]:
            self._version += before.table is not scene.table
            return
        self._version += 1
        self._standing = fields(
            describe_table(scene.table, scene.attendance) | {"fault": scene.fault}
        )
        self._seats = {guest: tuple(roster.seats_of(guest)) for guest in roster.players()}
        if before and before.table.roster is not roster:
            for connection in self:
                if not roster.admits(connection.guest):
                    connection.close(Close.FORBIDDEN)

    def _serve(self, connection: Connection, first: str | None = None) -> None:
        assert self._scene is not None
        if connection.version == self._version:
            return
        table = self._scene.table
        you = self._seats.get(connection.guest, ())
        # Everyone with the same seats, and as far behind, shares one encoding.
        alike = (connection.length, you)
        if (body := self._bodies.get(alike)) is None:
            body = self._bodies[alike] = self._encode(self._scene, connection.length, you)
        own = self._connections[connection]
        if first:
            own = f"{own},{first}"
        connection.send(f'{{"type":"state",{body},{self._standing},{own}}}')
        connection.length, connection.version = table.length, self._version
        if connection.guest and not self._scene.fault:
            # Every seat's, since a guest who is handed a seat in mid-race has been looking on.
            timed = [ask.id for ask in table.asks if ask.timed]
            connection.stopwatch.show(timed, None if first else self._clock.ticks())

    def _encode(self, scene: Scene, since: int, you: tuple[Seat, ...]) -> str:
        # A game that has broken is asked nothing more.
        table = replace(scene.table, match=None) if scene.fault else scene.table
        asks = table.asks
        if any(ask.host_only for ask in asks) and (leader := scene.attendance.leader(table.roster)):
            asks = [ask for ask in asks if not ask.host_only or ask.seat in self._seats[leader]]
        return fields(
            {
                "seq": table.seq,
                "you": you,
                "view": scene.view,
                "private": private_views(table, you),
                "asks": [describe_ask(ask, own=ask.seat in you) for ask in asks],
                "timers": visible_timers(table, scene.awake_since, self._table_clock.now()),
                "events": [
                    describe_told(told)
                    for length, told in self._untold
                    if length > since and (told.only is None or told.only in you)
                ],
                "result": table.match and table.match.result,
            }
        )
