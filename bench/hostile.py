"""Can one guest with a script slow the other tables, or fill the server's memory?"""

import asyncio
import multiprocessing
from contextlib import suppress
from multiprocessing.synchronize import Event

import psutil

from bench.abuses import ABUSES, abuse
from bench.glovebox_side import Glovebox
from bench.rig import Rig
from bench.window import Figures, meanwhile, open_tables, play_for, summarised
from engines.core import Json

_OTHER_TABLES = 100
_MB = 1_000_000


async def hostile(rig: Rig) -> Json:
    runs: dict[str, list[Figures]] = {name: [] for name in ABUSES}
    for _ in range(rig.runs):
        for name in ABUSES:
            async with rig.glovebox(rate_limits="on") as side:
                runs[name].append(await _measure(rig, side, name))
    return {name: summarised(figures) for name, figures in runs.items()}


async def _measure(rig: Rig, side: Glovebox, name: str) -> Figures:
    """The quiet and the abused window are on one server, one straight after the other."""
    async with open_tables(side, _OTHER_TABLES) as tables:
        quiet = await play_for(rig.seconds, side, tables, _OTHER_TABLES, 1)
    memory = [_memory(side)]
    # In a process of its own, so that its work is not in the generator's delays.
    spawn = multiprocessing.get_context("spawn")
    begun = spawn.Event()
    script = spawn.Process(target=abuse, args=(name, side.servers[0].url, begun), daemon=True)
    async with open_tables(side, _OTHER_TABLES) as tables, meanwhile(_watch(side, memory)):
        script.start()
        try:
            await _until_begun(script, begun)
            abused = await play_for(rig.seconds, side, tables, _OTHER_TABLES, 1)
            if not script.is_alive():
                raise RuntimeError(f"The abuse “{name}” stopped early.")
        finally:
            script.kill()
            script.join()
    return {
        "quiet_p99_ms": quiet["p99_ms"],
        "p99_ms": abused["p99_ms"],
        "p99_ratio": abused["p99_ms"] / quiet["p99_ms"],
        "server_cores": abused["server_cores"],
        "growth_mb": (max(memory) - memory[0]) / _MB,
    }


async def _until_begun(script: multiprocessing.process.BaseProcess, begun: Event) -> None:
    while not begun.is_set():
        if not script.is_alive():
            raise RuntimeError("An abuse could not be set up.")
        await asyncio.sleep(0.1)


async def _watch(side: Glovebox, memory: list[int]) -> None:
    while True:
        memory.append(await asyncio.to_thread(_memory, side))
        await asyncio.sleep(0.5)


def _memory(side: Glovebox) -> int:
    """Resident, with the workers."""
    total = 0
    for process in (*side.processes, *side.processes[0].children()):
        with suppress(psutil.NoSuchProcess):
            total += process.memory_info().rss
    return total
