"""Turn clocks, absences and the wall clock, over hours of virtual time."""

import asyncio
from asyncio import sleep

import pytest

from app.settings import Settings
from app.tables.commands import host_game, host_seats
from app.tables.model.refusal import Refusal
from app.tables.node.sweep import Sweeper
from app.web.middleware.limits import Limits
from tests.simulation.calm import BLUE, RED, in_calm

HOUR, DAY = 3600, 86_400
PITS = {"season": "seventies", "first_event": 11, "drivers_each": 1, "pit_strategy": True}


def timed_out(page):
    return any("Time is up" in text for text in page.told)


@in_calm
async def test_a_turn_clock_stands_still_while_the_table_rests(calm):
    table = await calm.table(turn_seconds=DAY)
    for hours_left in (24, 14):
        async with calm.visit(table, RED) as page:
            assert page.seconds_left(0) == pytest.approx(hours_left * HOUR, abs=1)
            seq = page.state["seq"]
            await sleep(10 * HOUR)
        await sleep(5 * DAY)
        calm.restart()
    async with calm.visit(table, RED) as page:
        assert page.state["seq"] == seq
        await sleep(4 * HOUR - 5)
        assert not timed_out(page)
        await sleep(10)
        assert timed_out(page)


@in_calm
async def test_reloading_again_and_again_does_not_hold_the_clock_back(calm):
    table = await calm.table(people=[RED], bots=1, turn_seconds=10)
    told = []
    for _ in range(20):
        async with calm.visit(table, RED) as page:
            await sleep(0.5)
        told += page.told
    assert any("Time is up" in text for text in told)


@in_calm
async def test_a_pause_after_a_rest_gives_back_no_time_and_takes_none(calm):
    table = await calm.table(turn_seconds=100)
    await sleep(HOUR)
    async with calm.visit(table, RED) as page:
        room = await calm.node.room(table)
        await sleep(30)
        await room.perform(lambda t: host_game.pause(t, room.awake_since, room.clock.now()))
        await sleep(50)
        await room.perform(host_game.resume)
        await sleep(0.01)
        assert page.seconds_left(0) == 70


async def until_asked(page, kind):
    while not page.asks(kind):
        await (page.act("draft") if page.asks("draft") else sleep(0.5))


@in_calm
async def test_only_answering_a_decision_stops_its_clock(calm):
    table = await calm.table("grandstand", [RED], options=PITS, turn_seconds=100)
    async with calm.visit(table, RED) as page:
        await until_asked(page, "pit")
        await sleep(60)
        await page.act("crew", on=True)
        await page.act("crew", on=False)
        await page.act("control", type="hold")
        assert page.seconds_left(0) == pytest.approx(40, abs=1)
        await page.act("control", type="play")
        await page.act("pit", call="card")
        await until_asked(page, "pit")
        assert page.seconds_left(0) == 100


@pytest.mark.parametrize("restarts", [False, True])
def test_setting_the_wall_clock_back_freezes_nothing(restarts):
    @in_calm
    async def play(calm):
        table = await calm.table(people=[RED], bots=1, turn_seconds=5)
        async with calm.visit(table, RED):
            await sleep(20)
        calm.clock.set_back = HOUR * 1000
        if restarts:
            calm.restart()
        async with calm.visit(table, RED) as page:
            before = page.state["seq"]
            await sleep(30)
            assert page.state["seq"] > before + 4

    play()


@pytest.mark.parametrize("restarts", [False, True])
def test_a_reload_is_not_an_absence_but_staying_away_is(restarts):
    @in_calm
    async def play(calm):
        table = await calm.table("right-turn")
        async with calm.visit(table, BLUE), calm.visit(table, RED) as red:
            kind = red.state["asks"][0]["kind"]
            await red.act(kind)
        if restarts:
            calm.restart()
        async with calm.visit(table, RED) as red:
            await sleep(3)
            async with calm.visit(table, BLUE) as blue:
                assert blue.asks(kind)
            await sleep(3)
            assert [ask["kind"] for ask in red.state["asks"]] == [kind]
            await sleep(2)
            assert kind not in [ask["kind"] for ask in red.state["asks"]]

    play()


@in_calm
async def test_a_bot_may_stand_in_for_someone_who_keeps_the_table_waiting(calm):
    table = await calm.table()
    async with calm.visit(table, RED), calm.visit(table, BLUE) as blue:
        room = await calm.node.room(table)

        def seat_a_bot(table):
            return host_seats.add_bot(table, 1, "easy", room.presence, room.clock.now())[1]

        await sleep(40)
        with pytest.raises(Refusal, match="still here"):
            await room.perform(seat_a_bot)
        await sleep(6)
        await room.perform(seat_a_bot)
        await sleep(0.1)
        assert (blue.state["seats"][1]["bot"], blue.state["seats"][1]["idle"]) == ("easy", True)


@in_calm
async def test_the_host_gets_the_role_back_unless_they_gave_it_away(calm):
    table = await calm.table()
    async with calm.visit(table, BLUE) as blue:
        await sleep(121)
        assert blue.state["host"] == blue.state["me"]
        async with calm.visit(table, RED) as red:
            assert red.state["host"] == red.state["me"]
            room = await calm.node.room(table)
            await room.perform(lambda table: host_seats.pass_host(table, blue.state["me"]))
        async with calm.visit(table, RED) as red:
            assert red.state["host"] == blue.state["me"]
    assert [text for text in blue.told if "host" in text] == [
        f"{name} is now the host." for name in ("Blue", "Red", "Blue")
    ]


@pytest.mark.parametrize("trouble", ["not installed", "unreadable"])
def test_an_overdue_table_that_cannot_be_read_is_set_aside(trouble):
    @in_calm
    async def play(calm):
        await calm.table(people=[], bots=2)
        calm.restart()
        spoil = {"not installed": "tables SET game = 'gone'", "unreadable": "steps SET body = '?'"}
        with calm.cluster.world.engine.begin() as connection:
            connection.exec_driver_sql(f"UPDATE {spoil[trouble]}")
        log, readings = calm.node.store.log, []
        tail = log.tail
        log.tail = lambda *wanted: readings.append(wanted) or tail(*wanted)
        async with Sweeper(calm.node).running():
            await asyncio.sleep(30)
        assert len(readings) == (trouble == "unreadable")

    play()


@in_calm
async def test_a_burst_of_costly_requests_is_spread_out_and_a_few_are_not_delayed(calm):
    chat, began = Limits(Settings(), calm.clock).chat, calm.clock.now()

    async def done_after():
        await chat.spend_evenly("address")
        return calm.clock.now() - began

    waits = await asyncio.gather(*(done_after() for _ in range(200)))
    assert (waits[29], waits[30], waits[-1]) == (0, 25, 170 * 25)
