"""Removes a guest who asks for it."""

from contextlib import suppress
from functools import partial

from app.tables.commands.forget import forget, seats_named_after
from app.tables.model.refusal import Refusal
from app.tables.node.node import Node


async def forget_guest(node: Node, guest: str) -> None:
    """The guest goes last, so that whatever cuts this short, they can ask again."""
    for table_id in await node.store.guests.tables(guest):
        began = node.clock.ticks()
        with suppress(Refusal):  # the table is gone or stopped
            room = await node.room(table_id)
            await room.perform(partial(forget, guest=guest, presence=room.presence))
            await node.store.guests.blank_results(table_id, seats_named_after(room.table, guest))
        await node.services.background.slice(began)
    await node.store.guests.forget(guest)
    await node.disconnect_everywhere(guest)
