import pytest

from tests.support.client import seated_table


def lines(socket):
    return [(line["n"], line["name"], line["text"]) for line in socket.of_type("chat")]


async def test_chat_is_said_once_kept_and_never_moves_seq(either_server):
    table, (red, blue) = await seated_table(either_server)
    text = "<b>שלום</b> 🚗 '; --"
    async with red.connect(table) as one, blue.connect(table) as two:
        ack = await one.say(text, id="first")
        assert ack == await one.say(text, id="first") == {"type": "ack", "id": "first", "seq": 4}
        assert (await one.say("Other words", id="first"))["code"] == "bad_message"
        assert (await one.act(one.my_asks[0], id="first"))["code"] == "bad_message"
        await two.say("Hello", id="first")
        await one.wait(lambda: len(lines(one)) == 2)
    async with either_server.watch(table) as later:
        await later.wait(lambda: len(lines(later)) == 2)
        assert later.state["seq"] == 4
    assert lines(one) == lines(later) == [(1, "Player 1", text), (2, "Player 2", "Hello")]


async def test_only_the_last_hundred_lines_are_sent_on_connecting(server):
    table, (red, _) = await seated_table(server)
    async with red.connect(table) as socket:
        for number in range(103):
            await socket.say(f"Line {number}")
    async with red.connect(table) as later:
        await later.wait(lambda: any(n == 103 for n, *_ in lines(later)))
    assert [n for n, *_ in lines(later)] == list(range(4, 104))


async def test_the_host_can_turn_chat_off(server):
    table, (host, child) = await seated_table(server)
    await host.call("PATCH", f"/api/tables/{table}", {"settings": {"chat": False}})
    async with child.connect(table) as socket, server.watch(table) as nameless:
        assert (await socket.say("Hello"))["code"] == "chat_off"
        assert (await nameless.say("Hello"))["code"] == "no_guest"
        assert lines(socket) == []


async def test_spectators_are_not_heard_by_players_until_the_end(server):
    table, (host, blue) = await seated_table(server)
    gran = await server.guest("Gran")
    async with (
        host.connect(table) as player,
        gran.connect(table) as one,
        server.watch(table) as two,
    ):
        await one.say("It is dirt!")
        await player.say("Hmm")
        await two.wait(lambda: len(lines(two)) == 2)
        async with blue.connect(table) as late:
            await late.wait(lambda: lines(late))
        assert lines(player) == lines(late) == [(2, "Player 1", "Hmm")]
        await host.do(table, "end")
        await player.wait(lambda: (1, "Gran", "It is dirt!") in lines(player))


def heard(socket):
    return [(frame["name"], frame["text"]) for frame in socket.of_type("chat")]


@pytest.mark.parametrize("measure", ["chat off", "removed"])
async def test_what_a_watcher_said_is_not_let_out_once_the_host_has_acted(server, measure):
    table, (host, blue) = await seated_table(server)
    stranger = await server.guest("Stranger")
    async with blue.connect(table) as child, stranger.connect(table) as watcher:
        await watcher.say("Rude")
        if measure == "removed":
            await host.do(table, "remove", member=watcher.state["me"])
        else:
            await host.call("PATCH", f"/api/tables/{table}", {"settings": {"chat": False}})
        await host.do(table, "end")
        async with blue.connect(table) as later:
            for socket in (child, later):
                await socket.send("{}")  # answered after all that was sent before it
                assert heard(socket) == []


async def test_chat_from_a_shared_device_is_signed_by_all_who_share_it(server):
    ann = await server.guest("Ann")
    table = await ann.create()
    await ann.do(table, "seats")
    await ann.do(table, "seats", another=True, name="Ben")
    async with ann.connect(table) as socket:
        await socket.say("Hello")
        assert heard(socket) == [("Ann and Ben", "Hello")]
