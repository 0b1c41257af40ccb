"""Laying a course by hand, over real sockets."""

import pytest

from tests.support.client import seated_table

pytestmark = pytest.mark.slow

BY_HAND = {"course": "by-hand", "sections": 12}


def lay(way, face):
    return {"type": "lay", "way": way, "face": face}


async def test_players_lay_in_turn_take_one_back_and_have_the_rest_laid(server):
    table_id, (red, blue) = await seated_table(server, options=BY_HAND)
    async with (
        red.connect(table_id) as reds,
        blue.connect(table_id) as blues,
        server.watch(table_id) as watcher,
    ):

        async def move(socket, action):
            seq = (await socket.act(socket.my_asks[0], action))["seq"]
            for each in (reds, blues, watcher):
                await each.reach(seq)
            return watcher.state["view"]

        (first,) = reds.my_asks
        assert not blues.my_asks
        assert (await blues.act(first, lay("straight", "dirt")))["code"] == "not_your_seat"
        off_the_mat, not_in_the_box = lay("left", "dirt"), lay("straight", "oil")
        for refused in (off_the_mat, not_in_the_box, {"type": "take_back"}):
            assert (await reds.act(first, refused))["code"] == "illegal"

        await move(reds, lay("straight", "dirt"))
        await move(blues, lay("right", "oil"))
        assert (await reds.act(reds.my_asks[0], lay("right", "oil")))["code"] == "illegal"
        view = await move(reds, {"type": "take_back"})
        assert view["face_up"] == {"1": "dirt"} and ["curve", "oil", 1] in view["box"]

        await move(reds, lay("right", "wreck"))
        view = await move(blues, {"type": "finish_course"})
        assert (view["phase"], view["course"]["bends"][:2]) == ("study", "SR")
        faces = list(view["face_up"].values())
        assert faces[:2] == ["dirt", "wreck"]
        assert sorted(faces) == ["asphalt"] * 4 + ["dirt"] * 6 + ["oil", "wreck"]


async def test_bots_lay_a_whole_course_and_race_on_it(server):
    table_id, (host,) = await seated_table(server, people=0, bots=["easy", "hard"], options=BY_HAND)
    async with host.connect(table_id) as socket:
        await socket.until(lambda state: state["result"])
    record = await host.call("GET", f"/api/tables/{table_id}/record")
    kinds = [event["type"] for step in record["steps"] for event in step["events"]]
    assert kinds.count("section_laid") - kinds.count("section_taken_back") == 12
    assert record["result"]["winners"]
