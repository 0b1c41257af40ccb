"""The passphrase, the limits and the admin page cover clubs."""

import pytest

from tests.clubs.support import GAME, Club, refusal
from tests.support.server import Server

pytestmark = pytest.mark.slow

SECRET = {"passphrase": "open sesame"}


@pytest.fixture(scope="module")
async def strict(tmp_path_factory):
    url = f"sqlite:///{tmp_path_factory.mktemp('strict') / 'glovebox.db'}"
    limits = {"max_club_members": 4, "max_club_tournaments": 1, "max_tournament_entrants": 3}
    secrets = {"create_passphrase": SECRET["passphrase"], "admin_password": "spare key"}
    async with Server(url, **limits, **secrets) as server:
        yield server


def setting_named(response):
    return response.json()["error"]["message"].rpartition("GLOVEBOX_")[2].rstrip(")").lower()


async def test_a_club_needs_the_passphrase_however_it_is_made(strict):
    guest, wish = await strict.guest(), {"game": GAME, "seats": 2}
    table = (await guest.call("POST", "/api/tables", wish | SECRET))["id"]
    for route in ("seats", "bots", "start", "end"):
        await guest.do(table, route)
    for path in ("/api/clubs", f"/api/tables/{table}/club"):
        assert refusal(await guest.request("POST", path, {"name": "Us"})) == (403, "passphrase")
        club = await guest.call("POST", path, {"name": "Us"} | SECRET)
    in_club = await guest.request("POST", "/api/tables", wish | {"club": club["id"]})
    assert refusal(in_club) == (403, "passphrase")


async def test_a_club_holds_so_many_members_tournaments_and_entrants(strict):
    club = await Club.of(strict, 4, **SECRET)
    fifth = await (await strict.guest()).request("POST", f"{club.path}/members")
    assert setting_named(fifth) == "max_club_members"
    path, wish = f"{club.path}/tournaments", {"game": GAME, "format": "swiss", "table_size": 2}
    assert (
        setting_named(await club.organiser.request("POST", path, wish)) == "max_tournament_entrants"
    )
    contest = await club.tournament(members=club.members[:3])
    assert await contest.refusal("entrants", member=club.members[3]) == (409, "limit")
    assert setting_named(await club.organiser.request("POST", path, wish)) == "max_club_tournaments"


async def test_clubs_joining_dealing_and_wrong_passes_have_rates(sqlite_url):
    rates = {"clubs": 2, "members": 4, "dealt_tables": 3, "wrong_codes": 2}
    rates = {f"{name}_per_hour": most for name, most in rates.items()}
    async with Server(sqlite_url, rate_limits="on", **rates) as server:
        club = await Club.of(server, 4)
        contest = await club.tournament()
        await contest.deal()
        await contest.do("end")
        for _ in range(2):
            wrong = await server.http.post("/api/clubs/back", json={"code": "WRONG"})
            assert refusal(wrong) == (410, "link_used")
        paths = ["/api/clubs", f"{club.path}/members", f"{contest.path}/rounds", "/api/clubs/back"]
        answers = [
            await club.organiser.request("POST", p, {"name": "A", "code": "B"}) for p in paths
        ]
        assert list(map(setting_named, answers)) == list(rates)
        assert len((await contest.get())["rounds"]) == 1


async def test_the_admin_finds_and_deletes_a_club_even_a_locked_one(strict):
    club = await Club.of(strict, **SECRET)
    await club.set(name="<b>Rude</b> 100%", locked=True)
    order = f"/admin/clubs/{club.id}/delete"
    assert club.id not in (await strict.http.get("/admin/clubs")).text
    assert (await strict.http.post(order)).status_code == 403
    signed_in = await strict.http.post("/admin", data={"password": "spare key"})
    headers = {"cookie": signed_in.headers["set-cookie"].partition(";")[0]}
    page = (await strict.http.get("/admin/clubs", params={"find": "0%"}, headers=headers)).text
    assert page.count("/delete?") == 1 and "&lt;b&gt;Rude" in page
    assert (await strict.http.post(order, headers=headers)).status_code == 303
    assert (await club.organiser.request("GET", club.path)).status_code == 404
