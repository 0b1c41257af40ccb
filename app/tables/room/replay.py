"""Reading a finished game's log again: its record and its replay, a piece at a time."""

from bisect import bisect_left
from collections.abc import AsyncIterator, Sequence
from contextlib import aclosing

from msgspec.json import encode

from app.tables.model.refusal import Refusal
from app.tables.model.state_message import replay_state
from app.tables.model.step import decode_step
from app.tables.model.table import Table
from app.tables.model.words import say
from app.tables.room.log import read_steps, read_tails
from app.tables.room.services import Services
from engines.core import Json, Told
from engines.core.messages import translated
from engines.core.record import RecordStep, encode_record

_NO_STEPS = b'"steps":[]'


def require_finished(table: Table) -> None:
    if table.roster.status != "finished":
        raise Refusal("not_finished", say("not-finished"))


def require_fair_dice(table: Table) -> None:
    if table.roster.lesson:
        raise Refusal("fixed_dice", say("dice-are-fixed"))


async def record(services: Services, table: Table) -> AsyncIterator[bytes]:
    assert table.match is not None
    sitters = [sitter for _, sitter in table.roster.sitters()]
    names, nonces = [s.name for s in sitters], [s.nonce for s in sitters]
    outline = encode_record(table.match, names, table.seed, nonces, plays=())
    start, _, end = outline.rpartition(_NO_STEPS)
    yield start + b'"steps":'
    async for piece in _as_array(_record_steps(services, table)):
        yield piece
    yield end


def replay(
    services: Services,
    table: Table,
    checkpoints: Sequence[Table],
    start: int,
    limit: int,
    language: str,
) -> AsyncIterator[bytes]:
    earlier = bisect_left(checkpoints, start, key=lambda checkpoint: checkpoint.seq)
    known = checkpoints[earlier - 1] if earlier else None
    return _as_array(_replay_states(services, table.id, known, start, limit, language))


async def _record_steps(services: Services, table: Table) -> AsyncIterator[RecordStep]:
    seq = 0
    async for tail in read_tails(services, table.id, 0):
        began = services.clock.ticks()
        for body in tail.steps:
            step = decode_step(table.game, body)
            seq += not step.quiet
            if p := step.play:
                draws, events = list(p.draws), list(p.events)
                yield RecordStep(seq, p.rules, p.seat, p.action, draws, events, p.key, p.ms)
            began = await services.background.slice(began)


async def _replay_states(
    services: Services, table_id: str, known: Table | None, start: int, limit: int, language: str
) -> AsyncIterator[Json]:
    """One for each seq. A quiet step is shown as part of the step before it."""
    table, told, is_move = None, list[Told](), False
    began = services.clock.ticks()
    async with aclosing(read_steps(services, table_id, known)) as pages:
        async for page in pages:
            if page.table.seq >= start and page.table.match:
                if not page.step.quiet:
                    if table is not None:
                        yield translated(replay_state(table, told, is_move=is_move), language)
                        if (limit := limit - 1) == 0:
                            return
                    told, is_move = [], page.step.play is not None
                table = page.table
                told += page.told
            began = await services.background.slice(began)
    if table is not None:
        yield translated(replay_state(table, told, is_move=is_move), language)


async def _as_array(values: AsyncIterator[object]) -> AsyncIterator[bytes]:
    separator = b"["
    async for value in values:
        yield separator + encode(value)
        separator = b","
    yield b"[]" if separator == b"[" else b"]"
