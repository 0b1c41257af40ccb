"""Do tables that think hard, or play themselves flat out, hold up the others?"""

import asyncio
from collections.abc import Callable, Coroutine
from itertools import cycle, islice
from typing import Any

from bench.glovebox_side import Glovebox, GloveboxLine
from bench.load import Tally
from bench.rig import Rig
from bench.window import Figures, meanwhile, open_tables, play_for, summarised
from engines.core import Json
from engines.registry import GAMES

_BOT_TABLES = 50
_OTHER_TABLES = 100


async def neighbours(rig: Rig) -> Json:
    nuisances: dict[str, Callable[[Glovebox], Coroutine[Any, Any, None]]] = {
        "nothing else": lambda _: asyncio.sleep(0),
        f"{_BOT_TABLES} tables of hard bots": _hard_bots,
        "a season skipping to its end": _skipped_seasons,
    }
    runs: dict[str, list[Figures]] = {name: [] for name in nuisances}
    for _ in range(rig.runs):
        for name, nuisance in nuisances.items():
            async with (
                rig.glovebox() as side,
                open_tables(side, _OTHER_TABLES) as tables,
                meanwhile(nuisance(side)),
            ):
                runs[name].append(await play_for(rig.seconds, side, tables, _OTHER_TABLES, 1))
    return {name: summarised(figures) for name, figures in runs.items()}


async def _hard_bots(side: Glovebox) -> None:
    """Ten tables of each game with no pauses. One that finishes is replaced."""

    async def keep_one_going(game: str) -> None:
        while True:
            table_id, _ = await side.start_game(game, None, people=0, hard_bots=2)
            url = f"{side.servers[0].url}/api/tables/{table_id}"
            while (await side.http.get(url)).json()["status"] != "finished":
                await asyncio.sleep(1)

    await asyncio.gather(*map(keep_one_going, islice(cycle(GAMES), _BOT_TABLES)))


async def _skipped_seasons(side: Glovebox) -> None:
    while True:
        table = await side.open_table(Tally(), "grandstand", {"races": 0, "drivers_each": 0}, 1)
        try:
            host = table.lines[0]
            assert isinstance(host, GloveboxLine)
            await host.welcomed.wait()
            host.choose({"type": "skip_season"})
            while not table.over:
                await table.move()
        finally:
            table.close()
