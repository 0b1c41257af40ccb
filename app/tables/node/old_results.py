"""Writes the result rows of games that finished before there were any."""

import logging
from contextlib import aclosing, suppress

from app.store.database import BROKEN_CONSTRAINT, Unavailable
from app.store.steps.results import add_results, tables_without_results
from app.tables.model.head import seat_results
from app.tables.room.log import read_steps
from app.tables.room.services import Services

logger = logging.getLogger("glovebox.results")

_TABLES_AT_ONCE = 100


async def fill_in_results(services: Services) -> None:
    """Safe to stop, to run again and to run on several nodes. Raises Unavailable."""
    database, games, table_id = services.store.database, list(services.games), ""
    while found := await tables_without_results(database, games, table_id, _TABLES_AT_ONCE):
        for table_id in found:
            try:
                await _fill_in(services, table_id)
            except Unavailable:
                raise
            except Exception:
                logger.exception(
                    "A table's result could not be read", extra={"table": table_id[:6]}
                )


async def _fill_in(services: Services, table_id: str) -> None:
    database, began = services.store.database, services.clock.ticks()
    async with aclosing(read_steps(services, table_id, None, tell_last=0)) as steps:
        async for read in steps:
            if read.table.roster.status == "finished":
                with suppress(*BROKEN_CONSTRAINT):  # it has just been deleted
                    async with database.transaction() as transaction:
                        await add_results(database, transaction, seat_results(read.table))
                return
            began = await services.background.slice(began)
