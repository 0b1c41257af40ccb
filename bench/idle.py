"""Does a server with nothing to do work harder when many slow tables wait for a move?"""

import asyncio

import asyncpg
import psutil

from bench.rig import Rig
from bench.window import WARM_UP_SECONDS, exact_cpu_seconds, summarised
from engines.core import Json

_FEW, _MANY = 100, 100_000
_WAIT_SECONDS = 3 * 86_400

# Copies of one table with its steps. Each has a turn clock running and a warning yet to be sent.
_FILL = """
CREATE TEMP TABLE copies AS SELECT n, 'copy' || n AS id FROM generate_series(2, {count}) AS n;
INSERT INTO tables
SELECT copies.id, game, seed, created_at - n, seq, 0, status, updated_at - n, due_at + n,
       waiting_for, listed, summary, content_id, slow
FROM tables, copies;
INSERT INTO steps SELECT id, seq, body FROM steps, copies;
INSERT INTO participants SELECT id, guest_id || n FROM participants, copies;
INSERT INTO outbox
SELECT id, guest_id || n, kind, send_at + n FROM outbox, copies WHERE kind = 'warning';
"""


async def idle(rig: Rig) -> Json:
    """Milliseconds of CPU a second, the server's and that of Postgres's work for it."""
    async with rig.glovebox() as few, rig.glovebox() as many:
        for side, count in (few, _FEW), (many, _MANY):
            slow = {"slow": True, "turn_seconds": _WAIT_SECONDS}
            await side.start_game("road-builder", None, people=2, settings=slow)
            await asyncio.sleep(WARM_UP_SECONDS)
            await _fill(side.servers[0].database_url, count)
        await asyncio.sleep(WARM_UP_SECONDS)
        runs = []
        for _ in range(rig.runs):
            busy = [
                [*side.processes, *await _backends(side.servers[0].database_url)]
                for side in (few, many)
            ]
            before = list(map(exact_cpu_seconds, busy))
            await asyncio.sleep(seconds := 2 * rig.seconds)
            small, large = (
                1000 * (exact_cpu_seconds(processes) - used) / seconds
                for processes, used in zip(busy, before, strict=True)
            )
            runs.append({f"{_FEW} tables": small, f"{_MANY} tables": large, "ratio": large / small})
    return summarised(runs)


async def _fill(url: str, count: int) -> None:
    connection = await asyncpg.connect(url)
    try:
        await connection.execute(_FILL.format(count=count))
        for statement in "VACUUM ANALYZE", "CHECKPOINT":
            await connection.execute(statement)
        waiting = await connection.fetchval(
            "SELECT count(DISTINCT id) FROM tables JOIN outbox ON table_id = id WHERE due_at > 0"
        )
        if waiting != count:
            raise RuntimeError(f"{waiting} tables wait with a clock and an alert, not {count}.")
    finally:
        await connection.close()


async def _backends(url: str) -> list[psutil.Process]:
    """The Postgres processes that serve this database."""
    connection = await asyncpg.connect(url)
    try:
        rows = await connection.fetch(
            "SELECT pid FROM pg_stat_activity "
            "WHERE datname = current_database() AND pid <> pg_backend_pid()"
        )
        return [psutil.Process(row["pid"]) for row in rows]
    finally:
        await connection.close()
