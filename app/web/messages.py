"""What a client may send, by socket or by POST, and the answer to each."""

import asyncio
from typing import Annotated, Any, TypeAlias

import msgspec
from msgspec import Meta, Struct

from app.store.database import Unavailable
from app.tables.model.refusal import Refusal, database_away, past_limit
from app.tables.model.step import Receipt
from app.tables.model.words import say
from app.tables.node.node import Node
from app.tables.room.connection import Connection
from app.tables.room.room import Room
from app.web.middleware.limits import Limits
from app.web.middleware.rates import Bucket
from app.web.parsing import checked_text, parse_json
from engines.core import Action
from engines.core.messages import translated

# Refusing waits for nothing else, so without this one burst would have the node to itself.
_REFUSAL_PAUSE_SECONDS = 0.001

MessageId: TypeAlias = Annotated[str, Meta(min_length=1, max_length=64)]


class Act(Struct, tag="act"):
    id: MessageId
    seat: int
    key: str
    action: Action
    reaction_ms: Annotated[float, Meta(ge=0, le=600_000)] | None = None


class Chat(Struct, tag="chat"):
    id: MessageId
    text: str


class Pong(Struct, tag="pong"):
    n: int


class _Identified(Struct):
    id: MessageId | None = None


MESSAGE: Any = Act | Chat | Pong


class MessageHandler:
    """Answers one connection's messages."""

    __slots__ = ("_address", "_bucket", "_connection", "_limits", "_node", "_room")

    def __init__(
        self, node: Node, room: Room, connection: Connection, limits: Limits, address: str
    ) -> None:
        self._node, self._room, self._connection = node, room, connection
        self._limits, self._address = limits, address
        settings = node.settings
        self._bucket = Bucket(
            settings.messages_per_second, settings.message_burst, node.clock.ticks()
        )

    async def answer(self, data: bytes) -> bytes | None:
        """The frame to send back, if there is one."""
        try:
            message = self._parse(data)
            if isinstance(message, Pong):
                self._connection.stopwatch.pong(message.n, self._node.clock.ticks())
                return None
            reply = {"type": "ack", "id": message.id, "seq": await self._store(message)}
        except Refusal as refusal:
            await asyncio.sleep(_REFUSAL_PAUSE_SECONDS)
            reply = _error(data, refusal, self._connection.language)
        except Unavailable:
            reply = _error(data, database_away(), self._connection.language)
        return msgspec.json.encode(reply)

    def _parse(self, data: bytes) -> Act | Chat | Pong:
        settings = self._node.settings
        if settings.rate_limits and not self._bucket.take(self._node.clock.ticks()):
            raise past_limit(
                say("rate-messages-per-second", most=settings.messages_per_second),
                "messages_per_second",
                "rate_limited",
            )
        message: Act | Chat | Pong = parse_json(data, MESSAGE, settings)
        return message

    async def _store(self, message: Act | Chat) -> int:
        connection = self._connection
        self._limits.messages.spend(self._address)
        receipt = Receipt.of(connection.guest or "", message.id, message)
        if isinstance(message, Act):
            return await self._room.act(
                connection, receipt, message.seat, message.key, message.action, message.reaction_ms
            )
        text = checked_text(message.text, "message", self._node.settings.max_chat_length)
        await self._limits.chat.spend_evenly(f"{self._address} {self._room.id}")
        return await self._room.say(connection, receipt, text)


def _error(data: bytes, refusal: Refusal, language: str) -> dict[str, Any]:
    try:
        message_id = msgspec.json.decode(data, type=_Identified).id
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError):
        message_id = None
    code = "bad_message" if refusal.status in (400, 422) else refusal.code
    message = translated(refusal.message, language)
    return {"type": "error", "id": message_id, "code": code, "message": message}
