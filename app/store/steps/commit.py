"""Stores a batch of steps, each for a different table, with their head rows: all or nothing.

A step whose (table, seq) is taken is left out. That key is the only lock between nodes.
"""

from collections.abc import Sequence
from operator import attrgetter

from msgspec.json import encode
from sqlalchemy import bindparam, func, update
from sqlalchemy.ext.asyncio import AsyncConnection

from app.store.bus import CHANNEL, Bus
from app.store.database import Database
from app.store.schema import participants, steps, tables
from app.store.steps.alerts import add_alerts
from app.store.steps.entry import Entry
from app.store.steps.results import add_results

# One statement, so a batch costs one round trip and one flush whatever its size. A node with
# no other on record spares itself the notice.
_POSTGRES = f"""
WITH batch AS (
    SELECT * FROM unnest(
        $1::text[], $2::int[], $3::text[], $4::text[], $5::bigint[], $6::bigint[], $7::text[],
        $8::boolean[], $9::text[], $14::text[], $16::boolean[]
    ) AS entry (
        table_id, seq, body, status, updated_at, due_at, waiting_for, listed, summary, content_id,
        slow
    )
), stored AS (
    INSERT INTO steps (table_id, seq, body) SELECT table_id, seq, body FROM batch
    ON CONFLICT DO NOTHING RETURNING table_id
), heads AS (
    UPDATE tables SET
        seq = batch.seq, status = batch.status, updated_at = batch.updated_at,
        due_at = batch.due_at, waiting_for = batch.waiting_for, listed = batch.listed,
        summary = coalesce(batch.summary, tables.summary), content_id = batch.content_id,
        slow = batch.slow
    FROM batch JOIN stored USING (table_id) WHERE tables.id = batch.table_id
), joined AS (
    INSERT INTO participants (table_id, guest_id)
    SELECT table_id, guest_id FROM unnest($10::text[], $11::text[]) AS joiner (table_id, guest_id)
    JOIN stored USING (table_id) ON CONFLICT DO NOTHING
), finished AS (
    INSERT INTO results SELECT * FROM json_populate_recordset(NULL::results, $15::json)
    WHERE table_id IN (SELECT table_id FROM stored) ON CONFLICT DO NOTHING
), kept AS (
    INSERT INTO club_results SELECT * FROM json_populate_recordset(NULL::club_results, $15::json)
    WHERE club_id IS NOT NULL AND table_id IN (SELECT table_id FROM stored) ON CONFLICT DO NOTHING
), alerted AS (
    INSERT INTO outbox (table_id, guest_id, kind, send_at)
    SELECT table_id, guest_id, kind, send_at FROM json_populate_recordset(NULL::outbox, $17::json)
    JOIN stored USING (table_id) ON CONFLICT (table_id, guest_id, kind)
    DO UPDATE SET send_at = excluded.send_at, attempts = 0, sent_to = ''
)
SELECT array(SELECT table_id FROM stored),
    (SELECT pg_notify('{CHANNEL}', $12) FROM nodes WHERE id <> $13 LIMIT 1)
"""

_UPDATE_HEAD = (
    update(tables)
    .where(tables.c.id == bindparam("table_id"))
    .values(summary=func.coalesce(bindparam("new_summary"), tables.c.summary))
)
_HEAD_COLUMNS = (
    "table_id",
    "seq",
    "status",
    "updated_at",
    "due_at",
    "waiting_for",
    "listed",
    "content_id",
    "slow",
)

# SQLite's one statement that writes to two tables is an insert into a view with a trigger.
_MOVE_COLUMNS = (*_HEAD_COLUMNS, "body")
_SQLITE_MOVES = f"""
CREATE TEMP VIEW IF NOT EXISTS moves
    AS SELECT {", ".join(f"NULL AS {name}" for name in _MOVE_COLUMNS)};
CREATE TEMP TRIGGER IF NOT EXISTS store_move INSTEAD OF INSERT ON moves BEGIN
    INSERT INTO steps (table_id, seq, body) VALUES (NEW.table_id, NEW.seq, NEW.body);
    UPDATE tables SET {", ".join(f"{name} = NEW.{name}" for name in _HEAD_COLUMNS[1:])}
    WHERE id = NEW.table_id;
END
"""
_MOVE_ROW = f"({', '.join('?' * len(_MOVE_COLUMNS))})"
_move_values = attrgetter(*_MOVE_COLUMNS)


async def commit(database: Database, bus: Bus, batch: Sequence[Entry]) -> set[str]:
    """Returns the tables whose step was stored."""
    if database.is_postgres:
        return await _commit_to_postgres(database, bus, batch)
    if database.file and not any(
        e.summary or e.participants or e.results or e.alerts for e in batch
    ):
        return await _commit_moves_to_sqlite(database, batch)
    async with database.transaction() as transaction:
        return await add_steps(database, bus, transaction, batch)


async def _commit_moves_to_sqlite(database: Database, batch: Sequence[Entry]) -> set[str]:
    """With one node a seq is hardly ever taken, so that is left to break a constraint."""
    statement = f"INSERT INTO moves VALUES {', '.join([_MOVE_ROW] * len(batch))}"
    values = [value for entry in batch for value in _move_values(entry)]
    await database.express_on_sqlite(_SQLITE_MOVES, statement, values)
    return {entry.table_id for entry in batch}


async def _commit_to_postgres(database: Database, bus: Bus, batch: Sequence[Entry]) -> set[str]:
    *columns, _, contents, _, slow, _ = zip(*batch, strict=True)
    joined_tables = [entry.table_id for entry in batch for _ in entry.participants]
    joiners = [guest for entry in batch for guest in entry.participants]
    values = (*columns, joined_tables, joiners, bus.notice("steps", columns[0]), bus.node_id)
    finished = encode([row._asdict() for entry in batch for row in entry.results]).decode()
    alerts = encode([row._asdict() for entry in batch for row in entry.alerts]).decode()
    return set(await database.express(_POSTGRES, *values, contents, finished, slow, alerts))


async def add_steps(
    database: Database, bus: Bus, transaction: AsyncConnection, batch: Sequence[Entry]
) -> set[str]:
    """The same in plain statements, for SQLite, and for a step that is part of something more."""
    add = database.insert(steps).on_conflict_do_nothing().returning(steps.c.table_id)
    rows = [{"table_id": e.table_id, "seq": e.seq, "body": e.body} for e in batch]
    stored = set((await transaction.execute(add, rows)).scalars())
    kept = [entry for entry in batch if entry.table_id in stored]
    heads = [
        {name: getattr(entry, name) for name in _HEAD_COLUMNS} | {"new_summary": entry.summary}
        for entry in kept
    ]
    joiners = [{"table_id": e.table_id, "guest_id": g} for e in kept for g in e.participants]
    if heads:
        await transaction.execute(_UPDATE_HEAD, heads)
    if joiners:
        await transaction.execute(database.insert(participants).on_conflict_do_nothing(), joiners)
    await add_results(database, transaction, [row for entry in kept for row in entry.results])
    await add_alerts(database, transaction, [row for entry in kept for row in entry.alerts])
    await bus.send(transaction, "steps", [entry.table_id for entry in kept])
    return stored
