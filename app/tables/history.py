"""Reading a finished game's log again: its record and its replay, a piece at a time."""

from bisect import bisect_left
from collections.abc import AsyncIterator, Sequence
from contextlib import aclosing

from msgspec.json import encode

from app.tables.attendance import Attendance
from app.tables.ledger import read_steps, read_tails
from app.tables.picture import describe_ask, describe_table, describe_told, private_views
from app.tables.refusal import Refusal
from app.tables.services import Services
from app.tables.step import decode_step
from app.tables.table import Table
from engines.core import Json, Told
from engines.core.record import RecordStep, encode_record

_NO_STEPS = b'"steps":[]'


def require_finished(table: Table) -> None:
    if table.roster.status != "finished":
        raise Refusal("not_finished", "The game is not over yet.")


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
    services: Services, table: Table, checkpoints: Sequence[Table], start: int, limit: int
) -> AsyncIterator[bytes]:
    earlier = bisect_left(checkpoints, start, key=lambda checkpoint: checkpoint.seq)
    known = checkpoints[earlier - 1] if earlier else None
    return _as_array(_replay_states(services, table.id, known, start, limit))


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
    services: Services, table_id: str, known: Table | None, start: int, limit: int
) -> AsyncIterator[Json]:
    """One for each seq. A quiet step is shown as part of the step before it."""
    table, told, is_move = None, list[Told](), False
    began = services.clock.ticks()
    async with aclosing(read_steps(services, table_id, known)) as pages:
        async for page in pages:
            if page.table.seq >= start and page.table.match:
                if not page.step.quiet:
                    if table is not None:
                        yield _revealed_state(table, told, is_move)
                        if (limit := limit - 1) == 0:
                            return
                    told, is_move = [], page.step.play is not None
                table = page.table
                told += page.told
            began = await services.background.slice(began)
    if table is not None:
        yield _revealed_state(table, told, is_move)


async def _as_array(values: AsyncIterator[object]) -> AsyncIterator[bytes]:
    separator = b"["
    async for value in values:
        yield separator + encode(value)
        separator = b","
    yield b"[]" if separator == b"[" else b"]"


def _revealed_state(table: Table, told: Sequence[Told], is_move: bool) -> Json:
    assert table.match is not None
    # Who was connected at the time is not stored, so nobody is shown as away.
    everyone = Attendance(dict.fromkeys(table.roster.players(), ""))
    return {
        "type": "state",
        "seq": table.seq,
        **describe_table(table, everyone),
        "move": table.moves if is_move else None,
        "fault": None,
        "me": None,
        "you": [],
        "view": table.game.revealed(table.match.state),
        "private": private_views(table, range(len(table.names))),
        "asks": [describe_ask(ask, own=False) for ask in table.asks],
        "timers": [],
        "events": [describe_told(item) for item in told],
        "result": table.match.result,
    }
