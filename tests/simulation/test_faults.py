"""Rooms, store and nodes under failed, unknown and late commits, lost notices and crashes.

A seed gives the same run every time. To try others:
GLOVEBOX_TEST_SEEDS=100-400 pytest tests/simulation
"""

import asyncio
import os
from random import Random

import pytest

from app.tables.commands.host_game import start
from app.tables.model.roster import Person, Roster, Sitter, TableSettings
from engines.registry import GAMES
from tests.simulation.cluster import Cluster, Player
from tests.simulation.world import World, simulated
from tests.support.client import SHORT
from tests.support.witness import audit

FIRST, LAST = map(int, os.environ.get("GLOVEBOX_TEST_SEEDS", "1-12").split("-"))
STORM_SECONDS, PATIENCE_SECONDS = 25, 900


async def open_table(node, rng, game, people):
    seats = (*(Sitter(p.name, p.guest) for p in people), Sitter("Bot", bot="easy"))
    seats += () if people else (Sitter("Other bot", bot="easy"),)
    options = game.options.model_validate(SHORT.get(game.id, {})).model_dump(mode="json")
    settings = TableSettings(
        pace="fast" if people else "instant", turn_seconds=rng.choice((None, 1))
    )
    host = people[0].guest if people else "nobody"
    roster = Roster(host, seats, options, settings, await node.content.pin(game, options))
    table_id = await node.open_table(game, roster)
    await (await node.room(table_id)).perform(start)
    return table_id


async def simulate(seed):
    """Returns each table's steps, and a count of the mishaps."""
    world = World(Random(seed))
    cluster, games = Cluster(world), list(GAMES.values())
    founder, players = cluster.new_node(), {}
    for number, (game, humans) in enumerate(
        [(games[seed % len(games)], 2), (games[0], 2), (games[0], 0)]
    ):
        people = [Person(f"guest-{number}-{seat}", f"Player {seat}") for seat in range(humans)]
        table_id = await open_table(founder, world.rng, game, people)
        players[table_id] = [Player(cluster, table_id, person) for person in people]
    founder.close()

    world.stormy = True
    asyncio.get_running_loop().call_later(STORM_SECONDS, setattr, world, "stormy", False)
    nodes = [asyncio.create_task(cluster.keep_a_node_up()) for _ in range(3)]
    async with asyncio.timeout(PATIENCE_SECONDS):  # or a table hangs
        await asyncio.gather(*(player.play() for table in players.values() for player in table))
        world.stormy = False
        while (await founder.store.heads.of_guest("nobody", 1))[0].status != "finished":
            await asyncio.sleep(1)
    for node in nodes:
        node.cancel()
    await asyncio.gather(*nodes, return_exceptions=True)
    logs = [await audit(founder, table_id, table) for table_id, table in players.items()]
    world.engine.dispose()
    return logs, world.mishaps


def run(seed):
    return simulated(simulate(seed))


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(FIRST, LAST + 1), ids="seed-{}".format)
def test_nothing_seen_is_lost_nothing_is_doubled_and_no_table_hangs(seed, caplog):
    assert all(run(seed)[0])
    assert not [record for record in caplog.records if record.levelname == "ERROR"]


@pytest.mark.slow
def test_a_seed_gives_the_same_run_and_every_kind_of_mishap():
    logs, mishaps = run(0)
    assert run(0) == (logs, mishaps)
    assert all(mishaps.values()), mishaps
