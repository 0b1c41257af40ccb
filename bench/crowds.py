"""Many connections: across many tables, and at one."""

from functools import partial

from bench.contest import PACE_SECONDS
from bench.load import make_many
from bench.rig import Rig
from bench.window import Figures, open_tables, play_for, summarised
from engines.core import Json

_TABLES = 2_500
# A game has at least 85 steps, so in five minutes a few tables finish and need a successor.
_SPARE_TABLES = 250
_WINDOWS_HELD = 37.5


async def held(rig: Rig) -> Json:
    small, large = zip(*[await _hold(rig) for _ in range(rig.runs)], strict=True)
    return {"500 tables": summarised(small), f"{_TABLES} tables": summarised(large)}


async def _hold(rig: Rig) -> tuple[Figures, Figures]:
    async with rig.glovebox() as side, open_tables(side, 550) as tables:
        small = await play_for(2 * rig.seconds, side, tables, 500, PACE_SECONDS)
    async with rig.glovebox() as side:
        memory = side.processes[0].memory_info
        empty = memory().rss
        async with open_tables(side, _TABLES + _SPARE_TABLES) as tables:
            seconds = _WINDOWS_HELD * rig.seconds
            large = await play_for(seconds, side, tables, _TABLES, PACE_SECONDS)
            connections = sum(len(table.lines) for table in tables)
            large |= {
                "seconds": seconds,
                "connections": connections,
                "kb_a_connection": (memory().rss - empty) / connections / 1000,
            }
    return small, large


async def spectators(rig: Rig) -> Json:
    runs: dict[int, list[Figures]] = {100: [], 1000: []}
    async with rig.glovebox(max_table_connections=1002) as side:
        for _ in range(rig.runs):
            for count, figures in runs.items():
                async with open_tables(side, 1) as tables:
                    already = sum(line.seat is None for line in tables[0].lines)
                    await make_many(count - already, partial(side.add_to_crowd, tables[0]))
                    figures.append(await play_for(rig.seconds, side, tables, 1, 0.25))
    return {f"{count} spectators": summarised(figures) for count, figures in runs.items()}
