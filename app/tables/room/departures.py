"""Who has only just left a table. A reload, or a restart of the server, is not an absence."""

import asyncio
from collections.abc import Callable, Iterable


class Departures:
    __slots__ = ("_alarms", "_on_change", "_seconds")

    def __init__(self, seconds: float, on_change: Callable[[], None]) -> None:
        self._seconds = seconds
        self._on_change = on_change
        self._alarms: dict[str, asyncio.TimerHandle] = {}

    @property
    def recent(self) -> frozenset[str]:
        return frozenset(self._alarms)

    def note(self, guests: Iterable[str]) -> None:
        loop = asyncio.get_running_loop()
        for guest in guests:
            self.forget([guest])
            self._alarms[guest] = loop.call_later(self._seconds, self._give_up_on, guest)

    def forget(self, guests: Iterable[str]) -> None:
        for guest in guests:
            if alarm := self._alarms.pop(guest, None):
                alarm.cancel()

    def _give_up_on(self, guest: str) -> None:
        del self._alarms[guest]
        self._on_change()
