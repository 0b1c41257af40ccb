"""One browser's or program's place at a table, and the frames that wait to go to it."""

import asyncio
from collections.abc import Callable
from enum import IntEnum

from app.settings import Settings
from app.tables.model.roster import Person
from app.tables.room.reaction import Stopwatch
from engines.core.messages import ENGLISH


class Close(IntEnum):
    RESTARTING = 1012
    TOO_SLOW = 1013
    FORBIDDEN = 4403
    NO_TABLE = 4404
    SILENT = 4408
    FULL = 4429


class Backlog:
    """The bytes that wait to be sent on all of a node's connections."""

    __slots__ = ("most", "most_each", "size")

    def __init__(self, settings: Settings) -> None:
        self.size = 0
        self.most = settings.max_total_queued_bytes
        self.most_each = settings.max_queued_bytes


class Connection:
    """Sending never waits, so a stalled phone delays nobody. Close it when it is done with."""

    __slots__ = (
        "_backlog",
        "_frames",
        "_queued",
        "_sending",
        "_wakeup",
        "closed",
        "guest",
        "is_looking",
        "is_unattended",
        "language",
        "length",
        "offer",
        "person",
        "stopwatch",
        "version",
        "visible",
    )

    def __init__(
        self,
        person: Person | None,
        backlog: Backlog,
        language: str = ENGLISH,
        *,
        visible: bool | None = None,
    ) -> None:
        self.visible = visible
        """Whether its page is on the screen. A program does not say."""
        self.is_looking = visible is not False
        self.person = person
        self.language = language
        self.guest = person.guest if person else None
        self.stopwatch = Stopwatch()
        self.length = 0
        """Of the log, at the last state that it was sent."""
        self.version = 0
        """Of the scene that that state came from."""
        self.closed: asyncio.Future[Close] = asyncio.get_running_loop().create_future()
        self.is_unattended = False
        """True between one poll and the next."""
        self.offer: Callable[[bytes], bool] | None = None
        """Is given each frame that no other waits ahead of. True means that it has gone."""
        self._backlog = backlog
        self._frames: list[bytes] = []
        self._queued = self._sending = 0
        """Bytes: all that wait, and those of them that the sender has taken and not got rid of."""
        self._wakeup: asyncio.Future[None] | None = None

    def send(self, frame: bytes) -> None:
        if self.closed.done() or (self.offer and not self._queued and self.offer(frame)):
            return
        backlog = self._backlog
        # A sender comes back for more at once, unless its client has stopped reading.
        is_stalled = self._sending or (self._queued and self.is_unattended)
        if self._queued > backlog.most_each or (is_stalled and backlog.size > backlog.most):
            self.close(Close.TOO_SLOW)
        else:
            self._frames.append(frame)
            size = frame.__sizeof__()
            self._queued += size
            backlog.size += size
            if self._wakeup and not self._wakeup.done():
                self._wakeup.set_result(None)

    def ping_frame(self, ticks: float) -> bytes:
        """Its round trip is timed from now."""
        return b'{"type":"ping","n":%d}' % self.stopwatch.ping(ticks)

    def close(self, code: Close) -> None:
        if not self.closed.done():
            self._frames.clear()
            self.offer = None
            self._backlog.size -= self._queued
            self._queued = self._sending = 0
            self.closed.set_result(code)

    def arrival(self) -> asyncio.Future[None]:
        """Done once there is a frame to take. All who wait share it."""
        if self._wakeup is None or self._wakeup.done():
            self._wakeup = asyncio.get_running_loop().create_future()
            if self._frames:
                self._wakeup.set_result(None)
        return self._wakeup

    def take(self) -> list[bytes]:
        """The frames that wait, for a transport that is rid of them at once."""
        frames, self._frames = self._frames, []
        self._backlog.size -= self._queued
        self._queued = 0
        return frames

    async def outgoing(self) -> list[bytes]:
        """Waits for frames, and takes them all. Calling again says that they have been sent."""
        self._queued -= self._sending
        self._backlog.size -= self._sending
        self._sending = 0
        if not self._frames:
            await self.arrival()
        frames, self._frames, self._sending = self._frames, [], self._queued
        return frames
