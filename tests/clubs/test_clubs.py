"""Joining a club, its tables, and who may see what."""

import asyncio
from random import Random

import pytest

from tests.clubs.support import GAME, Club, live_view, play_out, refusal
from tests.support.client import seated_table
from tests.support.push_service import PushService
from tests.support.server import Server


async def test_a_club_is_made_joined_by_its_code_and_read_with_no_guest(either_server):
    server = either_server
    club = await Club.of(server, 0)
    assert (await club.get())["members"] == []
    typed = club.code.lower().replace("-", " ")
    assert (await server.http.get(f"/join/{typed}")).headers["location"] == f"/c/{club.id}"
    pasted = await server.http.get(f"/c/{club.id.upper()}).")
    assert pasted.headers["location"] == f"/c/{club.id}"
    ann = await server.guest("Ann")
    (first,) = set(await asyncio.gather(*(club.join(ann) for _ in range(5))))
    second = await club.join(ann, name="Ben", another=True)
    assert await club.join(ann, name="Annie") == first
    table = await club.table(start=False)
    seen = (await server.http.get(club.path)).json()
    assert (seen["id"], seen["name"]) == (club.id, "Class 4")
    assert seen["members"] == [{"member": first, "name": "Ann"}, {"member": second, "name": "Ben"}]
    assert seen["tables"] == [{"id": table, "game": GAME, "status": "waiting", "name": None}]
    assert "Class 4" in (await server.http.get(f"/c/{club.id}")).text
    assert [each["id"] for each in await ann.call("GET", "/api/guests/me/clubs")] == [club.id]
    assert ann.id not in (await server.http.get(f"{club.path}/live")).text


async def test_only_members_and_organisers_open_tables_and_seat_only_their_own(server):
    club, stranger = await Club.of(server), await server.guest("Gran")
    wish = {"game": GAME, "seats": 3, "club": club.id, "name": "Top table"}
    assert refusal(await stranger.request("POST", "/api/tables", wish)) == (403, "not_a_member")
    unknown = await stranger.request("POST", "/api/tables", wish | {"club": "no\0such"})
    assert refusal(unknown) == (404, "not_found")
    table = (await club.organiser.call("POST", "/api/tables", wish))["id"]
    assert (await stranger.call("GET", f"/api/tables/{table}"))["name"] == "Top table"
    posing = await stranger.request(
        "POST", f"/api/tables/{table}/seats", {"member": club.members[0]}
    )
    assert refusal(posing) == (403, "not_a_member")


async def test_nothing_at_a_table_leads_a_visitor_to_its_club(server):
    club, visitor = await Club.of(server, 1), await server.guest("Gran")
    (host,), table = club.guests.values(), await club.table(start=False, listed=True)
    await visitor.do(table, "seats")
    path, seen = f"/api/tables/{table}", [(await visitor.request("GET", "/api/lobby")).text]
    async with visitor.connect(table) as socket:
        await host.do(table, "start")
        await host.do(table, "end", scored=True)
        again = (await visitor.do(table, "rematch"))["id"]
        await socket.until(lambda state: state["rematch"])
    routes = [path + route for route in ("", "/club", "/invite", "/record", "/replay", "/state")]
    for route in [*routes, f"/t/{table}", f"/t/{again}", "/", "/api/guests/me/tables"]:
        seen.append((await visitor.request("GET", route)).raise_for_status().text)
    assert [text for text in [*seen, *socket.texts] if club.id in text or club.code in text] == []
    assert refusal(await visitor.request("POST", f"{path}/club", {"name": "Mine"}))[0] == 403
    assert (await host.call("GET", f"/api/tables/{again}/club"))["id"] == club.id
    assert [each["id"] for each in (await club.get())["tables"]] == [again, table]


async def test_a_visitor_who_joins_the_club_counts_from_the_rematch_on(server):
    club, gran = await Club.of(server, 1), await server.guest("Gran")
    (host,), table = club.guests.values(), await club.table(start=False)
    for _ in range(2):
        await gran.do(table, "seats")
        await host.do(table, "start")
        member = await club.join(gran)
        await host.do(table, "end", scored=True)
        table = (await host.do(table, "rematch"))["id"]
    assert (await club.standings())[member]["played"] == 1


async def test_a_locked_club_and_all_in_it_are_for_members_only(either_server):
    server = either_server
    club, stranger = await Club.of(server), await server.guest()
    table, contest = await club.table(listed=True), await club.tournament()
    member, leaver = club.guests.values()
    async with server.watch(table) as watcher, leaver.connect(table) as theirs:
        await club.set(locked=True)
        assert await watcher.closed() == 4403
        assert (await theirs.say("Still here"))["type"] == "ack"
        await club.organiser.call("DELETE", f"{club.path}/members/{club.members[1]}")
        assert await theirs.closed() == 4403
    at_table = f"/api/tables/{table}"
    for path in [
        *(
            club.path + route
            for route in ("", "/standings", "/chart", "/games", "/live", "/invite")
        ),
        *(at_table + route for route in ("", "/state", "/invite", "/content", "/reports", "/club")),
        *(contest.path, f"{contest.path}/live", f"/tournaments/{contest.id}"),
        *(f"/c/{club.id}", f"/c/{club.id}/screen", f"/t/{table}", f"/t/{table}/dice"),
    ]:
        answers = [await server.http.get(path), await leaver.request("GET", path)]
        assert [answer.status_code for answer in answers] == [403, 403], path
        assert "Class 4" not in answers[0].text
        assert (await member.request("GET", path)).status_code == 200, path
    for path in (f"{club.path}/members", f"{at_table}/seats", f"{at_table}/knock"):
        assert refusal(await stranger.request("POST", path, {}))[0] == 403
    async with stranger.connect(table) as socket:
        assert await socket.closed() == 4403 and not socket.frames
    assert table not in (await server.http.get("/api/lobby")).text
    assert await club.join(member) == club.members[0]


async def test_chat_that_the_club_turns_off_stays_off_whatever_the_host_says(server):
    club = await Club.of(server)
    host, _ = club.guests.values()
    table, quiet = await club.table(), await club.table(chat=False)
    async with host.connect(table) as socket:
        await club.set(chat=False)
        assert (await socket.say("Hello"))["code"] == "chat_off"
        assert socket.state["settings"]["chat"] is False
    await host.do(table, "end")
    later = [await club.table(chat=True), (await host.do(table, "rematch"))["id"]]
    for each in [table, quiet, *later]:
        on = await host.request("PATCH", f"/api/tables/{each}", {"settings": {"chat": True}})
        assert refusal(on) == (409, "chat_off")
    await club.set(chat=True)
    chats = [
        (await host.call("GET", f"/api/tables/{t}"))["settings"]["chat"] for t in [quiet, *later]
    ]
    assert chats == [False, True, True]


async def test_a_new_link_or_code_ends_the_old(server):
    club = await Club.of(server)
    table, member = await club.table(), club.guests[club.members[0]]
    assert (await member.call("POST", f"{club.path}/code"))["code"] == club.code
    code = (await club.organiser.call("POST", f"{club.path}/code", {"fresh": True}))["code"]
    assert (await server.http.get(f"/join/{club.code}")).status_code == 404
    moved = await club.organiser.call("POST", f"{club.path}/link")
    for path in (f"/join/{code}", club.path, f"/c/{club.id}"):
        assert (await server.http.get(path)).status_code == 404
    assert moved["id"] in (await server.http.get(f"/join/{moved['code']}")).headers["location"]
    assert (await member.call("GET", f"/api/tables/{table}/club"))["id"] == moved["id"]


async def test_only_whoever_runs_the_club_may_run_it_and_the_role_can_be_passed_on(server):
    club = await Club.of(server)
    (heir, other), path = club.members, club.path
    guest = club.guests[heir]
    for method, route, body in [
        ("PATCH", "", {"name": "Mine"}),
        ("DELETE", "", None),
        ("POST", "/link", None),
        ("POST", "/code", {"fresh": True}),
        ("POST", "/organisers", {"member": heir}),
        ("DELETE", "/organisers", None),
        ("PATCH", "/games/x", {"struck": True}),
        ("PATCH", f"/members/{other}", {"name": "Silly"}),
        ("DELETE", f"/members/{other}", None),
        ("POST", f"/members/{heir}/pass", None),
        ("POST", "/tournaments", {}),
        ("GET", "/export.zip", None),
        ("GET", "/export/games.csv", None),
    ]:
        assert refusal(await guest.request(method, path + route, body)) == (403, "not_organiser")
    alone = await club.organiser.request("DELETE", f"{path}/organisers")
    assert refusal(alone) == (409, "last_organiser")
    await club.organiser.call("POST", f"{path}/organisers", {"member": heir})
    await club.organiser.call("DELETE", f"{path}/organisers")
    assert refusal(await club.organiser.request("PATCH", path, {}))[0] == 403
    await guest.call("PATCH", path, {"name": "Year 5"})
    assert (await club.get())["name"] == "Year 5"


async def test_a_pass_moves_one_child_and_their_seat_to_a_new_device_once(either_server):
    server = either_server
    club, tablet = await Club.of(server, 1), await server.guest("Ann")
    ann, ben = await club.join(tablet), await club.join(tablet, name="Ben", another=True)
    table = await club.table()
    await club.set(locked=True)
    code = (await club.organiser.call("POST", f"{club.path}/members/{ben}/pass"))["code"]
    assert "/clubs/back#" in (await server.http.get(f"/join/{code}")).headers["location"]
    phone = await server.guest("Someone")
    assert (await phone.call("POST", "/api/clubs/back", {"code": code}))["member"] == ben
    assert refusal(await tablet.request("POST", "/api/clubs/back", {"code": code}))[0] == 410
    for guest, member, seat in (tablet, ann, 1), (phone, ben, 2):
        assert (await guest.call("GET", f"{club.path}/live"))["you"]["members"] == [member]
        assert (await guest.call("GET", f"/api/tables/{table}/state"))["you"] == [seat]


async def test_deleting_a_club_deletes_its_tables_and_tournaments(either_server):
    club = await Club.of(either_server)
    table, contest = await club.table(), await club.tournament()
    async with either_server.watch(table) as socket:
        await club.organiser.call("DELETE", club.path)
        assert await socket.closed() == 4404
    for path in (club.path, contest.path, f"/api/tables/{table}"):
        assert (await either_server.http.get(path)).status_code == 404


async def test_a_finished_group_is_kept_as_one_club_with_its_game(either_server):
    table, guests = await seated_table(either_server, people=2, bots=["easy"])
    early = await guests[0].request("POST", f"/api/tables/{table}/club", {"name": "Us"})
    assert refusal(early) == (409, "not_finished")
    await guests[0].do(table, "end", scored=True)
    answers = await asyncio.gather(*(guest.do(table, "club", name="Us") for guest in guests))
    (club,) = {answer["id"] for answer in answers}
    for guest in guests:
        assert len(await guest.call("GET", "/api/guests/me/clubs")) == 1
    again = (await guests[1].do(table, "rematch"))["id"]
    await guests[1].do(again, "start")
    await guests[1].do(again, "end", scored=True)
    standings = await guests[0].call("GET", f"/api/clubs/{club}/standings")
    assert [(row["name"], row["played"]) for row in standings] == [("Player 1", 2), ("Player 2", 2)]


async def test_a_group_moves_to_another_game_that_can_seat_them(server):
    table, guests = await seated_table(server, "right-turn", people=5)
    await guests[0].do(table, "end")
    crowded = await guests[0].request("POST", f"/api/tables/{table}/rematch", {"game": GAME})
    assert refusal(crowded) == (409, "full")
    other = await guests[0].do(table, "rematch", game="grandstand")
    assert await guests[1].do(table, "rematch") == other
    seen = await guests[0].call("GET", f"/api/tables/{other['id']}")
    assert seen["game"] == "grandstand" and seen["cannot_start"] is None
    assert [seat["name"] for seat in seen["seats"]] == [guest.name for guest in guests]
    table, (host,) = await seated_table(server, "right-turn", people=1, bots=["easy"] * 5)
    await host.do(table, "end")
    other = await host.do(table, "rematch", game=GAME)
    assert len((await host.call("GET", f"/api/tables/{other['id']}"))["seats"]) == 4


async def test_someone_who_is_forgotten_leaves_no_name_in_a_club(server):
    club = await Club.of(server)
    (gone, _), contest = club.members, await club.tournament(rounds=2)
    await contest.deal()
    await contest.do("end")
    (table,) = await contest.deal()
    await club.guests[gone].call("DELETE", "/api/guests/me")
    paths = [club.path + route for route in ("", "/live", "/standings", "/games")]
    for path in [*paths, contest.path, f"/api/tables/{table['id']}"]:
        text = (await server.http.get(path)).text
        assert "Pupil 2" in text and "Pupil 1" not in text, path
    empty = await Club.of(server, 0)
    await empty.organiser.call("DELETE", "/api/guests/me")
    assert (await server.http.get(empty.path)).status_code == 404


@pytest.mark.slow
async def test_members_who_want_it_are_alerted_when_a_table_opens(sqlite_url):
    async with PushService() as push, Server(sqlite_url, push_origins=push.origin) as server:
        club = await Club.of(server, 3)
        opener, keen, muted = club.members
        phones = {member: await push.subscribe(guest) for member, guest in club.guests.items()}
        await club.guests[muted].call("PATCH", f"{club.path}/members/{muted}", {"alerts": False})
        tables = [await club.table([opener], start=False) for _ in range(2)]
        await phones[keen].has(2)
        assert {alert["table"] for alert in phones[keen].alerts} == set(tables)
        assert phones[opener].alerts == phones[muted].alerts == []


@pytest.mark.postgres
async def test_another_node_shows_the_club_live_and_keeps_its_rules(server_on_postgres):
    club = await Club.of(server_on_postgres)
    ann, ben = club.guests.values()
    async with Server(server_on_postgres.database_url) as other:
        teacher = club.organiser.on(other)

        def sees(condition):
            return asyncio.create_task(live_view(teacher, club.path, condition))

        here = sees(lambda view: [each["here"] for each in view["members"]] == [True, False])
        turn = sees(lambda view: any(s["to_move"] for t in view["tables"] for s in t["seats"]))
        over = sees(lambda view: view["games"] and not view["tables"])
        looking = asyncio.create_task(
            live_view(ann, club.path, lambda _: here.done() or turn.done())
        )
        await here
        table = await club.table()
        await asyncio.gather(turn, looking)
        async with other.watch(table) as watcher, ben.on(other).connect(table) as player:
            await club.set(locked=True, chat=False)
            assert await watcher.closed() == 4403
            await player.until(lambda state: not state["settings"]["chat"])
        result = await play_out(table, [ann, ben.on(other)], Random(1))
        assert [seat["place"] for seat in (await over)["games"][0]["seats"]] == result["places"]
        tables = await asyncio.gather(
            club.get("/standings"), teacher.call("GET", f"{club.path}/standings")
        )
        assert tables[0] == tables[1] and [row["played"] for row in tables[0]] == [1, 1]
        assert "Traceback" not in other.output
