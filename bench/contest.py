"""Glovebox and boardgame.io in turn, under the same load."""

from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import AbstractAsyncContextManager, AsyncExitStack, asynccontextmanager
from functools import partial
from typing import TypeAlias

from bench.glovebox_side import Glovebox
from bench.rig import Rig
from bench.turns import take_turns
from bench.window import Figures, Side, open_tables, play_for, summarised
from engines.core import Json

_Entrants: TypeAlias = Mapping[str, Callable[[], AbstractAsyncContextManager[Side]]]

_TURN_SECONDS = 1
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
    runs: dict[str, list[Figures]] = {name: [] for name in entrants}
    for _ in range(rig.runs):
        for name, start in entrants.items():
            async with start() as side, open_tables(side, 500) as tables:
                runs[name].append(await play_for(2 * rig.seconds, side, tables, 500, PACE_SECONDS))
    return {name: summarised(figures) for name, figures in runs.items()}


async def _flat_out(rig: Rig, entrants: _Entrants, at_once: int) -> Json:
    runs: dict[str, list[Figures]] = {name: [] for name in entrants}
    for _ in range(rig.runs):
        async with AsyncExitStack() as stack:
            sides = {name: await stack.enter_async_context(of()) for name, of in entrants.items()}
            played = await take_turns(sides, at_once, rig.seconds, _TURN_SECONDS)
        first = next(iter(played.values()))["moves_a_second"]
        for name, figures in played.items():
            ratio = first / figures["moves_a_second"]
            runs[name].append(figures | {"times_slower_than_first": ratio})
    return {name: summarised(figures) for name, figures in runs.items()}
