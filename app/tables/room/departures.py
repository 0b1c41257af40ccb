"""Who has only just left a table. A reload, or a restart of the server, is not an absence."""

import asyncio
from collections.abc import Callable, Iterable


class Departures:
    __slots__ = ("_alarms", "_seconds")

    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self._alarms: dict[str, asyncio.TimerHandle] = {}

    @property
    def recent(self) -> frozenset[str]:
        return frozenset(self._alarms)

    def note(self, guests: Iterable[str], then: Callable[[], None]) -> None:
        """`then` is called as each of them stops being recent."""
        loop = asyncio.get_running_loop()
        for guest in guests:
            self.forget([guest])
            self._alarms[guest] = loop.call_later(self._seconds, self._give_up_on, guest, then)

    def forget(self, guests: Iterable[str]) -> None:
        for guest in guests:
            if alarm := self._alarms.pop(guest, None):
                alarm.cancel()

    def _give_up_on(self, guest: str, then: Callable[[], None]) -> None:
        del self._alarms[guest]
        then()
