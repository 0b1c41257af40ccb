"""A table's log as one node has read it so far, and the only way to add to it."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator, Sequence
from typing import NamedTuple

from msgspec import Raw

from app.store.log import Tail
from app.tables.acting import id_reused
from app.tables.head import entry_for
from app.tables.picture import encode_view
from app.tables.refusal import no_such_table
from app.tables.services import Services
from app.tables.step import Proposal, Receipt, Step, decode_step
from app.tables.table import Table
from engines.core import Told, replace

_SENTENCES_KEPT = 40
_SLICE_MS = 4


class Page(NamedTuple):
    step: Step
    table: Table
    told: Sequence[Told]


async def read_steps(
    services: Services, table_id: str, tail: Tail, table: Table | None, tell_from: int
) -> AsyncIterator[Page]:
    """Folds the tail onto `table`, letting other tables in as it goes."""
    if (game := services.games.get(tail.game)) is None:
        raise no_such_table()
    rested = services.clock.ticks()
    for body in tail.steps:
        step = decode_step(game, body)
        if table is None:
            assert step.roster is not None
            before, told = None, list[Told]()
            table = Table.first(table_id, game, tail.seed, step.roster)
        else:
            before = table.roster.content
            table, told = table.after(step, telling=table.seq + 1 >= tell_from)
        if table.roster.content != before:
            table = await _with_content(services, table)
        yield Page(step, table, told)
        if services.clock.ticks() - rested > _SLICE_MS:
            await asyncio.sleep(0)
            rested = services.clock.ticks()


async def _with_content(services: Services, table: Table) -> Table:
    assert table.roster.content is not None
    return replace(table, content=await services.library.named(table.game, table.roster.content))


class Ledger:
    table: Table
    view: Raw
    """Both are set by the first `read`."""

    def __init__(self, services: Services, table_id: str) -> None:
        self._services = services
        self._table_id = table_id
        self.seq = 0
        self.sentences: deque[str] = deque(maxlen=_SENTENCES_KEPT)
        self._receipts: dict[int, int] = {}
        """Packed, since a node holds one for each move at each of its tables."""

    async def read(self) -> AsyncIterator[Sequence[Told]]:
        """Catches up, yielding after each step that is news. The first reading has none."""
        tail = await self._services.store.log.tail(self._table_id, self.seq)
        if tail is None:
            raise no_such_table()
        known = self.table if self.seq else None
        tell_from = 0 if known else len(tail.steps) - _SENTENCES_KEPT
        pages = read_steps(self._services, self._table_id, tail, known, tell_from)
        if known:
            async for page in pages:
                self._turn_to(page, encode_view(page.table))
                yield page.told
            return
        self.view = Raw(b"null")
        try:
            async for page in pages:
                self._turn_to(page, self.view)
        finally:
            if self.seq:
                self.view = encode_view(self.table)

    async def write(self, proposal: Proposal) -> Sequence[Told] | None:
        """None if another step got there first. An engine that breaks does so before the store."""
        step, table, told = self.table.take(proposal, self._services.clock.now())
        if table.roster.content != self.table.roster.content:
            table = await _with_content(self._services, table)
        view = encode_view(table)
        if not await self._services.store.log.append(entry_for(step, table)):
            return None
        self._turn_to(Page(step, table, told), view)
        return told

    def seq_of(self, receipt: Receipt) -> int | None:
        """The step that this message made, if it has made one."""
        if (packed := self._receipts.get(int(receipt.id, 16))) is None:
            return None
        digest, seq = divmod(packed, 1 << 32)
        if digest != int(receipt.digest, 16):
            raise id_reused()
        return seq

    def _turn_to(self, page: Page, view: Raw) -> None:
        self.table, self.view, self.seq = page.table, view, page.table.seq
        self.sentences.extend([told.text for told in page.told if told.only is None])
        if receipt := page.step.receipt:
            self._receipts[int(receipt.id, 16)] = int(receipt.digest, 16) << 32 | self.seq
