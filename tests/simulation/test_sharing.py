"""Tables that wait in one line for their automatic steps."""

import asyncio
from random import Random

from tests.simulation.calm import RED, in_calm


@in_calm
async def test_a_race_runs_on_while_busier_tables_fill_the_line(calm):
    rng = Random(1)

    async def keep_a_bot_busy():
        while True:
            table = await calm.table(people=[RED], bots=1, pace="instant")
            async with calm.visit(table, RED) as page:
                while not page.state["result"]:
                    if "key" in (ask := page.state["asks"][0]):
                        await page.act(ask["kind"], **rng.choice(ask["actions"]))
                    await asyncio.sleep(0.05)

    calm.cluster.world.delay = lambda: asyncio.sleep(0.1)  # so that the line is never empty
    others = [asyncio.create_task(keep_a_bot_busy()) for _ in range(12)]
    await asyncio.sleep(10)
    race = await calm.table("grandstand", [RED], options={"drivers_each": 0}, pace="instant")
    async with calm.visit(race, RED) as page:
        await asyncio.sleep(60)
        assert page.state["seq"] >= 15
    assert not any(other.done() for other in others)
    for other in others:
        other.cancel()
