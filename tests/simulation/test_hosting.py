"""Rematches, deletions and changes of options, racing on several nodes in a storm."""

import asyncio
from contextlib import suppress
from random import Random

import pytest
from sqlalchemy import select

from app.store.database import Unavailable
from app.store.schema import tables
from app.tables.commands import host_game, host_seats
from app.tables.model.refusal import Refusal
from app.tables.model.roster import Person, member_handle
from app.tables.node.rematch import rematch
from app.tables.room.log import read_steps
from engines.registry import GAMES
from tests.simulation.cluster import Cluster
from tests.simulation.test_faults import FIRST, LAST, open_table
from tests.simulation.world import World, simulated

STORM_SECONDS = 40
PEOPLE = [Person("red", "Red"), Person("blue", "Blue")]
# Each of two tabs owns an option, and only ever raises it.
OPTIONS = {"round_seconds": lambda n: 31 + n / 10, "buzz_seconds": lambda n: 2 + n / 100}


class Evening:
    def __init__(self, cluster, old_id):
        self.cluster, self.rng, self.old_id = cluster, cluster.world.rng, old_id
        self.seeds = {}
        self.acknowledged = {}
        """By table and option."""
        self.deleted = set()

    async def keep_doing(self, work):
        while self.cluster.world.stormy:
            await asyncio.sleep(self.rng.expovariate(1 / 0.05))
            if self.cluster.nodes:
                with suppress(Refusal, Unavailable):
                    await work(self.rng.choice(self.cluster.nodes))

    async def latest(self, node):
        return await node.room(list(self.seeds)[-1] if self.seeds else "none")

    async def ask_for_a_rematch(self, node):
        asker, gone = self.rng.choice(PEOPLE).guest, set(self.deleted)
        new_id = await rematch(node, await node.room(self.old_id), asker, pay=lambda: None)
        assert new_id not in gone, "a deleted table came back"
        seed = (await node.room(new_id)).table.seed
        assert self.seeds.setdefault(new_id, seed) == seed, "an id was used twice"

    async def raise_option(self, node, name):
        room = await self.latest(node)
        level = self.acknowledged.get((room.id, name), 0) + 1
        changes = {"settings": {}, "content": None, "seats": None, "most_bytes": 4096}
        await room.perform(
            lambda table: host_game.configure(
                table, room.clock.now(), options={name: OPTIONS[name](level)}, **changes
            )
        )
        self.acknowledged[room.id, name] = level
        options = (
            await self.rng.choice([node, *self.cluster.nodes]).room(room.id)
        ).table.roster.options
        assert options[name] == OPTIONS[name](level), "a change was lost"

    async def pass_the_role(self, node):
        room = await self.latest(node)
        member = member_handle(room.id, self.rng.choice(PEOPLE).guest)
        await room.perform(lambda table: host_seats.pass_host(table, member))

    async def delete_as_red(self, node):
        await asyncio.sleep(self.rng.uniform(0, 2))
        room = await self.latest(node)
        await room.delete(lambda table: host_seats.require_host(table, "red"))
        self.deleted.add(room.id)


def watch_deletions(world):
    """The last roster of each table, at the moment that its row goes."""
    with world.engine.begin() as connection:
        connection.exec_driver_sql("CREATE TABLE last_rosters (body TEXT)")
        connection.exec_driver_sql(
            "CREATE TRIGGER keep BEFORE DELETE ON tables BEGIN INSERT INTO last_rosters "
            "SELECT body FROM steps WHERE table_id = old.id ORDER BY seq DESC LIMIT 1; END"
        )


async def simulate(seed):
    world = World(Random(seed))
    watch_deletions(world)
    cluster = Cluster(world)
    founder = cluster.new_node()
    old_id = await open_table(founder, world.rng, GAMES["right-turn"], PEOPLE)
    await (await founder.room(old_id)).perform(lambda table: host_game.end(table, scored=True))
    founder.close()

    evening, world.stormy = Evening(cluster, old_id), True
    asyncio.get_running_loop().call_later(STORM_SECONDS, setattr, world, "stormy", False)
    nodes = [asyncio.create_task(cluster.keep_a_node_up()) for _ in range(3)]
    jobs = [evening.ask_for_a_rematch] * 2 + [evening.pass_the_role, evening.delete_as_red]
    jobs += [lambda node, name=name: evening.raise_option(node, name) for name in OPTIONS]
    await asyncio.gather(*map(evening.keep_doing, jobs))
    await asyncio.sleep(2)
    for node in nodes:
        node.cancel()
    await asyncio.gather(*nodes, return_exceptions=True)

    pages = [page async for page in read_steps(founder.services, old_id, None)]
    announced = [page.step.roster.rematch for page in pages if page.step.note and page.step.roster]
    announced = list(filter(None, announced))
    with world.engine.begin() as connection:
        stored = set(connection.scalars(select(tables.c.id))) - {old_id}
        last_rosters = connection.exec_driver_sql("SELECT body FROM last_rosters").scalars().all()
    world.engine.dispose()
    assert len(announced) == len(set(announced)) >= len(evening.seeds)
    assert stored <= {announced[-1]}, "a rematch was made that nobody was told of"
    assert all('"host":"red"' in roster for roster in last_rosters), "not deleted by its host"
    assert evening.deleted and evening.acknowledged


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(FIRST, LAST + 1, 2), ids="seed-{}".format)
def test_every_command_works_from_the_position_that_it_commits_on(seed, caplog):
    simulated(simulate(seed))
    assert not [record for record in caplog.records if record.levelname == "ERROR"]
