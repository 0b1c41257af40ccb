"""A class plays a tournament, with the limits on and a server that dies while dealing.

The teacher and three pupils have real pages. The other 25 pupils are programs that use the same
routes. Every pupil's moves are made at random over a socket, since the boards have tests of their
own.
"""

import asyncio
import secrets
from contextlib import suppress
from random import Random

import asyncpg
import httpx
import pytest
from playwright.async_api import expect

from tests.browser.support import Browsers, button
from tests.clubs.support import GAME
from tests.support.client import SHORT, Guest
from tests.support.server import Server

pytestmark = [pytest.mark.browser, pytest.mark.postgres]

PUPILS, PHONES, TABLES = 28, 3, 7
LESSON_MS = 240_000
# Holds the dealing of round two at its fourth table, for as long as the test holds lock 1.
STALL = f"""
CREATE FUNCTION stall() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
    IF (SELECT count(*) FROM tables) = {TABLES + 3} THEN PERFORM pg_advisory_xact_lock(1); END IF;
    RETURN NEW;
END $$;
CREATE TRIGGER stall BEFORE INSERT ON tables FOR EACH ROW EXECUTE FUNCTION stall();
SELECT pg_advisory_lock(1);
"""
IS_STALLED = "SELECT count(*) FROM pg_locks WHERE locktype = 'advisory' AND NOT granted"
COUNT_TAPS = """addEventListener("pointerdown", () => {
  sessionStorage.taps = Number(sessionStorage.taps ?? 0) + 1;
}, true)"""


async def join_on_a_phone(browsers, server, name, code):
    page = await browsers.open("/join", phone=True)
    await page.get_by_role("textbox").fill(code.lower())
    await page.keyboard.press("Enter")
    await page.get_by_label("Your name").fill(name)
    await button(page, "Join").click()
    await expect(page.locator(".club-driver.is-you")).to_have_text(name)
    (cookie,) = await page.context.cookies()
    return page, Guest(server, name, "", cookie["value"])


async def join_as_a_program(server, name, code):
    page = (await server.http.get(f"/join/{code}")).headers["location"]
    guest = await server.guest(name)
    await guest.call("POST", page.replace("/c/", "/api/clubs/") + "/members")
    return guest


async def take_part(guest, club, page):
    """For ever. A page has to find its own way to each table, and back."""
    rng, tag, done = Random(guest.name), "", set()
    while True:
        view = None
        with suppress(httpx.TransportError):
            view = await guest.call("GET", f"/api/clubs/{club}/live?after={tag}")
        if view is None:
            await asyncio.sleep(1)
            continue
        tag, (me,) = view["tag"], view["you"]["members"]
        for table in view["tables"]:
            if table["id"] not in done and me in (seat["member"] for seat in table["seats"]):
                done.add(table["id"])
                if page:
                    await page.wait_for_url(f"**/t/{table['id']}", timeout=LESSON_MS)
                else:
                    await guest.do(table["id"], "seats", nonce=secrets.token_hex(8))
                await play(guest, table["id"], rng)


async def play(guest, table, rng):
    async with guest.connect(table) as socket:
        while not (await socket.until(lambda state: state["result"] or socket.my_asks))["result"]:
            ask, seq = socket.my_asks[0], socket.state["seq"]
            reply = await socket.act(ask, rng.choice(ask["actions"]))
            assert reply["type"] == "ack" or reply["code"] == "stale", reply
            await socket.reach(reply.get("seq", seq + 1))
            await asyncio.sleep(1 / 30)  # the limit


async def with_short_games(route):
    wish = route.request.post_data_json
    wish["options"] |= SHORT[GAME]
    wish["settings"]["pace"] = "instant"
    await route.continue_(post_data=wish)


async def kill_while_dealing(server, deal):
    database = await asyncpg.connect(server.database_url)
    await database.execute(STALL)
    await deal()
    async with asyncio.timeout(60):
        while not await database.fetchval(IS_STALLED):
            await asyncio.sleep(0.05)
    server.kill()
    await database.execute("SELECT pg_advisory_unlock(1); DROP TRIGGER stall ON tables")
    counts = "SELECT (SELECT count(*) FROM rounds), (SELECT count(*) FROM tables)"
    assert tuple(await database.fetchrow(counts)) == (1, TABLES)
    await database.close()
    await server.start()


async def test_28_pupils_play_three_swiss_rounds_and_a_final(chromium, postgres_url):
    async with (
        Server(postgres_url, rate_limits="on") as server,
        Browsers(chromium, server.url) as browsers,
    ):
        browsers.expect_error("ERR_CONNECTION_|ERR_EMPTY_RESPONSE|WebSocket connection")
        teacher = await browsers.open("/clubs/new")
        await teacher.context.add_init_script(COUNT_TAPS)
        await teacher.route("**/api/clubs/*/tournaments", with_short_games)
        await teacher.get_by_label("The club’s name").fill("Class 4")
        await button(teacher, "Create the club").click()
        await teacher.get_by_role("link", name="Big screen").click()
        code = await teacher.locator(".screen-invite code").inner_text()
        club = teacher.url.split("/")[-2]

        names = [f"Pupil {number + 1}" for number in range(PUPILS)]
        pupils = [await join_on_a_phone(browsers, server, name, code) for name in names[:PHONES]]
        pupils += [(None, await join_as_a_program(server, name, code)) for name in names[PHONES:]]
        await expect(teacher.get_by_role("heading", name="28 have joined")).to_be_visible()

        async def tap(name):
            await button(teacher, name).click(timeout=LESSON_MS)

        async with asyncio.TaskGroup() as group:
            playing = [group.create_task(take_part(guest, club, page)) for page, guest in pupils]
            for name in ("New tournament", "Off Road Fun", "Create the tournament", "Deal round 1"):
                await tap(name)
            swiss = teacher.url.split("/")[-1]
            await expect(button(teacher, "Deal round 2")).to_be_visible(timeout=LESSON_MS)
            await kill_while_dealing(server, lambda: tap("Deal round 2"))
            await tap("Deal round 3")
            await tap("Play a final of the top 4")
            await expect(teacher).to_have_title("Off Road Fun final · Glovebox")
            await expect(teacher.get_by_role("list", name="Podium")).to_be_visible(
                timeout=LESSON_MS
            )
            for task in playing:
                task.cancel()

        assert int(await teacher.evaluate("sessionStorage.taps")) == 8
        swiss, final = [
            (await server.http.get(f"/api/tournaments/{each}")).json()
            for each in (swiss, teacher.url.split("/")[-1])
        ]
        everyone = sorted(row["member"] for row in swiss["standings"])
        assert len(everyone) == PUPILS and len(swiss["rounds"]) == 3
        for dealt in swiss["rounds"]:
            assert sorted(m for table in dealt["tables"] for m in table["members"]) == everyone
            assert [table["absent"] for table in dealt["tables"]] == [[]] * TABLES
        assert set(final["entrants"]) == {row["member"] for row in swiss["standings"][:4]}
        tables = (await server.http.get(f"/api/clubs/{club}")).json()["tables"]
        assert [table["status"] for table in tables] == ["finished"] * (3 * TABLES + 1)
        champion = final["standings"][0]["name"]
        for page in [teacher, *(page for page, _ in pupils[:PHONES])]:
            await expect(page.locator(".club-podium .is-1 .club-names")).to_have_text(champion)
        assert "Traceback" not in server.output
