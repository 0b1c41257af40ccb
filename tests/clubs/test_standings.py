"""How games count, and that they go on counting."""

import asyncio
import csv
from io import BytesIO
from random import Random
from zipfile import ZipFile

import pytest

from app.clubs.tally import Tally, count_game, counted
from app.store.clubs.results import ClubResult
from tests.clubs.support import GAME, Club, play_out, refusal
from tests.support.server import Server


def tallied(*games):
    """Each game is a list of (member, place, changes to the row)."""
    tallies = {}
    for number, game in enumerate(games):
        rows = [
            ClubResult(
                "t", seat, GAME, number, who, None, place, place == 1, False, seat, None
            )._replace(**dict(*changes))
            for seat, (who, place, *changes) in enumerate(game)
        ]
        seats = counted(rows)
        count_game(seats, {seat.member: tallies.setdefault(seat.member, Tally()) for seat in seats})
    return tallies


def test_ratings_follow_places_and_ties_and_team_mates_move_alike():
    a, b, c, d = tallied([("a", 1), ("b", 2), ("c", 2), ("d", 4)]).values()
    assert a.rating > b.rating == c.rating > d.rating
    assert b.rivals == {"a": [0, 0, 1], "c": [0, 1, 0], "d": [1, 0, 0]}
    teams = [(who, place, {"team": place}) for who, place in zip("abcd", [1, 3, 1, 3], strict=True)]
    a, b, c, d = tallied(teams).values()
    assert a.rating == c.rating > b.rating == d.rating
    assert (a.won, c.won, a.rivals.keys()) == (1, 1, {"b", "d"})


def test_beating_bots_and_visitors_is_a_win_but_moves_no_rating():
    (a,) = tallied([("a", 1), (None, 2, {"bot": "easy"}), (None, 3)]).values()
    assert (a.played, a.won, a.rating) == (1, 1, 1000)


def test_leaving_loses_and_a_no_show_or_a_game_with_no_score_does_not_count():
    found = tallied(
        [("a", 1, {"absence": "left"}), ("b", 2), ("c", 3, {"absence": "no-show"})],
        [("a", None), ("b", None)],
    )
    assert {who: (each.played, each.won) for who, each in found.items()} == {
        "a": (1, 0),
        "b": (1, 0),
    }
    assert found["b"].rating > found["a"].rating


def test_a_long_history_is_thinned_evenly_and_ends_with_the_last_game():
    history = tallied(*[[("a", 1), ("b", 2)]] * 301)["a"].history
    assert [wins for _, wins, _ in history] == [*range(8, 301, 8), 301]


async def test_standings_follow_results_and_a_struck_one_is_as_if_never_played(either_server):
    club, rng = await Club.of(either_server, 3), Random(2)
    players, (idle,) = club.members[:2], club.members[2:]
    await club.set(shows_ratings=True)
    wins, seen, tables = dict.fromkeys(club.members, 0), [], []
    for _ in range(3):
        tables.append(await club.table(players))
        result = await play_out(tables[-1], [club.guests[member] for member in players], rng)
        wins |= {players[seat]: wins[players[seat]] + 1 for seat in result["winners"]}
        seen.append(await club.standings())
    assert {member: row["won"] for member, row in seen[-1].items()} == wins
    assert [row["played"] for row in seen[-1].values()] == [3, 3, 0]
    assert seen[-1] == await club.standings(GAME)
    assert {row["played"] for row in (await club.standings("right-turn")).values()} == {0}
    (rival,) = (await club.get(f"/members/{players[0]}"))["rivals"]
    assert rival["ahead"] + rival["level"] == wins[players[0]]
    for struck, expected in (True, seen[1]), (False, seen[2]):
        await club.organiser.call("PATCH", f"{club.path}/games/{tables[2]}", {"struck": struck})
        assert await club.standings() == expected
    await club.set(shows_ratings=False)
    hidden = await club.standings()
    assert [row["won"] for row in hidden.values()] == sorted(wins.values(), reverse=True)
    points = [point for line in await club.get("/chart") for point in line["history"]]
    assert len(points) == 6 and {each["rating"] for each in [*hidden.values(), *points]} == {None}
    assert list(hidden)[-1] == idle
    assert refusal(await either_server.http.get(f"{club.path}/standings?game=chess"))[0] == 422


async def test_children_who_share_a_device_have_their_own_results(server):
    club, tablet = await Club.of(server, 0), await server.guest("Ann")
    ann, ben, cy = [
        await club.join(tablet, name=name, another=True) for name in ("Ann", "Ben", "Cy")
    ]
    wish = {"game": GAME, "seats": 4, "club": club.id}
    table = (await tablet.call("POST", "/api/tables", wish))["id"]
    assert await tablet.do(table, "seats", member=cy) == await tablet.do(table, "seats", member=cy)
    await tablet.do(table, "seats", name="ben", another=True)
    await tablet.do(table, "seats", name="Gran", another=True)
    await tablet.do(table, "start")
    await tablet.do(table, "end", scored=True)
    assert {m: row["played"] for m, row in (await club.standings()).items()} == {
        ann: 0,
        ben: 1,
        cy: 1,
    }


async def test_everything_can_be_downloaded_and_names_stay_text(server):
    club = await Club.of(server)
    await club.join(await server.guest('=cmd|"x", é'))
    contest = await club.tournament()
    await contest.deal()
    await contest.do("end")
    await club.organiser.call("DELETE", f"{club.path}/members/{club.members[0]}")
    archive = ZipFile(
        BytesIO((await club.organiser.request("GET", f"{club.path}/export.zip")).content)
    )
    sheets = {
        name: list(csv.DictReader(archive.read(name).decode("utf-8-sig").splitlines()))
        for name in archive.namelist()
    }
    assert [row["name"] for row in sheets["members.csv"]] == ["Pupil 2", '\'=cmd|"x", é']
    assert [len(sheets[f"{name}.csv"]) for name in ("games", "tournaments", "rounds")] == [2, 3, 3]
    assert "Pupil 1" not in str(sheets) and "A former member" in str(sheets["rounds.csv"])
    one = await club.organiser.request("GET", f"{club.path}/export/games.csv")
    assert one.content == archive.read("games.csv")


@pytest.mark.slow
async def test_results_and_members_outlive_the_tables_retention(database_url):
    async with Server(database_url, retention_days=3 / 86_400) as server:
        club = await Club.of(server)
        idle, contest = await server.guest(), await club.tournament(rounds=1)
        (table,) = await contest.deal()
        await contest.come(table)
        await contest.do("end")
        before = await contest.get()
        async with asyncio.timeout(60):
            while (await club.get())["tables"] or await idle.call("GET", "/api/guests/me"):
                await asyncio.sleep(0.3)
        assert await contest.get() == before and before["status"] == "finished"
        assert [row["played"] for row in await club.get("/standings")] == [1, 1]
        assert [game["has_replay"] for game in await club.get("/games")] == [False]
        await club.set(name="Still ours")
        await club.table()
