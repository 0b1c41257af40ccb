import pytest

from app.cli.database import opened
from app.settings import Settings
from app.store import Store
from app.store.contents import Uploaded
from app.store.migrate import migrate
from app.store.steps.entry import Entry
from app.tables.model.refusal import Refusal
from app.tables.node.expiry import make_room_for_an_upload, tidy
from app.tables.room.clock import Clock
from app.tables.room.content import ContentCache
from engines.registry import GAMES
from tests.hosting.support import all_rows, eventually
from tests.support.server import Server

DAY = 86_400_000
TODAY = 1000 * DAY


@pytest.fixture
async def store(database_url):
    async with opened(database_url) as database:
        await migrate(database)
        yield Store(database, "node")


async def add_table(store, name, status, days_old, content_id=None):
    """With a guest of the same name, and a line of chat."""
    guest, _ = await store.guests.create(name, 0)
    first = Entry(name, 1, "{}", status, TODAY - days_old * DAY, None, "", False, "", [guest.id])
    await store.log.create("game", bytes(32), first._replace(content_id=content_id))
    await store.chat.add(name, "m", "Hello")


async def upload(store, content_id, days_old, game="game"):
    guest, _ = await store.guests.create(f"uploader {days_old}", 0)
    await store.contents.put(content_id, game, "{}", TODAY - days_old * DAY)
    await store.contents.note_upload(guest.id, Uploaded(content_id, "", "", TODAY - days_old * DAY))


async def column(url, table, index=0):
    return {row[index] for row in (await all_rows(url))[table]}


@pytest.mark.slow
async def test_by_default_only_abandoned_waiting_rooms_and_spent_links_go(store, database_url):
    await add_table(store, "abandoned", "waiting", 8)
    await add_table(store, "fresh", "waiting", 6)
    await add_table(store, "open", "waiting", 8)
    await add_table(store, "slow", "playing", 900)
    await add_table(store, "old", "finished", 900)
    await store.presence.publish({"open": "{}"})
    await upload(store, "season", 900)
    for expires_at in (TODAY - 1, TODAY + 1):
        guest, _ = await store.guests.create("linked", 0)
        await store.guests.create_link(guest.id, None, expires_at)
    await tidy(store, Settings(), TODAY)
    for table in ("tables", "steps", "chat", "participants"):
        assert await column(database_url, table) == {"fresh", "open", "slow", "old"}
    assert await column(database_url, "device_links", 3) == {TODAY + 1}
    assert await column(database_url, "contents") == {"season"}
    assert len(await column(database_url, "guests")) == 8


@pytest.mark.slow
async def test_a_retention_takes_old_tables_and_what_they_leave_behind(store, database_url):
    await add_table(store, "slow", "playing", 31)
    await add_table(store, "old", "finished", 31, "was played")
    await add_table(store, "recent", "finished", 29, "played")
    await store.guests.create("newcomer", TODAY)
    for content_id, days_old in (("unused", 31), ("shared", 31), ("shared", 29), ("played", 31)):
        await upload(store, content_id, days_old)
    await upload(store, "was played", 32)
    await tidy(store, Settings(retention_days=30), TODAY)
    assert await column(database_url, "chat") == {"recent"}
    assert await column(database_url, "guests", 1) == {"recent", "newcomer", "uploader 29"}
    assert len(await column(database_url, "tokens")) == 3
    assert await column(database_url, "uploads", 1) == {"shared"}
    assert await column(database_url, "contents") == {"shared", "played"}


class Today(Clock):
    def now(self):
        return TODAY


async def test_an_old_upload_is_kept_while_a_table_is_being_made_with_it(store):
    game, library = GAMES["grandstand"], ContentCache(store.contents, Today())
    await upload(store, "season", 31, game.id)
    await library.pin(game, {game.content.option: "season"})
    await tidy(store, Settings(retention_days=30), TODAY)
    assert await store.contents.get("season", game.id)


async def test_a_shipped_season_that_has_expired_is_stored_again_when_it_is_next_chosen(store):
    game, library = GAMES["grandstand"], ContentCache(store.contents, Today())
    options = {game.content.option: next(iter(game.content.shipped))}
    digest = await library.pin(game, options)
    await tidy(store, Settings(), TODAY + DAY)
    assert await store.contents.get(digest, game.id) is None
    assert await library.pin(game, options) == digest
    assert await store.contents.get(digest, game.id)


async def test_at_their_limit_unused_uploads_make_way_once_they_are_old(store, database_url):
    settings = Settings(max_unused_upload_bytes=4)
    for content_id, days_old in (("old", 8), ("new", 6), ("played", 9)):
        await upload(store, content_id, days_old)
    await add_table(store, "table", "finished", 9, "played")
    await make_room_for_an_upload(store, settings, TODAY)
    assert await column(database_url, "contents") == {"new", "played"}
    await upload(store, "newer", 5)
    with pytest.raises(Refusal, match="MAX_UNUSED_UPLOAD_BYTES"):
        await make_room_for_an_upload(store, settings, TODAY)


@pytest.mark.slow
async def test_a_running_server_expires_waiting_rooms_by_itself(sqlite_url):
    async with Server(sqlite_url, waiting_room_days=2 / 86_400) as server:
        table = await (await server.guest()).create()

        async def is_gone():
            return (await server.http.get(f"/t/{table}")).status_code == 404

        assert await eventually(is_gone)
