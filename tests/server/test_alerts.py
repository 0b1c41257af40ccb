"""Alerts from real servers to a stand-in push service. Who is told when is in the simulation."""

import asyncio
import subprocess
import sys
from random import Random

import pytest

from app.alerts.origins import is_allowed
from app.settings import Settings
from engines.core.fluent import MADE_UP, MARK
from tests.support.client import SHORT, seated_table
from tests.support.push_service import HANG, PushService
from tests.support.server import Server

pytestmark = pytest.mark.slow

TURN = "It is your turn, in the game with Player 2."


@pytest.fixture(scope="module")
async def push():
    async with PushService() as service:
        yield service


@pytest.fixture(scope="module")
async def server(push, tmp_path_factory):
    url = f"sqlite:///{tmp_path_factory.mktemp('alerts') / 'glovebox.db'}"
    async with Server(url, push_origins=push.origin, max_guest_devices=3) as running:
        yield running
        assert "Traceback" not in running.output, running.output


async def waiting_table(server, push, **headers):
    """Road Builder, in which the first seat begins. Returns the first player's phone too."""
    guests = [await server.guest(f"Player {number}") for number in (1, 2)]
    table = await guests[0].create("road-builder", seats=3, slow=True)
    for guest in guests:
        await guest.do(table, "seats")
    return table, guests, await push.subscribe(guests[0], **headers)


async def test_a_turn_a_start_a_nudge_and_the_end_each_send_one_alert(server, push):
    table, (red, blue), reds = await waiting_table(server, push)
    blues = await push.subscribe(blue)
    await red.do(table, "start")
    await reds.has(1)
    await blues.has(1)
    await blue.do(table, "nudge")
    await reds.has(2)
    assert (await blue.request("POST", f"/api/tables/{table}/nudge")).status_code == 429
    stranger = await server.guest()
    assert (await stranger.request("POST", f"/api/tables/{table}/nudge")).status_code == 403
    await red.do(table, "end")
    await reds.has(3)
    await blues.has(2)
    assert reds.bodies == [TURN, "Player 2 is waiting for you.", "The game is over."]
    assert blues.bodies == ["The game with Player 1 has begun.", "The game is over."]
    link = {"title": "Road Builder", "url": f"{server.url}/t/{table}", "table": table}
    assert link.items() <= reds.alerts[0].items()


async def test_an_alert_is_in_the_language_of_the_device(server, push):
    table, (red, _), phone = await waiting_table(server, push, **{"accept-language": MADE_UP})
    await red.do(table, "start")
    await phone.has(1)
    assert phone.bodies != [TURN] == [phone.bodies[0].replace(MARK, "")]


async def test_a_program_is_looking_only_while_it_waits_for_news(server, push):
    table, (red, _), phone = await waiting_table(server, push)
    await red.call("GET", f"/api/tables/{table}/state")
    await red.do(table, "start")
    await phone.has(1)
    assert phone.bodies == [TURN]


async def test_retries_follow_the_answer_and_go_only_where_needed(server, push):
    table, (red, blue), busy = await waiting_table(server, push)
    dead, fine = await push.subscribe(red), await push.subscribe(red)
    busy.answers = ["429 Too Many Requests\r\nretry-after: 4"]
    dead.answers = ["410 Gone"]
    await red.do(table, "start")
    await busy.has(1)
    assert busy.tried_at[1] - busy.tried_at[0] >= 4
    await blue.do(table, "nudge")
    await busy.has(2)
    await fine.has(2)
    assert (len(fine.tried_at), len(dead.tried_at)) == (2, 1)


async def test_a_redirect_is_not_followed(server, push):
    table, (red, blue), phone = await waiting_table(server, push)
    phone.answers = [f"307 Elsewhere\r\nlocation: {push.origin}/elsewhere"]
    await red.do(table, "start")
    await phone.has(1, "tried_at")
    await blue.do(table, "nudge")
    await phone.has(1)
    assert phone.bodies == ["Player 2 is waiting for you."]
    assert "/elsewhere" not in push.paths


async def test_a_hanging_service_holds_up_no_move_and_no_other_alert(server, push):
    table, (red, blue) = await seated_table(
        server, options=SHORT["off-road"], start=False, slow=True
    )
    stuck, other = await push.subscribe(blue), await push.subscribe(red)
    stuck.answers = [HANG] * 100
    await red.do(table, "start")
    await stuck.has(1, "tried_at")
    await other.has(1)
    async with red.connect(table) as one, blue.connect(table) as two:
        await asyncio.gather(one.play(Random(1)), two.play(Random(2)))
    assert stuck.alerts == []


async def test_an_alert_in_flight_at_a_kill_is_sent_by_another_node(postgres_url, push):
    async with Server(postgres_url, push_origins=push.origin) as first:
        table, (red, blue), phone = await waiting_table(first, push)
        phone.answers = [HANG]
        await red.do(table, "start")
        await phone.has(1, "tried_at")
        first.kill()
        async with Server(postgres_url, push_origins=push.origin) as second:
            await first.start()
            await phone.has(1)
            await blue.on(second).do(table, "nudge")
            await phone.has(2)
            await asyncio.sleep(1.5)
    assert phone.bodies == [TURN, "Player 2 is waiting for you."]


async def test_a_backup_carries_the_key_even_into_a_server_that_has_made_its_own(server, tmp_path):
    key = (await server.http.get("/api/push")).json()["public_key"]
    file, url = tmp_path / "copy.backup", f"sqlite:///{tmp_path / 'new.db'}"
    async with Server(url) as new:
        assert (await new.http.get("/api/push")).json()["public_key"] != key
        for order, database in ("backup", server.database_url), ("restore", url):
            command = [sys.executable, "-m", "app", order, file, "--database-url", database]
            await asyncio.to_thread(subprocess.run, command, check=True, capture_output=True)
        assert (await new.http.get("/api/push")).json()["public_key"] == key


async def test_a_bad_subscription_is_refused_with_its_cause(server, push):
    guest, good = await server.guest(), push.phone("").subscription
    for change, cause in (
        ({"endpoint": f"{server.url}/healthz"}, "GLOVEBOX_PUSH_ORIGINS"),
        ({"keys": good["keys"] | {"p256dh": "B" + "A" * 86}}, "P-256"),
        ({"keys": good["keys"] | {"auth": "AAAA"}}, "16 bytes"),
    ):
        refused = await guest.request("POST", "/api/guests/me/push", good | change)
        assert (refused.status_code, cause in refused.text) == (422, True)
    quiet = {"quiet_hours": {"start": "21:00", "end": "07:00", "zone": "../Mars"}}
    refused = await guest.request("PATCH", "/api/guests/me/alerts", quiet)
    assert (refused.status_code, "Europe/London" in refused.text) == (422, True)


async def test_alerts_stop_for_a_device_that_unsubscribes_signs_out_or_makes_way(server, push):
    table, (red, _), oldest = await waiting_table(server, push)
    secret = (await red.call("POST", "/api/guests/me/key"))["secret"]
    token = (await red.call("POST", "/api/guests/claim", {"secret": secret}))["token"]
    tablet = type(red)(server, red.name, red.id, token)
    signed_out, dropped, kept = [await push.subscribe(each) for each in (tablet, red, red)]
    await red.call("DELETE", "/api/guests/me/push", {"endpoint": dropped.subscription["endpoint"]})
    devices = (await red.call("GET", "/api/guests/me/devices"))["devices"]
    await red.call(
        "DELETE", "/api/guests/me/devices/" + next(d["id"] for d in devices if not d["current"])
    )
    await red.do(table, "start")
    await kept.has(1)
    await asyncio.sleep(0.3)
    assert oldest.tried_at == signed_out.tried_at == dropped.tried_at == []


@pytest.mark.parametrize(
    ("endpoint", "allowed"),
    [
        ("https://a.example/x", True),
        ("https://A.example:443/x", True),
        ("https://one.two.b.example/x", True),
        ("http://a.example/x", False),
        ("https://a.example:8443/x", False),
        ("https://b.example/x", False),
        ("https://notb.example/x", False),
        ("https://a.example.c.example/x", False),
        ("https://a.example@c.example/x", False),
        ("https://c.example/.b.example", False),
        ("https://c.example#.b.example", False),
        ("https://c.example\\.b.example/", False),
        ("a.example", False),
        ("", False),
        ("https://[", False),
    ],
)
def test_only_listed_origins_are_allowed(endpoint, allowed):
    origins = Settings(push_origins="https://a.example, https://*.b.example/").push_origins
    assert is_allowed(endpoint, origins) == allowed
    assert not is_allowed(endpoint, Settings(push_origins="OFF").push_origins)
