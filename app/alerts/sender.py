"""Empties the outbox. Any node may send any alert, and no move waits for one."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import NamedTuple

import msgspec

from app.alerts.news import push_for, sentence
from app.alerts.origins import is_allowed
from app.alerts.push import PATIENCE_SECONDS, Pusher
from app.alerts.quiet_hours import QuietHours
from app.store.alerts.outbox import Borrowed
from app.store.database import Unavailable
from app.tables.model.alerts import turn_end
from app.tables.model.refusal import Refusal
from app.tables.model.turns import awaited_guests, is_in_turn
from app.tables.node.node import Node

logger = logging.getLogger("glovebox.alerts")

_LOOK_MS = 1_000
_RECORDING_MS = 5_000
_BORROWED_MS = PATIENCE_SECONDS * 1000 + _RECORDING_MS
_AT_ONCE, _BORROWED_AT_ONCE = 500, 20
# Whoever is looking may be just leaving. A turn is then kept for as long as it is theirs.
_SECOND_LOOK_MS, _LATER_LOOKS_MS = 3_000, 60_000
_KEPT_WHILE_LOOKING = ("turn", "warning")
_FIRST_RETRY_SECONDS, _LONGEST_WAIT_SECONDS, _MOST_ATTEMPTS = 2, 86_400, 15
_TIME_TO_WAKE_MS = 3_600_000


class _Again(NamedTuple):
    at: int
    attempts: int
    sent_to: str


class Sender:
    def __init__(self, node: Node, pusher: Pusher) -> None:
        self._node, self._pusher = node, pusher
        self._sending: set[asyncio.Task[None]] = set()

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        task = asyncio.create_task(self._send_forever())
        try:
            yield
        finally:
            for each in (tasks := [task, *self._sending]):
                each.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)
            await self._pusher.close()

    async def send_what_is_due(self) -> int:
        """Returns in how many milliseconds to look again."""
        outbox, now = self._node.store.outbox, self._node.clock.now()
        due, free = await outbox.next_due(), _AT_ONCE - len(self._sending)
        if due is None or not free:
            return _LOOK_MS
        if due > now:
            return min(due - now, _LOOK_MS)
        borrowed = await outbox.borrow(now, now + _BORROWED_MS, min(free, _BORROWED_AT_ONCE))
        for alert in await self._without_the_unwanted(borrowed):
            task = asyncio.create_task(self._settle(alert))
            self._sending.add(task)
            task.add_done_callback(self._sending.discard)
        return _LOOK_MS // 10

    async def _without_the_unwanted(self, alerts: list[Borrowed]) -> list[Borrowed]:
        """Most guests have no alerts turned on, so theirs are removed together."""
        store = self._node.store
        holders = await store.subscriptions.holders({alert.guest_id for alert in alerts})
        wanted = [each for each in alerts if each.guest_id in holders or self._is_early(each)]
        if unwanted := [each for each in alerts if each not in wanted]:
            await store.outbox.remove(*unwanted)
        return wanted

    async def _send_forever(self) -> None:
        while True:
            wait = _LOOK_MS
            try:
                with suppress(Unavailable):  # the sweep reports it
                    wait = await self.send_what_is_due()
            except Exception:
                logger.exception("The outbox could not be read")
            await asyncio.sleep(wait / 1000)

    async def _settle(self, alert: Borrowed) -> None:
        outbox, again = self._node.store.outbox, None
        with suppress(Unavailable):  # it comes up again when the loan ends
            try:
                again = await self._send(alert)
            except Refusal:
                pass  # the table is gone or stopped
            except Unavailable:
                raise
            except Exception:
                logger.exception("An alert could not be sent", extra={"table": alert.table_id[:6]})
            await (outbox.put_back(alert, *again) if again else outbox.remove(alert))

    def _is_early(self, alert: Borrowed) -> bool:
        """They may be turning alerts on just now, and then leave without moving."""
        room, guest = self._node.rooms.get(alert.table_id), alert.guest_id
        if alert.kind != "turn" or room is None or not room.length:
            return False
        return room.is_looked_at_by(guest) and is_in_turn(room.table, guest)

    async def _send(self, alert: Borrowed) -> _Again | None:
        node, guest = self._node, alert.guest_id
        devices = [
            each
            for each in await node.store.subscriptions.of_guest(guest)
            if each.id not in alert.sent_to
            and is_allowed(each.endpoint, node.settings.push_origins)
        ]
        if not devices:
            later = _Again(node.clock.now() + _LATER_LOOKS_MS, 1, alert.sent_to)
            return later if self._is_early(alert) else None
        wishes = await node.store.preferences.of_guest(guest)
        if not wishes.wants_alerts or alert.table_id in wishes.muted:
            return None
        room = await node.room(alert.table_id)
        table, now = room.table, room.clock.now()
        if (body := sentence(table, guest, alert.kind, now)) is None:
            is_between_moves = is_in_turn(table, guest) and guest not in awaited_guests(table)
            if (
                alert.kind in _KEPT_WHILE_LOOKING
                and is_between_moves
                and not table.roster.paused_at
            ):
                return _Again(node.clock.now() + _SECOND_LOOK_MS, alert.attempts, alert.sent_to)
            return None
        if room.is_looked_at_by(guest):
            if alert.attempts and alert.kind not in _KEPT_WHILE_LOOKING:
                return None
            wait = _LATER_LOOKS_MS if alert.attempts else _SECOND_LOOK_MS
            return _Again(node.clock.now() + wait, alert.attempts or 1, alert.sent_to)
        quiet = wishes.quiet_hours and msgspec.json.decode(wishes.quiet_hours, type=QuietHours)
        if morning := quiet.end_after(now) if quiet else None:
            # A warning that would come too late in the morning goes now, without a sound.
            end = turn_end(table, guest)
            if alert.kind != "warning" or (end and end > morning + _TIME_TO_WAKE_MS):
                return _Again(morning, 0, alert.sent_to)
        if node.clock.now() > alert.send_at - _RECORDING_MS:
            # The readings took most of the loan, so another sender could have it too.
            return _Again(node.clock.now(), alert.attempts, alert.sent_to)
        pushes = [push_for(table, guest, body, to, now, silent=bool(morning)) for to in devices]
        answers = await asyncio.gather(*map(self._pusher.post, devices, pushes))
        sent_to, waits = alert.sent_to, []
        for device, answer in zip(devices, answers, strict=True):
            if answer.kind == "later":
                waits.append(answer.wait_seconds)
                continue
            sent_to += f" {device.id}"
            if answer.kind == "gone":
                await node.store.subscriptions.remove(guest, device.endpoint)
        if not waits or alert.attempts >= _MOST_ATTEMPTS:
            return None
        seconds = min(max(*waits, _FIRST_RETRY_SECONDS << alert.attempts), _LONGEST_WAIT_SECONDS)
        return _Again(node.clock.now() + round(seconds * 1000), alert.attempts + 1, sent_to)
