"""Tournaments on a real server."""

import asyncio
from random import Random

import pytest

from engines.registry import GAMES
from tests.clubs.support import GAME, Club, live_view, play_out, refusal
from tests.support.server import Server

pytestmark = pytest.mark.slow


async def test_a_swiss_tournament_is_dealt_played_and_finished(either_server):
    club, rng = await Club.of(either_server, 5), Random(3)
    contest = await club.tournament(size=3, rounds=2)
    assert (await contest.get())["status"] == "waiting"
    assert await contest.refusal("start") == (409, "not_started")
    points = dict.fromkeys(club.members, 0)
    for _ in range(2):
        tables = await contest.deal()
        assert sorted(len(table["members"]) for table in tables) == [2, 3]
        for table in tables:
            assert await contest.refusal("rounds") == (409, "not_finished")
            assert (await contest.get())["status"] == "playing"
            guests = [club.guests[member] for member in table["members"]]
            seen = await club.organiser.call("GET", f"/api/tables/{table['id']}/state")
            assert seen["status"] == "waiting" and seen["me"] == seen["host"]
            assert [seat["name"] for seat in seen["seats"]] == [guest.name for guest in guests]
            await contest.come(table)
            assert "playing" in [each["status"] for each in (await club.get())["tables"]]
            places = (await play_out(table["id"], guests, rng))["places"]
            for member, own in zip(table["members"], places, strict=True):
                beaten = sum((own < other) + (own == other) / 2 for other in places) - 0.5
                points[member] += beaten / (len(places) - 1)
    found = (await either_server.http.get(contest.path)).json()
    assert found["status"] == "finished"
    assert {row["member"]: row["points"] for row in found["standings"]} == pytest.approx(points)
    assert await contest.refusal("rounds") == (409, "finished")
    assert {row["played"] for row in await club.get("/standings")} == {2}
    for path in (contest.path, f"{contest.path}/live", f"/tournaments/{contest.id}"):
        text = (await either_server.http.get(path)).raise_for_status().text
        assert club.id not in text and club.code not in text


@pytest.mark.parametrize("game", GAMES)
async def test_every_game_can_be_dealt_at_its_largest_table(server, game):
    most = GAMES[game].about.max_players
    club = await Club.of(server, most + 1)
    contest = await club.tournament("knockout", most, game)
    for tables in (2, 1):
        assert len(await contest.deal()) == tables
        await contest.do("end")
    found = await contest.get()
    assert found["status"] == "finished"
    assert [row["rank"] for row in found["standings"]][:2] == [1, 2]


async def test_bots_play_for_those_who_do_not_come_and_win_nothing_for_them(server):
    club = await Club.of(server, 4)
    contest = await club.tournament("knockout")
    absent, late = (await contest.deal())[0]["members"]
    await contest.do("start")
    await live_view(club.organiser, club.path, lambda view: view["games"])  # nobody came
    assert {row["played"] for row in await club.get("/standings")} == {0}
    contest = await club.tournament("knockout", members=[absent, late])
    (table,) = await contest.deal()
    await contest.come(table, [late])
    await contest.do("start")
    await play_out(table["id"], [club.guests[late]], Random(1))
    found = await contest.get()
    assert [row["member"] for row in found["standings"]] == [late, absent]
    assert found["rounds"][0]["tables"][0]["absent"] == [absent]


async def test_someone_who_comes_after_the_start_takes_over_and_is_no_longer_absent(server):
    club = await Club.of(server)
    contest = await club.tournament()
    (table,) = await contest.deal()
    await contest.come(table, table["members"][:1])
    await contest.do("start")
    await contest.come(table, table["members"][1:])
    await contest.do("end", table=table["id"])
    assert (await contest.get())["rounds"][0]["tables"][0]["absent"] == []


async def test_someone_who_gives_up_a_dealt_seat_holds_nobody_up(server):
    club = await Club.of(server)
    contest = await club.tournament()
    (table,) = await contest.deal()
    leaver, stayer = table["members"]
    await club.guests[leaver].do(table["id"], "leave")
    await contest.come(table, [stayer])
    await play_out(table["id"], [club.guests[stayer]], Random(1))
    assert [
        row["points"] for row in (await contest.get())["standings"] if row["member"] == stayer
    ] == [1]


async def test_late_entries_and_drop_outs_count_from_the_next_round(either_server):
    club = await Club.of(either_server, 4)
    contest, (quitter, removed, *rest) = await club.tournament(rounds=2), club.members
    await contest.deal()
    late = await club.join(await either_server.guest("Late"))
    assert await contest.refusal("entrants", member="nobody") == (404, "no_such_member")
    for _ in range(2):
        await contest.do("entrants", member=late)
    path, body = f"{contest.path}/entrants", {"member": quitter}
    assert refusal(await club.guests[removed].request("DELETE", path, body))[0] == 403
    await club.organiser.call("DELETE", path, body)
    await club.organiser.call("DELETE", f"{club.path}/members/{removed}")
    await contest.do("end")
    (table,) = await contest.deal()
    found = await contest.get()
    assert {*table["members"], *found["rounds"][1]["byes"]} == {late, *rest}
    assert len(found["standings"]) == 5
    assert await contest.refusal("entrants", member=quitter) == (409, "finished")


async def test_a_deleted_or_struck_game_is_a_tie_which_goes_to_the_better_seed(server):
    club = await Club.of(server, 4)
    contest = await club.tournament("knockout", members=club.members)
    deleted, struck = await contest.deal()
    await club.organiser.call("DELETE", f"/api/tables/{deleted['id']}")
    await contest.come(struck)
    await play_out(struck["id"], [club.guests[m] for m in struck["members"]], Random(1))
    await club.organiser.call("PATCH", f"{club.path}/games/{struck['id']}", {"struck": True})
    (final,) = await contest.deal()
    assert set(final["members"]) == set(club.members[:2])


async def test_teams_go_through_together_and_bots_fill_a_table_that_is_short(server):
    club = await Club.of(server, 5)
    contest = await club.tournament("knockout", 4, "road-builder", options={"mode": "teams"})
    await contest.deal()
    await contest.do("end")
    (final,) = await contest.deal()
    seats = (await club.organiser.call("GET", f"/api/tables/{final['id']}"))["seats"]
    assert [seat["bot"] for seat in seats] == [None, None, None, "normal"]


async def test_a_round_robin_can_be_cut_short_or_called_off(server):
    club = await Club.of(server, 6)
    contest = await club.tournament("round-robin")
    await contest.deal()
    await contest.do("finish")
    await contest.do("end")
    assert (await contest.get())["status"] == "finished"
    contest = await club.tournament("round-robin")
    await contest.deal()
    await club.organiser.call("DELETE", contest.path)
    assert {table["status"] for table in (await club.get())["tables"]} == {"finished"}


async def test_two_children_on_one_device_each_confirm_their_seat(server):
    club, tablet = await Club.of(server, 0), await server.guest()
    for name in ("Ann", "Ben"):
        await club.join(tablet, name=name, another=True)
    contest = await club.tournament()
    (table,) = await contest.deal()
    await contest.come(table)
    async with tablet.connect(table["id"]) as socket:
        await socket.until(lambda state: state["status"] == "playing")


async def test_dealt_seats_are_fixed_and_the_organiser_stays_host(sqlite_url):
    async with Server(sqlite_url, host_away_seconds=0.05) as server:
        club, stranger = await Club.of(server), await server.guest()
        contest = await club.tournament()
        (table,) = await contest.deal()
        path, pupil = f"/api/tables/{table['id']}", club.guests[table["members"][0]]
        host = (await pupil.call("GET", path))["host"]
        for guest, route, body in [
            (club.organiser, "move", {"seat": 0, "to": 1}),
            (stranger, "knock", {"member": host}),
        ]:
            assert refusal(await guest.request("POST", f"{path}/{route}", body)) == (409, "dealt")
        for route in ("rounds", "start", "end", "finish", "entrants"):
            assert refusal(await pupil.request("POST", f"{contest.path}/{route}", {}))[0] == 403
            assert refusal(await server.http.post(f"{contest.path}/{route}"))[0] == 401
        async with pupil.connect(table["id"]) as socket:
            await asyncio.sleep(0.5)
            await contest.come(table)
            assert (await socket.until(lambda state: state["status"] == "playing"))["host"] == host


@pytest.mark.parametrize(
    "wrong",
    [
        {"game": "chess"},
        {"format": "ladder"},
        {"table_size": 5},
        {"game": "grandstand", "table_size": 1},
        {"game": "road-builder", "options": {"mode": "teams"}},
        {"game": "right-turn", "settings": {"slow": True}},
        {"rounds": 0},
        {"rounds": 10**30},
        {"options": {"sections": -1}},
        {"members": []},
        {"members": ["no\0body", "else"]},
    ],
)
async def test_a_wrong_plan_is_refused(server, wrong):
    club = await Club.of(server)
    wish = {"game": GAME, "format": "swiss", "table_size": 2} | wrong
    assert refusal(await club.organiser.request("POST", f"{club.path}/tournaments", wish))[0] == 422
    assert (await club.get())["tournaments"] == []


async def test_two_hundred_entrants_are_dealt_once_however_many_nodes_are_asked(server_on_postgres):
    club, tablet = await Club.of(server_on_postgres, 0), await server_on_postgres.guest()
    for number in range(200):
        await club.join(tablet, name=f"Child {number}", another=True)
    contest = await club.tournament(size=3)
    async with Server(server_on_postgres.database_url) as other:
        teachers = [club.organiser, club.organiser.on(other)] * 3
        answers = await asyncio.gather(
            *(t.request("POST", f"{contest.path}/rounds") for t in teachers)
        )
    assert sorted(answer.status_code for answer in answers) == [200] + [409] * 5
    (dealt,) = (await contest.get())["rounds"]
    assert sorted(m for table in dealt["tables"] for m in table["members"]) == sorted(club.members)
    ids = [table["id"] for table in dealt["tables"]]
    assert {table["id"] for table in (await club.get())["tables"]} == set(ids)
    assert await contest.do("rounds", round=1) == {"round": 1, "tables": ids}
