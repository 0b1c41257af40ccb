"""Adds to the outbox of alerts, in the transaction of whatever they are about."""

from collections.abc import Sequence

from sqlalchemy.ext.asyncio import AsyncConnection

from app.store.database import Database
from app.store.schema import outbox
from app.store.steps.entry import Alert


async def add_alerts(
    database: Database, transaction: AsyncConnection, alerts: Sequence[Alert]
) -> None:
    if alerts:
        add = database.insert(outbox)
        afresh = {"send_at": add.excluded.send_at, "attempts": 0, "sent_to": ""}
        statement = add.on_conflict_do_update(index_elements=outbox.primary_key, set_=afresh)
        await transaction.execute(statement, [alert._asdict() for alert in alerts])
