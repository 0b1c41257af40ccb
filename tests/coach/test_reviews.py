"""The review's route: its shape, that it is made once, and its limits."""

import asyncio
import sqlite3
from contextlib import closing

import pytest

from engines.core.fluent import MADE_UP
from tests.coach.support import answer, drive_off_road, hint, next_ask, review_of
from tests.support.client import SHORT, seated_table
from tests.support.made_up import unmarked_words
from tests.support.server import Server

pytestmark = pytest.mark.slow


async def bots_game(server, game, levels=("random", "hard"), options=None):
    table_id, _ = await seated_table(server, game, 0, levels, options or SHORT.get(game))
    async with server.watch(table_id) as socket:
        await socket.until(lambda state: state["result"])
    return table_id


@pytest.mark.parametrize("game", ["road-builder", "scarlet-thunder", "grandstand"])
async def test_each_moment_is_a_step_of_the_record_and_hard_has_none(server, game):
    table_id = await bots_game(server, game)
    guessing, hard = (await review_of(server, table_id)).json()["seats"]
    record = (await server.http.get(f"/api/tables/{table_id}/record")).json()
    steps = {step["seq"]: step for step in record["steps"]}
    assert hard["moments"] == [] and hard["decisions"] > 0
    assert len(guessing["moments"]) == min(3, guessing["mistakes"])
    for moment in guessing["moments"]:
        step = steps[moment["seq"]]
        assert (step["seat"], step["action"]) == (0, moment["action"])
        assert moment["loss"] > 0 and moment["ask"]["actions"] == [moment["better"]]
        replay = await server.http.get(f"/api/tables/{table_id}/replay?from={step['seq']}&limit=1")
        assert replay.json()[0]["move"] == moment["move"]


async def test_it_waits_for_the_end_blames_the_players_guesses_and_is_translated(either_server):
    server = either_server
    table_id, (ann,) = await seated_table(server, "off-road", 1, ["easy"])
    assert (await review_of(server, table_id)).status_code == 409
    async with ann.connect(table_id) as socket:
        await drive_off_road(socket, well=False)
    answers = await asyncio.gather(*(review_of(server, table_id) for _ in range(4)))
    assert len({answer.text for answer in answers}) == 1
    moments = answers[0].json()["seats"][0]["moments"]
    assert moments and {moment["action"]["type"] for moment in moments} == {"guess"}
    other = (await review_of(server, table_id, **{"accept-language": MADE_UP})).json()
    assert not unmarked_words(other["seats"][0]["moments"][0]["text"])


@pytest.mark.parametrize("hinted", [False, True])
async def test_a_move_that_a_hint_gave_is_not_praised(server, hinted):
    table_id, (ann,) = await seated_table(server, "off-road", 1, ["random"])
    async with ann.connect(table_id) as socket:
        if hinted:
            while ask := await next_ask(socket):
                await answer(socket, ask, (await hint(ann, table_id, ask)).json()["action"])
        else:
            await drive_off_road(socket, well=True)
    seat = (await review_of(server, table_id)).json()["seats"][0]
    assert seat["decisions"] > 0 and (seat["best"] is None) == hinted


async def test_it_is_kept_through_a_restart_and_goes_with_its_table(sqlite_url, tmp_path):
    def stored(statement):
        with closing(sqlite3.connect(tmp_path / "glovebox.db")) as database, database:
            return database.execute(statement).fetchall()

    async with Server(sqlite_url) as server:
        table_id, (ann,) = await seated_table(server, "off-road", 1, ["easy"])
        await ann.do(table_id, "end")
        assert (await review_of(server, table_id)).json()["seats"][0]["moments"] == []
        stored("""UPDATE reviews SET body = '{"seats": "as stored"}'""")
        await server.restart()
        assert (await review_of(server, table_id)).json() == {"seats": "as stored"}
        await ann.call("DELETE", f"/api/tables/{table_id}")
        assert stored("SELECT * FROM reviews") == []


async def test_its_limits_are_named(sqlite_url):
    async with Server(sqlite_url, max_review_seconds=0.001, max_waiting_reviews=1) as server:
        tables = [await bots_game(server, "off-road", options={"sections": 36}) for _ in range(2)]
        answers = await asyncio.gather(*(review_of(server, table_id) for table_id in tables))
    too_long, too_many = sorted(answers, key=lambda answer: answer.status_code)
    assert too_long.status_code == 409 and "GLOVEBOX_MAX_REVIEW_SECONDS" in too_long.text
    assert too_many.status_code == 429 and "GLOVEBOX_MAX_WAITING_REVIEWS" in too_many.text
