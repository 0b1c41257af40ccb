"""Keeps track of each player's last look at a slow table, and tells them what came after it.

A look is stored as begun before anything is sent. So after a crash nothing is shown twice.
"""

import asyncio
from contextlib import aclosing, suppress

from app.store.database import Unavailable
from app.store.steps.looks import Look, replace_look
from app.tables.model.state_message import missed_frame, missed_state
from app.tables.room.connection import Connection
from app.tables.room.log import read_steps
from app.tables.room.room import Room
from app.tables.room.services import Services
from engines.core import Json

_STEPS_TOLD, _STATES_SHOWN = 200, 60


class Looks:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._ending: dict[tuple[str, str], asyncio.Task[None]] = {}

    async def begin(self, room: Room, connection: Connection) -> Look | None:
        """Call before it joins. Returns the guest's last look, if they have been away."""
        if (guest := _whose_look(room, connection)) is None:
            return None
        if ending := self._ending.get((room.id, guest)):
            await asyncio.wait([ending])
        database = self._services.store.database
        return await replace_look(database, room.id, guest, Look(room.length, True))

    def end(self, room: Room, connection: Connection) -> None:
        """Call after it has left."""
        if (guest := _whose_look(room, connection)) is None:
            return
        key, look = (room.id, guest), Look(max(connection.length, 1), False)

        async def store() -> None:
            with suppress(Unavailable):
                await replace_look(self._services.store.database, room.id, guest, look)
            if self._ending.get(key) is task:
                del self._ending[key]

        task = self._ending[key] = asyncio.create_task(store())

    async def finish(self) -> None:
        await asyncio.gather(*self._ending.values())

    async def recap(self, room: Room, connection: Connection, last: Look, length: int) -> None:
        """Sends what the guest would have been sent had they stayed, up to that length."""
        if last.seen is None or last.seen >= length:
            return
        after = max(last.seen, length - _STEPS_TOLD)
        known = next((each for each in reversed(room.checkpoints) if each.length <= after), None)
        lines: list[str] = []
        states: list[Json] = []
        async with aclosing(read_steps(self._services, room.id, known)) as pages:
            async for step, table, told in pages:
                if not table.roster.settings.slow:  # no looks were stored meanwhile
                    lines, states = [], []
                elif table.length > after and not step.quiet:
                    you = table.roster.seats_of(connection.guest)
                    lines += [item.text for item in told if item.text and item.only is None]
                    if step.play and not last.is_looking and length - table.length < _STATES_SHOWN:
                        states.append(missed_state(table, you, told))
                if table.length >= length:
                    break
        if lines or states:
            connection.send(missed_frame(lines, states, connection.language))


def _whose_look(room: Room, connection: Connection) -> str | None:
    """None unless it is a player's only open view of a slow table."""
    guest = connection.guest
    if guest is None or connection.visible is False or not room.table.roster.settings.slow:
        return None
    has_another = any(each.guest == guest and each.visible is not False for each in room.broadcast)
    has_another = has_another or room.is_looked_at_elsewhere(guest)
    return guest if not has_another and guest in room.table.roster.players() else None
