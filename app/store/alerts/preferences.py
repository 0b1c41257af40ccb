"""Which alerts a guest wants."""

from typing import NamedTuple

from sqlalchemy import select, update

from app.store.database import Database
from app.store.schema import guests, participants


class Wishes(NamedTuple):
    wants_alerts: bool
    quiet_hours: str | None
    muted: list[str]
    """Tables."""


class Preferences:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def of_guest(self, guest_id: str) -> Wishes:
        general = select(guests.c.wants_alerts, guests.c.quiet_hours).filter_by(id=guest_id)
        muted = select(participants.c.table_id).filter_by(guest_id=guest_id, muted=True)
        async with self._database.connection() as connection:
            wants, quiet = (await connection.execute(general)).first() or (False, None)
            return Wishes(wants, quiet, list(await connection.scalars(muted)))

    async def change(self, guest_id: str, **changes: bool | str | None) -> None:
        async with self._database.transaction() as transaction:
            await transaction.execute(update(guests).filter_by(id=guest_id).values(changes))

    async def mute(self, guest_id: str, table_id: str, *, muted: bool) -> bool:
        """False if the guest has never been at that table."""
        own = update(participants).filter_by(guest_id=guest_id, table_id=table_id)
        async with self._database.transaction() as transaction:
            return bool((await transaction.execute(own.values(muted=muted))).rowcount)
