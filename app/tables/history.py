"""Reading a finished game's log again: its record and its replay."""

from collections.abc import AsyncGenerator
from contextlib import aclosing

from app.tables.attendance import NOBODY
from app.tables.ledger import Page, read_steps
from app.tables.picture import describe_ask, describe_table, describe_told, private_views
from app.tables.refusal import Refusal, no_such_table
from app.tables.services import Services
from app.tables.table import Table
from engines.core import Json
from engines.core.record import encode_record


async def record(services: Services, table: Table) -> bytes:
    pages = _pages(services, table, tell_from=table.seq + 1)
    plays = [(page.table.seq, page.step.play) async for page in pages if page.step.play]
    assert table.match is not None
    sitters = [sitter for _, sitter in table.roster.sitters()]
    names, nonces = [s.name for s in sitters], [s.nonce for s in sitters]
    return encode_record(table.match, names, table.seed, nonces, plays)


async def replay(services: Services, table: Table, start: int, limit: int) -> list[Json]:
    states: list[Json] = []
    async with aclosing(_pages(services, table, tell_from=start)) as pages:
        async for page in pages:
            if page.table.seq >= start and page.table.match:
                states.append(_revealed_state(page))
                if len(states) == limit:
                    break
    return states


async def _pages(services: Services, table: Table, tell_from: int) -> AsyncGenerator[Page, None]:
    if table.roster.status != "finished":
        raise Refusal("not_finished", "The game is not over yet.")
    if (tail := await services.store.log.tail(table.id, 0)) is None:
        raise no_such_table()
    async for page in read_steps(services, table.id, tail, None, tell_from):
        yield page


def _revealed_state(page: Page) -> Json:
    table = page.table
    assert table.match is not None
    return {
        "type": "state",
        "seq": table.seq,
        **describe_table(table, NOBODY),
        "resting": False,
        "fault": None,
        "me": None,
        "you": [],
        "view": table.game.revealed(table.match.state),
        "private": private_views(table, range(len(table.names))),
        "asks": [describe_ask(ask, own=False) for ask in table.asks],
        "timers": [],
        "events": [describe_told(told) for told in page.told],
        "result": table.match.result,
    }
