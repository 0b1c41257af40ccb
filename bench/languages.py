"""What it costs for the four people at a table to read four languages."""

import asyncio
from collections.abc import Sequence
from time import perf_counter

from bench.glovebox_side import Glovebox
from bench.load import LoadTable, OutOfTables
from bench.rig import Rig
from bench.window import Figures, exact_cpu_seconds, open_tables, summarised
from engines.core import Json

_AT_ONCE, _SPARE_TABLES_A_SECOND = 50, 40
# A machine's speed drifts by more than the difference, so the two servers take short turns.
_TURN_SECONDS, _WARM_UP_TURNS = 0.25, 4


async def languages(rig: Rig) -> Json:
    return summarised([await _compare(rig) for _ in range(rig.runs)])


async def _compare(rig: Rig) -> Figures:
    turns = round(rig.seconds / _TURN_SECONDS)
    made = _AT_ONCE + round(_SPARE_TABLES_A_SECOND * (turns + _WARM_UP_TURNS) * _TURN_SECONDS)
    async with rig.glovebox() as plain, rig.glovebox() as mixed:
        mixed.languages = ("en", "de", "fr", "es")
        async with open_tables(plain, made) as some, open_tables(mixed, made) as others:
            costs = [
                (await _ms_a_move(plain, some), await _ms_a_move(mixed, others))
                for _ in range(_WARM_UP_TURNS + turns)
            ]
    english, four = (sum(column) / turns for column in zip(*costs[_WARM_UP_TURNS:], strict=True))
    return {"English, ms a move": english, "four languages": four, "cpu_ratio": four / english}


async def _ms_a_move(side: Glovebox, tables: Sequence[LoadTable]) -> float:
    waiting, tally = iter([table for table in tables if not table.over]), tables[0].tally
    tally.clear()
    until, before = perf_counter() + _TURN_SECONDS, exact_cpu_seconds(side.processes)

    async def lane() -> None:
        for table in waiting:
            while not table.over:
                if perf_counter() > until:
                    return
                await table.move()
        raise OutOfTables

    await asyncio.gather(*(lane() for _ in range(_AT_ONCE)))
    return 1000 * (exact_cpu_seconds(side.processes) - before) / tally.moves
