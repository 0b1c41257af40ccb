"""A table's log as one node has read it so far, and the only way to add to it."""

from collections import deque
from collections.abc import AsyncGenerator, AsyncIterator, Sequence
from typing import NamedTuple

from app.store.database import Unavailable
from app.store.steps.log import Tail
from app.tables.commands.move import id_reused
from app.tables.model.alerts import alerts_for
from app.tables.model.head import entry_for, new_table
from app.tables.model.next_step import next_step
from app.tables.model.presence import Presence
from app.tables.model.refusal import no_such_table
from app.tables.model.state_message import PublicView, encode_view
from app.tables.model.step import Proposal, Receipt, Step, decode_step
from app.tables.model.table import Table
from app.tables.room.clock import TableClock
from app.tables.room.services import Services
from engines.core import Told, replace

_SENTENCES_KEPT = 40
_STEPS_AT_ONCE = 200
_STEPS_A_CHECKPOINT = 128


class ReadStep(NamedTuple):
    step: Step
    table: Table
    told: Sequence[Told]


async def read_tails(services: Services, table_id: str, after: int) -> AsyncGenerator[Tail, None]:
    """The log from there on, a part at a time, so that a long one is never all in memory."""
    while True:
        tail = await services.store.log.tail(table_id, after, _STEPS_AT_ONCE)
        if tail is None or tail.game not in services.games:
            raise no_such_table()
        yield tail
        after += len(tail.steps)
        if len(tail.steps) < _STEPS_AT_ONCE:
            return


async def read_steps(
    services: Services, table_id: str, table: Table | None, *, tell_last: int | None = None
) -> AsyncGenerator[ReadStep, None]:
    """Folds the rest of the log onto `table`. It is quicker to tell of only the last few steps."""
    folded = 0
    async for tail in read_tails(services, table_id, table.length if table else 0):
        game, began = services.games[tail.game], services.clock.ticks()
        tell_after = 0 if tell_last is None else tail.length - tell_last
        for body in tail.steps:
            step = decode_step(game, body)
            if table is None:
                before, told = None, list[Told]()
                table = Table.first(table_id, game, tail.seed, step)
            else:
                before = table.roster.content
                table, told = table.after(step, telling=table.length >= tell_after)
            if table.roster.content != before:
                table = await _with_content(services, table)
            yield ReadStep(step, table, told)
            # Someone is waiting for a usual log. The rest of a long one gives way to other tables.
            if (folded := folded + 1) > _STEPS_AT_ONCE:
                began = await services.background.slice(began)


async def _with_content(services: Services, table: Table) -> Table:
    assert table.roster.content is not None
    return replace(table, content=await services.content.named(table.game, table.roster.content))


class TableLog:
    table: Table
    view: PublicView
    """Both are set by the first `read`."""

    def __init__(self, services: Services, table_id: str) -> None:
        self._services = services
        self._table_id = table_id
        self.length = 0
        self.clock = TableClock(services.clock)
        self.sentences: deque[str] = deque(maxlen=_SENTENCES_KEPT)
        self.checkpoints: list[Table] = []
        """Earlier positions, so that a page of the replay need not start from the first."""
        self._receipts: dict[int, int] = {}
        """Packed, since a node holds one for each move at each of its tables."""
        self.is_read = False
        """False while the first reading is under way, when `table` is not yet fit to show."""

    async def read(self) -> AsyncIterator[Sequence[Told]]:
        """Catches up, yielding after each step that is news. The first reading has none."""
        services, known = self._services, self.table if self.length else None
        if self.is_read:
            async for page in read_steps(services, self._table_id, known):
                self._turn_to(page, encode_view(page.table))
                yield page.told
            return
        self.view = PublicView()
        pages = read_steps(services, self._table_id, known, tell_last=_SENTENCES_KEPT)
        try:
            async for page in pages:
                self._turn_to(page, self.view)
        except Unavailable:
            raise
        except Exception:
            self._finish_reading()  # the table is shown as it stood before the fault
            raise
        self._finish_reading()

    async def write(self, proposal: Proposal, presence: Presence) -> Sequence[Told] | None:
        """None if another step got there first. An engine that breaks does so before the store."""
        step, table, told = next_step(self.table, proposal, self.clock.now())
        if table.roster.content != self.table.roster.content:
            table = await _with_content(self._services, table)
        view, log = encode_view(table), self._services.store.log
        entry = entry_for(step, table, alerts_for(self.table, table, presence))
        if opening := proposal.opens:
            game = self._services.games[opening.game or table.game.id]
            new = new_table(game, opening, self._services.clock.now())
            stored = await log.append_and_create(entry, new)
        else:
            stored = await log.append(entry)
        if not stored:
            return None
        self._turn_to(ReadStep(step, table, told), view)
        return told

    def seq_of(self, receipt: Receipt) -> int | None:
        """The step that this message made, if it has made one."""
        if (packed := self._receipts.get(int(receipt.id, 16))) is None:
            return None
        digest, seq = divmod(packed, 1 << 32)
        if digest != int(receipt.digest, 16):
            raise id_reused()
        return seq

    def _finish_reading(self) -> None:
        if self.length:
            self.is_read = True
            self.view = encode_view(self.table)

    def _turn_to(self, page: ReadStep, view: PublicView) -> None:
        table = page.table
        self.table, self.view, self.length = table, view, table.length
        self.clock.reach(page.step.at)
        self.sentences.extend([told.text for told in page.told if told.only is None])
        if table.length % _STEPS_A_CHECKPOINT == 0:
            self.checkpoints.append(table)
        if receipt := page.step.receipt:
            self._receipts[int(receipt.id, 16)] = int(receipt.digest, 16) << 32 | table.seq
