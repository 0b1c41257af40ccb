"""Glovebox and boardgame.io in turn, under the same load."""

from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from functools import partial
from typing import TypeAlias

from bench.glovebox_side import Glovebox
from bench.rig import Rig
from bench.window import WARM_UP_SECONDS, Figures, Side, open_tables, play_for, summarised
from engines.core import Json

_Entrants: TypeAlias = Mapping[str, Callable[[], AbstractAsyncContextManager[Side]]]

# Spare tables for this many moves a second are made before the window, for every server alike.
_SPARE_TABLES_A_SECOND = 50
PACE_SECONDS = 3


async def throughput(rig: Rig) -> Json:
    entrants: _Entrants = {
        "Glovebox on Postgres": rig.glovebox,
        "boardgame.io on Postgres": rig.peer,
        "boardgame.io in memory": rig.peer_in_memory,
        "Glovebox on SQLite": rig.glovebox_on_sqlite,
    }
    return {f"{count} tables": await _flat_out(rig, entrants, count) for count in (50, 500)}


async def nodes(rig: Rig) -> Json:
    @asynccontextmanager
    async def scattered() -> AsyncIterator[Glovebox]:
        async with rig.glovebox(nodes=2) as side:
            side.scattered = True
            yield side

    entrants: _Entrants = {
        "one node": rig.glovebox,
        "two nodes, each table on one": partial(rig.glovebox, nodes=2),
        "two nodes, each table on both": scattered,
    }
    return await _flat_out(rig, entrants, 50)


async def latency(rig: Rig) -> Json:
    entrants: _Entrants = {
        "Glovebox on Postgres": rig.glovebox,
        "boardgame.io on Postgres": rig.peer,
    }
    return await _in_turn(rig, entrants, 500, 500, 2 * rig.seconds, PACE_SECONDS)


async def _flat_out(rig: Rig, entrants: _Entrants, at_once: int) -> Json:
    spare = round(_SPARE_TABLES_A_SECOND * (rig.seconds + WARM_UP_SECONDS))
    return await _in_turn(rig, entrants, at_once + spare, at_once, rig.seconds, 0)


async def _in_turn(
    rig: Rig, entrants: _Entrants, made: int, at_once: int, seconds: float, every: float
) -> Json:
    runs: dict[str, list[Figures]] = {name: [] for name in entrants}
    for _ in range(rig.runs):
        for name, start in entrants.items():
            async with start() as side, open_tables(side, made) as tables:
                runs[name].append(await play_for(seconds, side, tables, at_once, every))
    return {name: summarised(figures) for name, figures in runs.items()}
