"""Does a move, or the home page, cost more in a long game or a large database?"""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from functools import partial

import asyncpg

from bench.glovebox_side import Glovebox, GloveboxLine
from bench.load import LoadTable
from bench.rig import Rig
from bench.window import Figures, cpu_seconds, open_tables, summarised
from engines.core import Json

_TABLES = 20
_MOVES = 80
_EXTRA_STEPS = 1_200
_PAGE_VIEWS = 400

# Copies of a started table, with its steps. One in a hundred is in the lobby.
_FILL = """
INSERT INTO tables
SELECT 'copy' || n, game, seed, created_at - n, seq, 0, status, updated_at - n, NULL, '',
       n % 100 = 0, summary
FROM tables, generate_series(1, 100000) AS n;
INSERT INTO steps SELECT 'copy' || n, seq, body FROM steps, generate_series(1, 100000) AS n;
INSERT INTO participants
SELECT 'copy' || n, guest_id || n FROM participants, generate_series(1, 100000) AS n;
ANALYZE;
CHECKPOINT;
"""
_FILL_LOBBY_ONLY = _FILL.replace("generate_series(1, 100000)", "generate_series(100, 10000, 100)")


async def growth(rig: Rig) -> Json:
    """Milliseconds of CPU, the server's and Postgres's together."""
    async with rig.glovebox() as small, rig.glovebox() as large:
        await _fill(small, _FILL_LOBBY_ONLY)
        await _fill(large, _FILL)
        runs: list[Figures] = [
            {
                "a move": await _cost_of_a_move(rig, small, 0),
                "a move after 1,200 more steps": await _cost_of_a_move(rig, small, _EXTRA_STEPS),
                "a move among 100,000 tables": await _cost_of_a_move(rig, large, 0),
                "the home page": await _cost_of_the_home_page(rig, small),
                "the home page among 100,000 tables": await _cost_of_the_home_page(rig, large),
            }
            for _ in range(rig.runs)
        ]
    return summarised(runs)


async def _fill(side: Glovebox, statements: str) -> None:
    await side.start_game("off-road", None, people=2)
    connection = await asyncpg.connect(side.servers[0].database_url)
    await connection.execute(statements)
    await connection.close()


async def _cost_of_a_move(rig: Rig, side: Glovebox, extra_steps: int) -> float:
    async with open_tables(side, _TABLES) as tables:
        await asyncio.gather(*(_lengthen(table, extra_steps) for table in tables))
        return await _cpu_ms(rig, side, partial(_play, tables)) / tables[0].tally.moves


async def _lengthen(table: LoadTable, steps: int) -> None:
    host = table.lines[0]
    assert isinstance(host, GloveboxLine)
    for _ in range(steps):
        await table.move(partial(host.choose, {"type": "reshuffle"}))


async def _play(tables: Sequence[LoadTable]) -> None:
    tables[0].tally.clear()
    for _ in range(_MOVES):
        await asyncio.gather(*(table.move() for table in tables))


async def _cost_of_the_home_page(rig: Rig, side: Glovebox) -> float:
    _, (guest, _) = await side.start_game("off-road", None, people=2)

    async def view() -> None:
        for _ in range(_PAGE_VIEWS):
            (await side.http.get(side.servers[0].url, headers=guest)).raise_for_status()

    return await _cpu_ms(rig, side, view) / _PAGE_VIEWS


async def _cpu_ms(rig: Rig, side: Glovebox, work: Callable[[], Awaitable[None]]) -> float:
    processes = [*side.processes, rig.postgres]
    before = cpu_seconds(processes)
    await work()
    return 1000 * (cpu_seconds(processes) - before)
