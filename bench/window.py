"""Measuring a server while the generator plays."""

import asyncio
import gc
from collections.abc import AsyncIterator, Coroutine, Iterable, Sequence
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from statistics import median
from time import perf_counter, process_time
from typing import Any, Protocol, TypeAlias

import psutil

from bench.load import LoadTable, Tally, keep_playing, make_many

Figures: TypeAlias = dict[str, float]

WARM_UP_SECONDS = 2


class Side(Protocol):
    processes: list[psutil.Process]

    async def open_table(self, tally: Tally) -> LoadTable: ...


def cpu_seconds(processes: Iterable[psutil.Process]) -> float:
    """With their children, living and dead."""
    total = 0.0
    for parent in processes:
        for process in (parent, *parent.children()):
            with suppress(psutil.NoSuchProcess):
                total += sum(process.cpu_times()[:4])
    return total


def exact_cpu_seconds(processes: Iterable[psutil.Process]) -> float:
    """By Linux's scheduler, for amounts too small for the hundredths above. Living threads only."""
    total = 0
    for parent in processes:
        for process in (parent, *parent.children()):
            for file in Path(f"/proc/{process.pid}/task").glob("*/schedstat"):
                with suppress(OSError):
                    total += int(file.read_text().split()[0])
    return total / 1e9


def percentile_ms(delays: Sequence[float], share: float) -> float:
    return 1000 * sorted(delays)[int(share * (len(delays) - 1))]


@asynccontextmanager
async def open_tables(side: Side, count: int) -> AsyncIterator[list[LoadTable]]:
    tally = Tally()
    tables = await make_many(count, lambda: side.open_table(tally))
    try:
        for table in tables:
            await table.settled()
        yield tables
    finally:
        for table in tables:
            table.close()


@asynccontextmanager
async def meanwhile(work: Coroutine[Any, Any, None]) -> AsyncIterator[None]:
    async with asyncio.TaskGroup() as group:
        task = group.create_task(work)
        yield
        task.cancel()


async def play_for(
    seconds: float, side: Side, tables: Sequence[LoadTable], at_once: int, every: float = 0
) -> Figures:
    tally = tables[0].tally
    gc.freeze()  # so that the generator's own collector is not in the delays
    async with meanwhile(keep_playing(tables, at_once, every)):
        await asyncio.sleep(WARM_UP_SECONDS)
        server = cpu_seconds(side.processes)
        tally.clear()
        began, generator = perf_counter(), process_time()
        await asyncio.sleep(seconds)
        took, generator = perf_counter() - began, process_time() - generator
    server = cpu_seconds(side.processes) - server
    gc.unfreeze()
    if tally.dropped:
        raise RuntimeError(f"The server dropped {tally.dropped} connections.")
    figures = {
        "moves_a_second": tally.moves / took,
        "p50_ms": percentile_ms(tally.to_opponent, 0.5),
        "p99_ms": percentile_ms(tally.to_opponent, 0.99),
        "server_cores": server / took,
        "generator_cores": generator / took,
        "server_ms_a_move": 1000 * server / tally.moves,
        "server_ms_a_step": 1000 * server / tally.steps,
        "state_bytes": tally.state_bytes / tally.states,
    }
    if tally.to_crowd:
        figures["crowd_p50_ms"] = percentile_ms(tally.to_crowd, 0.5)
        figures["server_us_a_state"] = 1e6 * server / tally.states
    return figures


def summarised(runs: Sequence[Figures]) -> dict[str, list[float]]:
    """Each figure's median, lowest and highest."""
    columns = {name: [run[name] for run in runs] for name in runs[0]}
    return {name: [round(f(all_), 2) for f in (median, min, max)] for name, all_ in columns.items()}
