"""A cache of one table that handles one command at a time, and can be dropped at any moment."""

import asyncio
import logging
import weakref
from collections.abc import Callable, Sequence
from typing import TypeAlias, TypeVar

from app.store.database import Unavailable
from app.tables.commands.allowance import check_limits
from app.tables.commands.club_rules import check_club_rules
from app.tables.commands.move import act, id_reused, not_your_seat
from app.tables.model.presence import NOBODY, Presence
from app.tables.model.refusal import Refusal, no_such_table
from app.tables.model.state_message import Scene
from app.tables.model.step import Proposal, Receipt
from app.tables.model.table import Table
from app.tables.model.words import say
from app.tables.room.broadcast import Broadcast
from app.tables.room.chat import Chat
from app.tables.room.connection import Close, Connection
from app.tables.room.departures import Departures
from app.tables.room.log import TableLog
from app.tables.room.scheduler import Scheduler
from app.tables.room.services import Services
from app.tables.room.shared_reading import SharedReading
from engines.core import Action, Seat, Told, replace

logger = logging.getLogger("glovebox.tables")

Answer = TypeVar("Answer")
Command: TypeAlias = Callable[[Table], Proposal | None]
"""Must be safe to run again, as it is if another node writes first. Raises Refusal."""

_FAULT = say("fault")


class Room:
    def __init__(self, services: Services, table_id: str) -> None:
        self.id = table_id
        self._services = services
        self._lock = asyncio.Lock()
        self._log = TableLog(services, table_id)
        self._log_reading, self._chat_reading = SharedReading(), SharedReading()
        self.clock = self._log.clock
        self.broadcast = Broadcast(services.clock, self.clock)
        self.chat = Chat(services, self.broadcast)
        self._departures = Departures(services.settings.away_seconds)
        # Weakly, so that a room is freed as it is dropped and not by a garbage collection.
        self.scheduler = Scheduler(services, weakref.proxy(self))
        self.presence = NOBODY
        self._elsewhere = NOBODY
        """Who is connected through other nodes."""
        self.awake_since: int | None = None
        """When the players last came back; None while the table rests."""
        self.wrote_last = False
        """Whether this node stored the latest step, and so acts first on its deadlines."""
        self.in_doubt = False
        """Whether a step may be stored that this room has not read."""
        self.fault: str | None = None
        self.closed = False
        self.used_at = services.clock.ticks()

    @property
    def table(self) -> Table:
        return self._log.table

    @property
    def length(self) -> int:
        """Of the log; 0 until the table has been read."""
        return self._log.length if self._log.is_read else 0

    @property
    def checkpoints(self) -> Sequence[Table]:
        return self._log.checkpoints

    @property
    def busy(self) -> bool:
        return self._lock.locked()

    @property
    def has_players_elsewhere(self) -> bool:
        return any(map(self._elsewhere.has, self.table.roster.players()))

    def is_looked_at_by(self, guest: str) -> bool:
        return self.is_looked_at_elsewhere(guest) or guest in self.broadcast.presence().looking

    def is_looked_at_elsewhere(self, guest: str) -> bool:
        return guest in self._elsewhere.looking

    async def refresh(self) -> None:
        await self._log_reading.join(self._refresh)

    async def refresh_chat(self) -> None:
        await self._chat_reading.join(self._refresh_chat)

    async def _refresh(self) -> None:
        async with self._lock:
            await self._catch_up()

    async def _refresh_chat(self) -> None:
        lines = await self.chat.read(self.id)
        self.chat.tell(self.table, lines)

    async def perform(self, command: Command) -> int:
        """Returns the table's seq once the command's step, if it has one, is stored."""
        async with self._lock:
            fresh = False  # whether the log has been read since this command came
            while True:
                if self.in_doubt or not self.length:
                    await self._catch_up()
                    fresh = True
                try:
                    if await self._attempt(command, fresh=fresh):
                        return self.table.seq
                except Refusal:
                    # This room may lag behind another node, so it reads before it refuses.
                    if fresh:
                        raise
                self.in_doubt = True

    async def perform_for(
        self, command: Callable[[Table], tuple[Answer, Proposal | None]]
    ) -> Answer:
        """For a command that also has something to answer, such as the seat that it chose."""
        answers: list[Answer] = []

        def remembering(table: Table) -> Proposal | None:
            answer, proposal = command(table)
            answers.append(answer)
            return proposal

        await self.perform(remembering)
        return answers[-1]

    async def delete(self, check: Callable[[Table], None]) -> None:
        """`check` raises Refusal, and is given the very position that is deleted."""
        async with self._lock:
            while True:
                await self._catch_up()
                check(self.table)
                self.in_doubt = True
                if await self._services.store.log.delete(self.id, at_seq=self.length):
                    self.close(Close.NO_TABLE)
                    return

    async def act(
        self,
        connection: Connection,
        receipt: Receipt,
        seat: Seat,
        key: str,
        action: Action,
        reported: float | None,
    ) -> int:
        """Returns the seq of the move's step, which a repeated message has already made."""
        if (guest := connection.guest) is None:
            raise not_your_seat()
        if self.chat.has_id(receipt):
            raise id_reused()
        ticks, arrived = self._services.clock.ticks(), self.clock.now()
        timed = connection.stopwatch.time(key, reported, ticks)

        def command(table: Table) -> Proposal | None:
            if self._log.seq_of(receipt):
                return None
            if self.fault:
                raise Refusal("stopped", self.fault)
            ms = max(0, arrived - table.opened.get(key, arrived)) if timed is None else timed
            return act(table, self.presence, guest, seat, key, action, ms, receipt)

        seq = await self.perform(command)
        self.scheduler.steps_alone = 0
        self._services.background.note_move()
        return self._log.seq_of(receipt) or seq

    async def say(self, connection: Connection, receipt: Receipt, text: str) -> int:
        if connection.person is None:
            raise Refusal("no_guest", say("name-before-chat"))
        await self.refresh()
        self._log.seq_of(receipt)  # refuses the id of a move
        seq = await self.chat.repeated(self.id, receipt) or await self.chat.say(
            self.table, connection.person, text, receipt, self.clock.now()
        )
        await self.refresh_chat()
        return seq

    def admit(self, connection: Connection, build: str) -> None:
        self.broadcast.add(connection, self.id)
        self._update_presence()
        try:
            self.broadcast.welcome(connection, self._scene(), self._log.sentences, build)
        except Exception:
            self.break_down()
        self.chat.recap(self.table, connection)

    def note_presence(self, elsewhere: Presence | None = None) -> None:
        """Tells everyone who is here now, if that has changed."""
        self._elsewhere = self._elsewhere if elsewhere is None else elsewhere
        if self.length and not self.closed:
            self._update_presence()
            self._announce()

    def break_down(self) -> None:
        """Call while handling an engine's exception."""
        where = {"table": self.id[:6], "seq": self.length}
        logger.exception("A fault stopped a table", extra=where)
        if self.fault is None and self.length:
            self.fault = _FAULT
            self._announce()

    def close(self, code: Close) -> None:
        self.closed = True
        self.scheduler.stop()
        self._departures.forget(self._departures.recent)
        for connection in self.broadcast:
            connection.close(code)

    async def _attempt(self, command: Command, *, fresh: bool) -> bool:
        """False if the log must be read and the command run again."""
        status = self.table.roster.status
        try:
            if (proposal := command(self.table)) is None:
                return fresh
            check_club_rules(self.table, proposal)
            check_limits(self.table, proposal, self._services.settings)
            self.in_doubt = True
            told = await self._log.write(proposal, self.presence)
        except (Refusal, Unavailable):
            raise
        except Exception:
            self.break_down()
            raise Refusal("stopped", _FAULT) from None
        if told is None:
            return False
        self.in_doubt, self.wrote_last = False, True
        self._stepped(told, status)
        return True

    async def _catch_up(self) -> None:
        first = not self.length
        status = "" if first else self.table.roster.status
        self.in_doubt = True
        try:
            async for told in self._log.read():
                self.wrote_last = False
                self._stepped(told, status)
                status = self.table.roster.status
        except Refusal:
            self.close(Close.NO_TABLE)
            raise no_such_table() from None
        except Unavailable:
            raise
        except Exception:
            self.break_down()
            raise Refusal("stopped", _FAULT) from None
        self.in_doubt = False
        if first:
            self.wrote_last = True
            if self.table.roster.status == "playing":
                self._departures.note(self.table.roster.players(), self.note_presence)
            self.note_presence()

    def _stepped(self, told: Sequence[Told], status_before: str) -> None:
        self._announce(told)
        if self.table.roster.status == "finished" != status_before:
            self.chat.release(self.table)

    def _update_presence(self) -> None:
        here = Presence.together((self.broadcast.presence(), self._elsewhere))
        gone = filter(self.presence.has, set(self.table.roster.players()) - here.names.keys())
        self._departures.note(gone, self.note_presence)
        self._departures.forget(here.names)
        # Who is looking is no news to the others.
        presence = replace(here, just_left=self._departures.recent, looking=frozenset())
        if presence != self.presence:
            self.presence = presence

    def _announce(self, told: Sequence[Told] = ()) -> None:
        try:
            self.broadcast.show(self._scene(), told)
            self.scheduler.replan()
        except Exception:
            self.break_down()

    def _scene(self) -> Scene:
        roster = self.table.roster
        if self.presence.lets_rest(self.table):
            if self.awake_since is not None:
                self.scheduler.stop_clocks(self.awake_since)
            self.awake_since = None
        elif roster.settings.slow:
            self.awake_since = 0
        elif self.awake_since is None:
            self.awake_since = self.clock.now() if roster.players() else 0
        return Scene(self.table, self._log.view, self.presence, self.awake_since, self.fault)
