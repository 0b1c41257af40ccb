"""A table's chat. During play, what spectators say is kept from the players."""

import msgspec

from app.tables.commands.move import id_reused
from app.tables.model.refusal import Refusal, no_such_table, past_limit
from app.tables.model.roster import Person, member_handle
from app.tables.model.step import Receipt
from app.tables.model.table import Table
from app.tables.model.words import say
from app.tables.room.broadcast import Broadcast
from app.tables.room.connection import Connection
from app.tables.room.services import Services

_LINES_KEPT = 100


class Line(msgspec.Struct, frozen=True):
    at: int
    seq: int
    receipt: Receipt
    member: str
    name: str
    text: str
    spectator: bool
    """Said from outside the seats during play."""


class Chat:
    def __init__(self, services: Services, broadcast: Broadcast) -> None:
        self._log = services.store.chat
        self._most = services.settings.max_table_chat
        self._broadcast = broadcast
        self._lines: list[tuple[int, Line]] = []
        self.count = 0

    async def repeated(self, table_id: str, receipt: Receipt) -> int | None:
        """The seq that this message was acknowledged with, if it has been said before."""
        body = await self._log.find(table_id, receipt.id)
        return None if body is None else _seq_for(receipt, body)

    async def say(self, table: Table, person: Person, text: str, receipt: Receipt, now: int) -> int:
        roster = table.roster
        if not roster.settings.chat:
            raise Refusal("chat_off", say("chat-off"))
        if self.count >= self._most:
            raise past_limit(say("limit-chat", most=self._most), "max_table_chat")
        # Nobody can tell which of those who share a device is typing.
        own = [table.names[s] for s, sitter in roster.sitters() if sitter.guest == person.guest]
        spectator = roster.status == "playing" and not roster.seats_of(person.guest)
        member = member_handle(table.id, person.guest)
        line = Line(
            now,
            table.seq,
            receipt,
            member,
            str(say("names", names=own or [person.name])),
            text,
            spectator,
        )
        stored = await self._log.add(table.id, receipt.id, msgspec.json.encode(line).decode())
        if stored is None:
            raise no_such_table()
        return _seq_for(receipt, stored)

    def has_id(self, receipt: Receipt) -> bool:
        return any(line.receipt.id == receipt.id for _, line in self._lines)

    async def read(self, table_id: str) -> list[tuple[int, Line]]:
        """Returns the lines that are new. Read one at a time, and tell them at once."""
        rows = await self._log.latest(table_id, self.count, _LINES_KEPT)
        news = [(n, msgspec.json.decode(body, type=Line)) for n, body in rows]
        self._lines = [*self._lines, *news][-_LINES_KEPT:]
        self.count = news[-1][0] if news else self.count
        return news

    def tell(self, table: Table, lines: list[tuple[int, Line]]) -> None:
        players = table.roster.players()
        for n, line in _audible(table, lines):
            frame, withheld = _frame(n, line), _is_withheld(table, line)
            for connection in self._broadcast:
                if not (withheld and connection.guest in players):
                    connection.send(frame)

    def recap(self, table: Table, connection: Connection) -> None:
        plays = connection.guest in table.roster.players()
        for n, line in _audible(table, self._lines):
            if not (plays and _is_withheld(table, line)):
                connection.send(_frame(n, line))

    def release(self, table: Table) -> None:
        """The game is over: the players may hear what the spectators said."""
        frames = [_frame(n, line) for n, line in _audible(table, self._lines) if line.spectator]
        players = table.roster.players()
        for connection in self._broadcast:
            if connection.guest in players:
                for frame in frames:
                    connection.send(frame)


def _audible(table: Table, lines: list[tuple[int, Line]]) -> list[tuple[int, Line]]:
    """Chat that is off goes to nobody, and nor does what a removed person said."""
    if not table.roster.settings.chat:
        return []
    removed = {member_handle(table.id, guest) for guest in table.roster.removed}
    return [(n, line) for n, line in lines if line.member not in removed]


def _is_withheld(table: Table, line: Line) -> bool:
    return line.spectator and table.roster.status != "finished"


def _seq_for(receipt: Receipt, body: str) -> int:
    line = msgspec.json.decode(body, type=Line)
    if line.receipt != receipt:
        raise id_reused()
    return line.seq


def _frame(n: int, line: Line) -> bytes:
    said = {
        "member": line.member,
        "name": line.name,
        "text": line.text,
        "spectator": line.spectator,
    }
    return msgspec.json.encode({"type": "chat", "n": n, **said})
