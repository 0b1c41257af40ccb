"""What each game costs: at a table, and simulated."""

import json
import subprocess
import sys
from time import perf_counter

from bench.load import Tally
from bench.rig import Rig
from bench.window import Figures, cpu_seconds, summarised
from engines.core import Json
from engines.registry import GAMES

_SIMULATED = 20


async def games(rig: Rig) -> Json:
    runs: dict[str, list[Figures]] = {game: [] for game in GAMES}
    for _ in range(rig.runs):
        for game, figures in runs.items():
            figures.append(await _at_a_table(rig, game) | _simulated(game))
    return {game: summarised(figures) for game, figures in runs.items()}


async def _at_a_table(rig: Rig, game: str) -> Figures:
    """Two people play at random, one table at a time, so no commit is shared."""
    async with rig.glovebox() as side:
        tally, cpu, until = Tally(), 0.0, perf_counter() + rig.seconds / 2
        while perf_counter() < until:
            table = await side.open_table(tally, game)
            before = cpu_seconds(side.processes)
            while not table.over and perf_counter() < until:
                await table.move()
            cpu += cpu_seconds(side.processes) - before
            table.close()
    return {
        "server_ms_a_step": 1000 * cpu / tally.steps,
        "state_bytes": tally.state_bytes / tally.states,
    }


def _simulated(game: str) -> Figures:
    command = [sys.executable, "-m", "app", "simulate", game, "--json", "--players", "2"]
    command += ["--bots", "random", "--games", str(_SIMULATED)]
    report = json.loads(subprocess.run(command, check=True, capture_output=True).stdout)
    return {"simulated_games_a_second": report["games"] / report["seconds"]}
