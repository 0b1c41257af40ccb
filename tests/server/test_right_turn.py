"""The race for a card, over real sockets."""

import asyncio
import json
import signal
import time
from contextlib import AsyncExitStack, asynccontextmanager

import msgspec
import pytest

from app.tables.room.reaction import DRAWING_ALLOWANCE
from engines.right_turn.components import Card, destination
from tests.support.client import act_message, seated_table
from tests.support.server import Server

pytestmark = pytest.mark.slow


@asynccontextmanager
async def connected(table_id, guests, **options):
    async with AsyncExitStack() as stack:
        yield [await stack.enter_async_context(g.connect(table_id, **options)) for g in guests]


def new_table(server, people=2, **options):
    return seated_table(server, "right-turn", people, options={"round_seconds": 300, **options})


async def turn_card(sockets):
    for socket in sockets:
        await socket.until(lambda state: state["view"]["phase"] == "ready")
    await asyncio.gather(*(s.act(ask) for s in sockets for ask in s.my_asks))
    for socket in sockets:
        await socket.until(lambda state: state["view"]["phase"] == "calling")


def answer(socket):
    view = socket.state["view"]
    circle = [officer["symbol"] for officer in view["circle"]]
    return destination(circle, msgspec.convert(view["card"], Card))


def call(socket, *, right=True, **fields):
    (ask,) = socket.my_asks
    action = next(a for a in ask["actions"] if (a["symbol"] == answer(socket)) == right)
    return act_message(ask, action, **fields)


async def outcome(socket):
    return (await socket.until(lambda state: state["view"]["outcome"]))["view"]["outcome"]


def times(ended):
    return {made["seat"]: made["ms"] for made in ended["calls"]}


async def think(ms):
    await asyncio.sleep(ms / 1000)


async def test_claiming_no_time_at_all_gains_no_more_than_the_credit(server):
    # With its pings unanswered, a connection's credit is the allowance for drawing alone.
    async with connected(*await new_table(server), pongs=False) as (liar, other):
        await turn_card([liar, other])
        await other.send(call(other, right=False))
        await think(800)
        await liar.send(call(liar, reaction_ms=0))
        assert times(await outcome(liar))[0] >= 800 - DRAWING_ALLOWANCE


async def test_a_senseless_time_is_refused_and_the_seat_may_still_call(server):
    async with connected(*await new_table(server)) as (ann, ben):
        await turn_card([ann, ben])
        for text in ("-1", "1e9", "1e999", "9" * 400, "NaN", '"5"', '"soon"', "true", "[1]", "{}"):
            message = json.dumps(call(ann, reaction_ms="?")).replace('"?"', text)
            assert (await ann.send(message)).get("code") == "bad_message", text
        assert ann.state["view"]["called"] == []
        await ann.send(call(ann, reaction_ms=500))
        assert (await outcome(ben))["winner"] == 0


async def test_eight_calls_in_one_instant_all_count_and_one_card_is_won(either_server):
    # An equal handicap changes no order, and keeps the round open however busy this machine is.
    async with connected(*await new_table(either_server, 8, handicap=[30] * 8)) as sockets:
        await turn_card(sockets)
        calls = [call(socket, reaction_ms=0) for socket in sockets]
        replies = await asyncio.gather(*(s.send(c) for s, c in zip(sockets, calls, strict=True)))
        assert [reply["type"] for reply in replies] == ["ack"] * 8
        ended = await outcome(sockets[0])
        assert sorted(times(ended)) == list(range(8))
        assert times(ended)[ended["winner"]] == min(times(ended).values())
        assert sorted(sockets[0].state["view"]["won"]) == [0] * 7 + [1]


async def test_no_frame_holds_the_card_early_or_tells_a_right_call_from_a_wrong_one(server):
    table_id, guests = await new_table(server, 3, handicap=[30] * 3)
    async with connected(table_id, guests) as sockets, server.watch(table_id) as watcher:
        await turn_card(sockets)
        card, right = sockets[0].state["view"]["card"], answer(sockets[0])
        for socket, is_right in zip(sockets, (True, False, False), strict=True):
            await socket.send(call(socket, right=is_right))
        for socket in (*sockets, watcher):
            await outcome(socket)
            states = socket.of_type("state")
            racing = [state for state in states if state["view"]["phase"] == "calling"]
            for frame in socket.frames[: socket.frames.index(racing[0])]:
                assert json.dumps(card) not in json.dumps(frame)
            assert [state["view"]["called"] for state in racing] == [[], [0], [0, 1]]
            for state in racing:
                assert state["view"] | {"called": []} == racing[0]["view"]
                assert (state["view"]["outcome"], state["private"]) == (None, {})
                assert [timer["name"] for timer in state["timers"]] == ["round"]
            assert [state["events"] for state in racing[1:]] == [
                [{"type": "called", "text": f"Player {seat + 1} has called.", "seat": seat}]
                for seat in (0, 1)
            ]
            # The answer is named no more often than any other officer but the card's first.
            words = json.dumps(racing[0] | {"events": [], "view": racing[0]["view"] | {"card": 0}})
            counts = {words.count(f'"{o["symbol"]}"') for o in racing[0]["view"]["circle"]}
            assert counts == {words.count(f'"{right}"')}


async def test_with_three_seconds_on_the_adult_a_child_two_seconds_later_wins(server):
    async with connected(*await new_table(server, handicap=[3])) as (adult, child):
        await turn_card([adult, child])
        first, second = call(adult, reaction_ms=500), call(child, reaction_ms=2500)
        await asyncio.gather(after(500, adult, first), after(2500, child, second))
        ended = await outcome(child)
        assert (ended["winner"], child.state["view"]["won"]) == (1, [0, 1])
        assert times(ended)[0] >= 3500


async def test_a_handicap_follows_its_player_and_leaves_with_them(server):
    table_id, (host, adult, other) = await seated_table(
        server, "right-turn", 3, start=False, options={"handicap": [1, 8, 2]}
    )

    async def handicap(table_id):
        return (await host.call("GET", f"/api/tables/{table_id}"))["options"]["handicap"]

    await host.do(table_id, "move", seat=1, to=2)
    assert await handicap(table_id) == [1, 2, 8]
    await adult.do(table_id, "leave")
    assert await handicap(table_id) == [1, 2, 0]
    await host.do(table_id, "start")
    await other.do(table_id, "leave")
    await host.do(table_id, "end", scored=True)
    assert await handicap((await host.do(table_id, "rematch"))["id"]) == [1, 0]


async def after(ms, socket, message):
    await think(ms)
    await socket.send(message)


async def test_reconnecting_does_not_restart_the_time_and_earns_no_credit(server):
    table_id, guests = await new_table(server)
    async with connected(table_id, guests) as (ann, ben):
        await turn_card([ann, ben])
        await ben.send(call(ben, right=False))
        await think(700)
        async with guests[0].connect(table_id) as again:
            await again.send(call(again, reaction_ms=0))
        assert times(await outcome(ben))[0] >= 700


async def test_a_watcher_who_is_handed_a_seat_is_timed_from_seeing_the_card(server):
    table_id, (host, _) = await new_table(server)
    gran = await server.guest("Gran")
    async with host.connect(table_id) as ann, gran.connect(table_id, pongs=False) as watching:
        await turn_card([ann])
        await watching.until(lambda state: state["view"]["card"])
        await ann.send(call(ann, right=False))
        await think(800)
        await host.do(table_id, "hand-over", seat=1, member=watching.state["me"])
        await watching.until(lambda state: state["you"])
        await watching.send(call(watching, reaction_ms=0))
        assert times(await outcome(ann))[1] >= 800 - DRAWING_ALLOWANCE


async def test_a_turn_clock_gets_a_player_ready_but_never_calls_for_them(server):
    table_id, guests = await seated_table(server, "right-turn", 1, ["hard"], turn_seconds=1)
    async with connected(table_id, guests) as (ann,):
        await ann.wait(lambda: any(state["view"]["called"] for state in ann.of_type("state")))
        views = [state["view"] for state in ann.of_type("state")]
        assert next(view["called"] for view in views if view["called"]) == [1]


async def test_a_kill_in_mid_round_loses_no_card_and_no_call(database_url):
    async with Server(database_url) as server:
        table_id, guests = await new_table(server)
        async with connected(table_id, guests) as (ann, ben):
            await turn_card([ann, ben])
            await ann.send(call(ann))
            await outcome(ben)
            await turn_card([ann, ben])
            await ann.send(call(ann, right=False))
            card = ann.state["view"]["card"]
            await server.restart()
        async with connected(table_id, guests) as (ann, ben):
            view = ben.state["view"]
            assert (view["won"], view["card"], view["called"]) == ([1, 0], card, [0])
            await ben.send(call(ben, reaction_ms=0))
            assert (await outcome(ann))["penalised"] == [0]
            await turn_card([ann, ben])
            assert ann.state["view"]["won"] == [0, 1]


async def test_a_round_that_was_closing_at_the_kill_closes_by_itself(sqlite_url):
    async with Server(sqlite_url) as server:
        table_id, guests = await new_table(server, handicap=[2])
        async with connected(table_id, guests) as (ann, ben):
            await turn_card([ann, ben])
            await ann.send(call(ann))
            await server.restart()
        async with connected(table_id, guests) as (ann, ben):
            assert (await outcome(ben))["winner"] == 0
            await turn_card([ann, ben])
            assert ann.state["view"]["won"] == [1, 0]


async def test_a_table_that_waits_for_everyone_turns_no_card_until_they_are_back(server):
    table_id, (host, other) = await seated_table(server, "right-turn", wait_for_everyone=True)
    async with host.connect(table_id) as ann:
        await ann.act(*ann.my_asks)
        await think(10_500)
        assert (ann.state["resting"], ann.state["view"]["phase"]) == (True, "ready")
        async with other.connect(table_id) as ben:
            (wait,) = ben.state["timers"]
            assert (wait["name"], wait["left_ms"] > 0) == ("ready", True)
            await turn_card([ben])
            assert not ben.state["resting"]


async def test_the_open_card_is_played_out_before_a_table_rests(server):
    table_id, (host, other) = await seated_table(
        server, "right-turn", options={"round_seconds": 300}, wait_for_everyone=True
    )
    async with host.connect(table_id) as ann:
        async with other.connect(table_id) as ben:
            await turn_card([ann, ben])
        await ann.until(lambda state: not state["seats"][1]["connected"])
        assert not ann.state["resting"]
        await ann.send(call(ann))
        assert (await outcome(ann))["winner"] == 0
        assert ann.state["resting"]


async def test_by_default_the_next_card_does_not_wait_for_someone_who_is_away(server):
    table_id, (host, _) = await new_table(server)
    async with host.connect(table_id) as ann:
        await turn_card([ann])
        assert not any(state["resting"] for state in ann.of_type("state"))


@pytest.fixture(scope="module")
async def second(server_on_postgres):
    async with Server(server_on_postgres.database_url) as node:
        yield node


@asynccontextmanager
async def on_two_nodes(first, second, **options):
    table_id, (host, other) = await new_table(first, **options)
    async with (
        other.on(second).connect(table_id, pongs=False) as ben,
        host.connect(table_id, pongs=False) as ann,
    ):
        for socket in (ann, ben):
            await socket.until(lambda state: all(seat["connected"] for seat in state["seats"]))
        yield ann, ben


async def test_a_round_across_nodes_stays_open_400_ms_longer(server_on_postgres, second):
    async with on_two_nodes(server_on_postgres, second) as (ann, ben):
        began = time.monotonic()
        await turn_card([ann, ben])
        await ann.send(call(ann))
        ended = await outcome(ben)
        assert 1000 * (time.monotonic() - began) >= times(ended)[0] + 600 + 400


async def test_players_on_different_nodes_are_each_timed_by_their_own(server_on_postgres, second):
    # The handicap keeps the round open however busy this machine is.
    async with on_two_nodes(server_on_postgres, second, handicap=[30, 30]) as (ann, ben):
        await ben.act(*ben.my_asks)
        await ann.until(lambda state: state["view"]["ready"] == [1])
        # Ben's node stands still, as if the notice of the card were slow to reach it.
        second.process.send_signal(signal.SIGSTOP)
        await turn_card([ann])
        await after(3000, ann, call(ann, reaction_ms=3000))
        woken = time.monotonic()
        second.process.send_signal(signal.SIGCONT)
        await ben.until(lambda state: state["view"]["phase"] == "calling")
        await after(500, ben, call(ben, reaction_ms=0))
        ended = await outcome(ann)
        since_woken = 1000 * (time.monotonic() - woken)
        assert 500 - DRAWING_ALLOWANCE <= times(ended)[1] - 30_000 <= since_woken
        assert times(ended)[0] - 30_000 >= 3000
        assert await outcome(ben) == ended
