import asyncio

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import select

from app.store import Store
from app.store.bus import CHANNEL
from app.store.database import Database
from app.store.migrate import migrate
from app.store.schema import metadata
from app.store.steps.entry import Entry, NewTable
from app.store.steps.writer import Writer


@pytest.fixture
async def store(database_url):
    database = Database(database_url)
    await migrate(database)
    yield Store(database, "node")
    await database.close()


def entry(table, seq, body="{}", **head):
    first = Entry(table, seq, body, "playing", 1000 + seq, None, "", False, "{}", ["host"])
    return first._replace(**head)


async def create(store, *tables):
    for table in tables:
        await store.log.create("game", bytes(32), entry(table, 1))


async def test_the_migrations_build_the_schema(store):
    async with store.database.connection() as connection:
        differences = await connection.run_sync(
            lambda sync: compare_metadata(MigrationContext.configure(sync), metadata)
        )
    assert differences == []


async def test_the_first_to_write_a_step_wins_and_the_loser_leaves_no_trace(store):
    await create(store, "a")
    rival = Store(store.database, "other node")
    outcomes = await asyncio.gather(
        store.log.append(entry("a", 2, "ours", waiting_for="ours", participants=["ours"])),
        rival.log.append(entry("a", 2, "theirs", waiting_for="theirs", participants=["theirs"])),
    )
    assert sorted(outcomes) == [False, True]
    winner, loser = ("ours", "theirs") if outcomes[0] else ("theirs", "ours")
    assert (await store.log.tail("a", 1)).steps == [winner]
    assert [head.waiting_for for head in await store.heads.of_guest(winner, 9)] == [winner]
    assert await store.heads.of_guest(loser, 9) == []


async def test_a_table_is_deleted_only_from_the_position_that_was_seen(store):
    await create(store, "a")
    await store.log.append(entry("a", 2))
    assert [await store.log.delete("a", at_seq=seq) for seq in (1, 2)] == [False, True]


async def test_a_step_and_the_table_that_it_opens_are_stored_together_or_not_at_all(store):
    await create(store, "a")
    outcomes = [
        await store.log.append_and_create(entry(old, 2), NewTable("game", b"", entry(new, 1)))
        for old, new in (("a", "won"), ("a", "lost"), ("gone", "orphan"))
    ]
    assert outcomes == [True, False, False]
    assert set(await store.heads.progress(["won", "lost", "orphan"])) == {"won"}


async def test_a_deleted_table_does_not_spoil_its_batch(store):
    await create(store, "a", "b", "c")
    await store.log.delete("b", at_seq=1)
    outcomes = await asyncio.gather(*(store.log.append(entry(table, 2)) for table in "abc"))
    assert outcomes == [True, False, True]
    assert await store.log.tail("b", 0) is None


async def test_moves_that_change_nothing_else_keep_the_same_rules(store):
    """SQLite has a statement of its own for them."""

    def move(table, seq, body):
        return entry(table, seq, body, summary=None, participants=(), waiting_for=body, due_at=seq)

    await create(store, "a", "b", "c", "d")
    assert await store.log.append(move("a", 2, "first"))
    await store.log.delete("c", at_seq=1)
    outcomes = await asyncio.gather(*(store.log.append(move(t, 2, "second")) for t in "abcd"))
    assert outcomes == [False, True, False, True]
    assert [(await store.log.tail(t, 1)).steps for t in "abd"] == [
        ["first"],
        ["second"],
        ["second"],
    ]
    heads = {h.id: (h.seq, h.waiting_for, h.summary) for h in await store.heads.of_guest("host", 9)}
    assert heads == {"a": (2, "first", "{}"), "b": (2, "second", "{}"), "d": (2, "second", "{}")}
    assert sorted(await store.heads.overdue(3, 9, ["game"], [])) == ["a", "b", "d"]


async def test_the_head_row_follows_the_log(store):
    await create(store, "a", "b")
    await store.log.append(entry("a", 2, due_at=50, listed=True, summary="new"))
    await store.log.append(entry("a", 3, due_at=70, listed=True, summary=None))
    assert [(head.id, head.seq, head.summary) for head in await store.heads.listed(9)] == [
        ("a", 3, "new")
    ]
    assert await store.heads.overdue(60, 9, ["game"], []) == []
    assert await store.heads.overdue(80, 9, ["game"], []) == ["a"]
    assert await store.heads.overdue(80, 9, ["another game"], []) == []
    assert await store.heads.overdue(80, 9, ["game"], ["a"]) == []


async def test_waiting_steps_share_a_commit_in_the_order_of_their_tables():
    batches = []

    async def commit(batch):
        batches.append([(item.table_id, item.seq) for item in batch])
        return {item.table_id for item in batch}

    writer = Writer(commit)
    await asyncio.gather(
        *(writer.append(entry(*key)) for key in [("c", 2), ("a", 2), ("a", 3), ("b", 2)])
    )
    assert batches == [[("a", 2), ("b", 2), ("c", 2)], [("a", 3)]]


async def test_only_hashes_of_secrets_are_kept(store):
    guest, token = await store.guests.create("Red", 0)
    secret = await store.guests.create_link(guest.id, None, 10)
    async with store.database.connection() as connection:
        everything = str(
            [(await connection.execute(select(t))).all() for t in metadata.sorted_tables]
        )
    assert guest.id in everything
    assert token not in everything and secret not in everything
    assert await store.guests.by_token(token) == guest


async def test_a_device_link_runs_out(store):
    guest, _ = await store.guests.create("Red", 0)
    secret = await store.guests.create_link(guest.id, None, expires_at=10)
    assert await store.guests.claim(secret, 10, "", most_devices=5) is None
    assert (await store.guests.claim(secret, 9, "", most_devices=5)).guest == guest


async def test_chat_is_numbered_without_gaps_however_many_speak_at_once(store):
    await create(store, "a")
    await asyncio.gather(
        *(store.chat.add("a", f"id {n % 10}", f"line {n % 10}") for n in range(20))
    )
    lines = await store.chat.latest("a", 0, 100)
    assert [n for n, _ in lines] == list(range(1, 11))
    assert len({body for _, body in lines}) == 10


async def test_nodes_may_migrate_at_once(postgres_url):
    databases = [Database(postgres_url) for _ in range(4)]
    await asyncio.gather(*map(migrate, databases))
    assert await Store(databases[0], "node").heads.listed(1) == []
    await asyncio.gather(*(database.close() for database in databases))


@pytest.mark.postgres
async def test_a_step_is_announced_only_while_another_node_is_on_record(postgres_url):
    database = Database(postgres_url)
    await migrate(database)
    store, heard = Store(database, "node"), asyncio.Queue()
    listener = await database.connect_directly()
    try:
        await listener.add_listener(CHANNEL, lambda *notice: heard.put_nowait(notice[-1]))
        await create(store, "alone", "together")
        await store.presence.beat(1)
        assert await store.log.append(entry("alone", 2))
        await Store(database, "other").presence.beat(1)
        assert await store.log.append(entry("together", 2))
        assert await heard.get() == "node steps together"
    finally:
        await listener.close()
        await database.close()
