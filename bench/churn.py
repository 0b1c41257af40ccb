"""Does memory creep as tables come and go?"""

import asyncio
from itertools import cycle

from bench.load import Tally, make_many
from bench.rig import Rig
from engines.core import Json
from engines.registry import GAMES

_TABLES_A_WINDOW = 1_250
_MOVES = 5


async def churn(rig: Rig) -> Json:
    """Each table is made, joined by four sockets, played a little and abandoned."""
    count, games = round(_TABLES_A_WINDOW * rig.seconds), cycle(GAMES)
    async with rig.glovebox(idle_room_seconds=1) as side:

        async def come_and_go() -> None:
            table = await side.open_table(Tally(), next(games))
            for _ in range(_MOVES):
                await table.move()
            table.close()

        megabytes = []
        for _ in range(2):
            await make_many(count, come_and_go)
            await asyncio.sleep(4)
            megabytes.append(side.processes[0].memory_info().rss / 1e6)
    first, second = megabytes
    return {
        f"MB after {count:,} tables": round(first, 1),
        f"MB after {2 * count:,} tables": round(second, 1),
        "per cent more": round(100 * (second / first - 1), 1),
    }
