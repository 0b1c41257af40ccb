"""Slow tables and their alerts, over weeks of virtual time."""

import asyncio
from asyncio import sleep
from datetime import UTC, datetime
from random import Random

import pytest

from app.alerts.quiet_hours import QuietHours
from app.store import expiry
from app.tables.commands import host_game, host_seats, knocks, seats
from app.tables.model.alerts import turn_end
from app.tables.model.refusal import Refusal
from app.tables.model.roster import Person, member_handle
from app.tables.model.turns import awaited_guests
from app.tables.node.expiry import tidy
from engines.core import replace
from engines.registry import GAMES
from tests.simulation.calm import BLUE, RED, in_calm
from tests.simulation.days import DAY, HOUR, MINUTE, Days

TURN = "It is your turn, in the game with Blue."


def open_asks(page):
    asks = page.state["asks"]
    return [
        ask for ask in asks if "key" in ask and not ask.get("optional") and "unasked" not in ask
    ]


async def play_turn(page, rng):
    """Returns how many moves it took."""
    moves = 0
    while asks := open_asks(page):
        await page.act(asks[0]["kind"], **rng.choice(asks[0]["actions"]))
        moves += 1
        while any("unasked" in ask for ask in page.state["asks"]):
            await sleep(0.1)
    return moves


async def road_table(calm, **settings):
    """Red begins."""
    return await calm.table("road-builder", slow=True, **settings)


@pytest.mark.slow
@pytest.mark.parametrize("game", [name for name, game in GAMES.items() if game.slow])
def test_a_month_long_game_is_played_by_alerts_alone_through_restarts(game):
    @in_calm
    async def play(calm):
        rng, began = Random(game), calm.clock.now()
        async with Days(calm) as days:
            table = await calm.table(game, slow=True, pace="instant", turn_seconds=14 * DAY)
            room, heeded, turns = await calm.node.room(table), {RED: 0, BLUE: 0}, 0
            await days.pass_time(30 * DAY / 4)
            while not room.table.match.result:
                called = [who for who in heeded if len(days.told(who)) > heeded[who]]
                assert called, "the table waits for someone who has not been told"
                for person in called:
                    news = days.told(person)[heeded[person] :]
                    heeded[person] += len(news)
                    is_turn = [text.startswith("It is your turn") for text in news]
                    assert sum(is_turn) <= 1
                    async with calm.visit(table, person, visible=True) as page:
                        assert bool(await play_turn(page, rng)) or not any(is_turn)
                        assert not any("Time is up" in text for text in page.state.get("log", []))
                turns += 1
                await days.pass_time(30 * DAY / 4 if turns < 4 else DAY)
                room = await calm.node.room(table)
            assert calm.clock.now() - began > 20 * DAY * 1000
            assert any(days.told(who)[-1].startswith("The game is over") for who in heeded)

    play()


@in_calm
async def test_bots_move_with_everyone_away_and_the_host_stays_host(calm):
    async with Days(calm) as days:
        table = await calm.table("road-builder", [RED], bots=1, slow=True)
        async with calm.visit(table, RED) as page:
            await play_turn(page, Random(1))
        await days.pass_time(DAY)
        async with calm.visit(table, RED) as page:
            assert open_asks(page) and not page.state["resting"]
        table = await road_table(calm)
        async with calm.visit(table, BLUE) as page:
            await sleep(200)
            assert page.state["host"] != page.state["me"]


@in_calm
async def test_the_clock_covers_a_whole_turn_and_warns_before_a_bot_takes_it(calm):
    async with Days(calm) as days:
        table = await calm.table(slow=True, turn_seconds=DAY)
        for person in RED, BLUE:
            async with calm.visit(table, person) as page:
                await page.act("study")
        for _ in range(20):  # a turn may be over in one move
            days.alerts.clear()
            await days.pass_time(10 * HOUR)
            seat = (await calm.node.room(table)).table.asks[0].seat
            driver = (RED, BLUE)[seat]
            async with calm.visit(table, driver) as page:
                await page.act(open_asks(page)[0]["kind"])
                await sleep(2)
                if open_asks(page) and page.seconds_left(seat) < DAY - MINUTE:
                    break
        assert page.seconds_left(seat) == pytest.approx(14 * HOUR, abs=MINUTE)
        await days.pass_time(7 * HOUR)
        assert days.told(driver)[-1].startswith("Your turn ends in about 8 hours.")
        await days.pass_time(7 * HOUR + 60)
        async with calm.visit(table, driver) as page:
            assert sum("Time is up" in line for line in page.state["log"]) == 1
            assert page.seconds_left(1 - seat) == pytest.approx(DAY, abs=120)
        assert sum("Your turn ends" in text for text in days.told(driver)) == 1


@in_calm
async def test_a_holiday_costs_no_time_and_sends_no_warning(calm):
    async with Days(calm) as days:
        table = await road_table(calm, turn_seconds=DAY)
        await days.pass_time(4 * HOUR)
        room = await calm.node.room(table)
        await room.perform(lambda t: host_game.pause(t, room.awake_since, room.clock.now()))
        await days.pass_time(14 * DAY)
        assert days.told(RED) == [TURN]
        await (await calm.node.room(table)).perform(host_game.resume)
        await days.pass_time(1)
        assert days.told(RED) == [TURN, TURN]
        async with calm.visit(table, RED) as page:
            assert page.seconds_left(0) == pytest.approx(20 * HOUR, abs=30)


@in_calm
async def test_nobody_is_alerted_while_looking_or_of_a_turn_that_has_passed(calm):
    async with Days(calm) as days:
        table = await road_table(calm)
        async with calm.visit(table, RED) as red, calm.visit(table, BLUE, visible=False):
            await sleep(200)
            assert days.told(BLUE) == ["The game with Red has begun."]
            room, rng = await calm.node.room(table), Random(1)
            while BLUE.guest not in awaited_guests(room.table):  # Blue's first moves are forced
                await play_turn(red, rng)
                await sleep(3)
            await sleep(3)
            assert days.told(BLUE)[1:] == ["It is your turn, in the game with Red."]
        await days.pass_time(HOUR)
        assert days.told(RED) == []


@in_calm
async def test_someone_who_leaves_in_mid_turn_is_told_once(calm):
    async with Days(calm) as days:
        async with calm.visit(await road_table(calm), RED):
            await sleep(30)
        await days.pass_time(DAY)
        assert days.told(RED) == [TURN]


@in_calm
async def test_an_alert_whose_loan_runs_out_on_a_slow_database_comes_once(calm):
    async with Days(calm) as days:
        preferences, delays = calm.node.store.preferences, [20, 20]
        read = preferences.of_guest

        async def read_slowly(guest):
            await sleep(delays.pop() if delays else 0)
            return await read(guest)

        preferences.of_guest = read_slowly
        await calm.table(slow=True)
        await sleep(MINUTE)
    assert not delays
    assert [len(days.told(person)) for person in (RED, BLUE)] == [1, 1]


@in_calm
async def test_a_muted_table_and_a_guest_who_wants_none_get_none(calm):
    async with Days(calm) as days:
        preferences = calm.node.store.preferences
        await preferences.change(BLUE.guest, wants_alerts=False)
        await sleep(0.5)
        muted, other = await road_table(calm), await road_table(calm)
        await preferences.mute(RED.guest, muted, muted=True)
        await days.pass_time(HOUR)
        assert ([alert["table"] for alert in days.alerts[RED.guest]], days.told(BLUE)) == (
            [other],
            [],
        )


@in_calm
async def test_quiet_hours_keep_a_turn_for_the_morning_and_hush_a_warning(calm):
    async with Days(calm) as days:
        # The virtual clock begins at 08:00 UTC, which is 21:00 there.
        quiet = '{"start": "20:30", "end": "07:00", "zone": "Pacific/Auckland"}'
        await calm.node.store.preferences.change(RED.guest, quiet_hours=quiet)
        began = calm.clock.now() / 1000
        await road_table(calm)
        await road_table(calm, turn_seconds=10.5 * HOUR)
        await days.pass_time(10.2 * HOUR)
        hours = [(round((a["at"] - began) / HOUR), a["silent"]) for a in days.alerts[RED.guest]]
        assert hours == [(7, True), (10, False), (10, False)]


@pytest.mark.parametrize(
    ("hours", "now", "end"),
    [
        ("22:00-07:00", "2027-03-27 23:00", "2027-03-28 06:00"),  # the clocks go forward
        ("22:00-07:00", "2027-01-05 06:59", "2027-01-05 07:00"),
        ("22:00-07:00", "2027-01-05 07:00", None),
        ("09:00-15:30", "2027-01-05 09:00", "2027-01-05 15:30"),
        ("09:00-09:00", "2027-01-05 09:00", None),
    ],
)
def test_when_quiet_hours_end(hours, now, end):
    def stamp(text):
        return text and datetime.fromisoformat(text).replace(tzinfo=UTC).timestamp() * 1000

    assert QuietHours(*hours.split("-"), "Europe/London").end_after(stamp(now)) == stamp(end)


@in_calm
async def test_a_live_table_alerts_only_a_player_who_has_gone(calm):
    async with Days(calm) as days:
        table = await calm.table("road-builder")
        await days.pass_time(15)
        days.alerts.clear()
        await calm.table("road-builder", [RED], bots=1)
        async with calm.visit(table, RED) as red:
            await play_turn(red, Random(1))
            await sleep(15)
        assert (days.told(RED), days.told(BLUE)) == ([], ["It is your turn, in the game with Red."])


@in_calm
async def test_a_full_table_starts_by_itself_even_after_a_crash(calm):
    table = await calm.table(slow=True, auto_start=True, people=(RED, BLUE))
    calm.node.close()
    async with Days(calm) as days:
        await days.pass_time(1)
        [head] = await calm.node.store.heads.of_guest(RED.guest, 1)
        assert (head.id, head.status) == (table, "playing")


@in_calm
async def test_after_a_week_any_player_may_seat_a_bot_or_answer_a_knock(calm):
    green, new = Person("green", "Green"), Person("new", "New")
    table = await road_table(calm, people=(BLUE, green, RED))

    async def attempts():
        room = await calm.node.room(table)
        now, here = room.clock.now(), room.presence
        await room.perform(
            lambda t: knocks.knock(t, new, member_handle(table, BLUE.guest), here, now)
        )
        member = member_handle(table, new.guest)
        return (
            lambda: host_seats.require_say_over_bots(room.table, green.guest, 0, now),
            lambda: knocks.answer_knock(room.table, green.guest, member, here, now, allow=True),
        )

    await sleep(7 * DAY - 60)
    for attempt in await attempts():
        with pytest.raises(Refusal, match="host"):
            attempt()
    await sleep(120)
    for attempt in await attempts():
        attempt()


@in_calm
async def test_what_was_missed_is_shown_once(calm):
    def faces(states):
        return [event for state in states for event in state["events"] if "face" in event]

    async def missed_by(person):
        async with calm.visit(table, person, visible=True) as page:
            return next((frame for frame in page.frames if frame["type"] == "missed"), None)

    async def watch_a_turn():
        """Returns who was not driving, and the faces that the driver saw."""
        room = await calm.node.room(table)
        seat = next(ask.seat for ask in room.table.asks if not ask.optional)
        async with calm.visit(table, (RED, BLUE)[seat]) as page:
            await sleep(2)
            await play_turn(page, rng)
        return (RED, BLUE)[1 - seat], faces(f for f in page.frames if f["type"] == "state")

    rng, table = Random(3), await calm.table(slow=True)
    for person in RED, BLUE:
        async with calm.visit(table, person) as page:
            await page.act(open_asks(page)[0]["kind"])
    seen = []
    while not seen:
        for person in RED, BLUE:
            await missed_by(person)
        away, seen = await watch_a_turn()
    async with calm.visit(table, away, visible=False):
        calm.restart()
    assert faces((await missed_by(away))["states"]) == seen
    assert not faces((await missed_by(away) or {"states": []})["states"])

    # A crash leaves it unknown how far an open page had got, so only the words are given.
    room = await calm.node.room(table)
    waiting = (RED, BLUE)[1 - next(ask.seat for ask in room.table.asks if not ask.optional)]
    async with calm.visit(table, waiting, visible=True):
        await watch_a_turn()
        calm.node.store.database.dead = True
    calm.restart()
    missed = await missed_by(waiting)
    assert missed["lines"] and not missed["states"]


@in_calm
async def test_a_slow_waiting_room_lasts_thirty_days_and_a_guest_with_a_key_for_ever(calm):
    node, store = calm.node, calm.node.store
    roster = (await node.room(await road_table(calm))).table.roster
    for slow in True, False:
        settings = replace(roster.settings, slow=slow)
        waiting = replace(roster, host=str(slow), status="waiting", settings=settings)
        await node.open_table(GAMES["road-builder"], waiting)
    (keyed, token), _ = [await store.guests.create(name, calm.clock.now()) for name in "AB"]
    await store.guests.create_key(keyed.id)
    for wait, left in (29, [1, 0]), (2, [0, 0]):
        await asyncio.sleep(wait * DAY)
        await tidy(store, node.settings, calm.clock.now())
        assert [len(await store.heads.of_guest(host, 1)) for host in ("True", "False")] == left
    assert await expiry.forget_guests(store.database, calm.clock.now()) == 1
    assert await store.guests.by_token(token) == keyed


@in_calm
async def test_a_holiday_is_not_a_wait_and_only_an_abandoned_one_can_be_ended_by_others(calm):
    table = await road_table(calm, turn_seconds=DAY)
    room = await calm.node.room(table)
    await sleep(5)
    await room.perform(lambda t: host_game.pause(t, room.awake_since, room.clock.now()))
    await sleep(29 * DAY)
    with pytest.raises(Refusal):
        host_seats.require_say_over_bots(room.table, BLUE.guest, 0, room.clock.now())
    with pytest.raises(Refusal):
        host_game.require_say_over_resuming(room.table, BLUE.guest, room.clock.now())
    change = {"options": None, "content": None, "seats": None, "most_bytes": 1000}
    change["settings"] = {"turn_seconds": 2 * DAY}
    await room.perform(lambda t: host_game.configure(t, room.clock.now(), **change))
    await sleep(2 * DAY)
    host_game.require_say_over_resuming(room.table, BLUE.guest, room.clock.now())
    await room.perform(host_game.resume)
    assert turn_end(room.table, RED.guest) - room.clock.now() == pytest.approx(
        2 * DAY * 1000, abs=99
    )


@in_calm
async def test_a_host_has_a_day_to_object_to_someone_who_claims_their_place(calm):
    table, new = await road_table(calm), Person("new", "New")
    room = await calm.node.room(table)
    host, member = (member_handle(table, each.guest) for each in (RED, new))
    await room.perform(lambda t: knocks.knock(t, new, host, room.presence, room.clock.now()))

    def allow():
        now = room.clock.now()
        return knocks.answer_knock(room.table, BLUE.guest, member, room.presence, now, allow=True)

    with pytest.raises(Refusal, match="a day after"):
        allow()
    await sleep(DAY)
    assert allow().roster.host == new.guest


@in_calm
async def test_the_host_of_a_rematch_is_told_when_the_last_player_is_in(calm):
    async with Days(calm) as days:
        roster = (await calm.node.room(await road_table(calm))).table.roster
        kept = roster.with_seat(1, replace(roster.seats[1], confirmed=False))
        table = await calm.node.open_table(GAMES["road-builder"], replace(kept, status="waiting"))
        await days.pass_time(1)
        assert "A seat is kept for you at a new table." in days.told(BLUE)
        wish = {"seat": None, "name": None, "nonce": "1", "another": False}
        await (await calm.node.room(table)).perform_for(lambda t: seats.sit(t, BLUE, **wish))
        await days.pass_time(1)
        assert days.told(RED)[-1].startswith("Every seat is taken.")
