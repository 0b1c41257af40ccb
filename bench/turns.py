"""Servers that are all up at once, and are played flat out in short turns.

A machine's speed can drift by more than the servers differ. Taking turns gives each the same share
of its good and bad moments.
"""

import asyncio
import gc
from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import AsyncExitStack
from time import perf_counter, process_time

from bench.load import LoadTable, OutOfTables
from bench.window import WARM_UP_SECONDS, Figures, Side, exact_cpu_seconds, open_tables

# Spare tables for this many games a second are made beforehand, for every server alike.
_SPARE_TABLES_A_SECOND = 50
_LOOK_SECONDS, _BUSY_CORES = 0.025, 0.3


async def take_turns(
    sides: Mapping[str, Side], at_once: int, seconds: float, turn_seconds: float
) -> dict[str, Figures]:
    """Each side is measured for `seconds` in all, with `at_once` tables moving."""
    made = at_once + round(_SPARE_TABLES_A_SECOND * (seconds + WARM_UP_SECONDS))
    totals = {name: Counter[str]() for name in sides}
    async with AsyncExitStack() as stack:
        tables = {
            name: await stack.enter_async_context(open_tables(side, made))
            for name, side in sides.items()
        }
        gc.freeze()  # so that the generator's own collector is in nobody's turn
        stack.callback(gc.unfreeze)
        for name, side in sides.items():
            await _turn(side, tables[name], at_once, WARM_UP_SECONDS)
        for _ in range(round(seconds / turn_seconds)):
            for name, side in sides.items():
                totals[name].update(await _turn(side, tables[name], at_once, turn_seconds))
    return {
        name: {
            "moves_a_second": total["moves"] / total["seconds"],
            "server_cores": total["server"] / total["seconds"],
            "generator_cores": total["generator"] / total["seconds"],
            "server_ms_a_move": 1000 * total["server"] / total["moves"],
            "state_bytes": total["state_bytes"] / total["states"],
        }
        for name, total in totals.items()
    }


async def _turn(side: Side, tables: Sequence[LoadTable], at_once: int, seconds: float) -> Figures:
    """It lasts until the server is done with the moves that were sent within `seconds`."""
    waiting, tally = iter([table for table in tables if not table.over]), tables[0].tally
    tally.clear()
    server, generator, began = exact_cpu_seconds(side.processes), process_time(), perf_counter()

    async def lane() -> None:
        for table in waiting:
            while not table.over:
                if perf_counter() > began + seconds:
                    return
                await table.move()
        raise OutOfTables

    await asyncio.gather(*(lane() for _ in range(at_once)))
    if tally.dropped:
        raise RuntimeError(f"The server dropped {tally.dropped} connections.")
    return {
        "seconds": await _end_of_work(side) - began,
        "generator": process_time() - generator,
        "server": exact_cpu_seconds(side.processes) - server,
        "moves": tally.moves,
        "states": tally.states,
        "state_bytes": tally.state_bytes,
    }


async def _end_of_work(side: Side) -> float:
    """boardgame.io stores a move after it has been seen, which must not be in another's turn."""
    while True:
        since, before = perf_counter(), exact_cpu_seconds(side.processes)
        await asyncio.sleep(_LOOK_SECONDS)
        if exact_cpu_seconds(side.processes) - before < _BUSY_CORES * (perf_counter() - since):
            return since
