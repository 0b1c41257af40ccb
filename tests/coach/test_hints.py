"""Who may have a hint, what it knows, and the mark that it leaves."""

import pytest

from app.clubs.tally import Tally, count_game
from app.store.clubs.results import ClubResult
from tests.coach.support import answer, hint, next_ask
from tests.support.client import SHORT, seated_table

pytestmark = pytest.mark.slow


async def refusal(guest, table_id, ask):
    response = await hint(guest, table_id, ask)
    return response.status_code, response.json()["error"]["code"]


@pytest.mark.parametrize("game", ["road-builder", "scarlet-thunder", "grandstand"])
async def test_against_bots_a_hint_is_an_offered_action_with_a_reason_and_marks_once(server, game):
    table_id, (ann,) = await seated_table(server, game, 1, ["random"], SHORT.get(game))
    async with ann.connect(table_id) as socket:
        assert socket.state["offers_hints"] and socket.state["hinted"] == []
        ask = await next_ask(socket)
        first, again = [(await hint(ann, table_id, ask)).json() for _ in range(2)]
        await socket.until(lambda state: state["hinted"] == [0])
        assert first == again and first["text"].endswith(".")
        assert ask["hints"][ask["actions"].index(first["action"])]["label"] == first["label"]
        await answer(socket, ask, first["action"])
        assert sum("asks the coach" in text for text in socket.texts) == 1
        assert await refusal(ann, table_id, ask) == (409, "stale")


async def test_a_hint_remembers_the_road_that_the_seat_studied(server):
    table_id, (ann,) = await seated_table(server, "off-road", 1, ["random"])
    remembered = 0
    async with ann.connect(table_id) as socket:
        road = socket.state["view"]["face_up"]
        while (ask := await next_ask(socket)) and remembered < 4:
            action = None
            if ask["kind"] == "guess":
                given = (await hint(ann, table_id, ask)).json()
                face, action = road[str(socket.state["view"]["cars"][0] + 1)], given["action"]
                if "when it was face up" in given["text"]:
                    assert (action["surface"] == "dirt") == (face == "dirt")
                    remembered += 1
            await answer(socket, ask, action)
    assert remembered == 4


async def test_between_people_hints_wait_for_the_setting_and_are_for_ones_own_seat(server):
    table_id, (ann, ben) = await seated_table(server, "road-builder")
    async with ann.connect(table_id) as socket, ben.connect(table_id) as other:
        ask = await next_ask(socket)
        assert not other.state["settings"]["hints"] and not other.state["offers_hints"]
        assert await refusal(ann, table_id, ask) == (409, "no_hints")
        await ann.call("PATCH", f"/api/tables/{table_id}", {"settings": {"hints": True}})
        assert await refusal(ben, table_id, ask) == (403, "not_your_seat")
        await ann.do(table_id, "pause")
        assert await refusal(ann, table_id, ask) == (409, "paused")
        assert (await ann.call("GET", f"/api/tables/{table_id}"))["hinted"] == []
        await ann.do(table_id, "resume")
        assert (await hint(ann, table_id, ask)).is_success
        await other.until(lambda state: state["hinted"] == [0] and state["offers_hints"])


async def test_a_bot_standing_in_for_a_person_does_not_turn_hints_on(server):
    table_id, (ann, ben) = await seated_table(server, "road-builder")
    await ben.do(table_id, "leave")
    assert not (await ann.call("GET", f"/api/tables/{table_id}"))["offers_hints"]


async def test_a_race_of_reactions_has_none(server):
    table_id, (ann,) = await seated_table(server, "right-turn", 1, ["easy"], hints=True)
    async with ann.connect(table_id) as socket:
        assert not socket.state["offers_hints"]
        assert await refusal(ann, table_id, await next_ask(socket)) == (409, "no_hints")


def test_a_hinted_game_is_played_and_won_in_a_club_but_moves_no_rating():
    def ratings(*, hinted):
        tallies = {"ann": Tally(), "ben": Tally()}
        seats = [
            ClubResult("t", seat, "g", 0, name, None, seat + 1, not seat, False, seat, None)
            for seat, name in enumerate(tallies)
        ]
        count_game([seat._replace(hinted=hinted) for seat in seats], tallies)
        assert (tallies["ann"].played, tallies["ann"].won) == (1, 1)
        return {tally.rating for tally in tallies.values()}

    assert ratings(hinted=True) == {Tally().rating} != ratings(hinted=False)
