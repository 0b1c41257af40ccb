"""Mangled frames and bodies, at a server whose memory and processor time are capped.

GLOVEBOX_TEST_FUZZ=50 runs fifty times as many.
"""

import json
import os
import resource
from random import Random

import pytest

from tests.clubs.support import Club
from tests.server.test_bounds import ROUTES
from tests.support.client import act_message, seated_table
from tests.support.server import Server

pytestmark = pytest.mark.slow

TIMES = int(os.environ.get("GLOVEBOX_TEST_FUZZ", "1"))
MIB = 1024 * 1024
ODD_VALUES = [
    *("null", "true", "-1", "0", "1", "2", "1.5", "1e999", "-0.0", "NaN", "9" * 400, str(2**63)),
    *('""', '"\\u0000"', '"\\ud800"', '"%s"' % ("é" * 3000), '"../.."', '"m0"', '"hard"'),
    *("[]", "{}", "[null]", "[" * 31 + "]" * 31, "[" * 4000, '{"type":' * 900, '{"type":[]}'),
]
BODY = {
    "name": "Red",
    "game": "grandstand",
    "seats": 3,
    "seat": 1,
    "to": 0,
    "member": "m0",
    "allow": True,
    "secret": "s",
    "nonce": "n",
    "level": "easy",
    "options": {"season": "seventies", "entries": [1, 2], "races": 1},
    "settings": {"turn_seconds": 5, "pace": "fast", "chat": True},
}
WRITING = [name for name in ROUTES if name.startswith(("POST /api", "PATCH /api"))]
OF_CLUBS = ("/api/clubs", "/api/tournaments")


def mangled(value, rng):
    """Its JSON with a few values swapped for odd ones, and sometimes its text cut or spliced."""

    def text(part):
        if rng.random() < 0.12:
            return rng.choice(ODD_VALUES)
        if isinstance(part, dict):
            kept = [f'"{key}":{text(each)}' for key, each in part.items() if rng.random() > 0.05]
            return "{" + ",".join(kept) + "}"
        return json.dumps(part)

    whole = text(value)[:7000]
    if rng.random() < 0.15:
        cut, resume = sorted(rng.randrange(len(whole) + 1) for _ in range(2))
        return whole[:cut] + rng.choice(("", '"', "\\", "\0", "}", "🚗")) + whole[resume:]
    return whole


@pytest.fixture(scope="module")
async def capped(tmp_path_factory):
    async with Server(f"sqlite:///{tmp_path_factory.mktemp('fuzz') / 'glovebox.db'}") as server:
        resource.prlimit(server.process.pid, resource.RLIMIT_DATA, (400 * MIB, 400 * MIB))
        resource.prlimit(server.process.pid, resource.RLIMIT_CPU, (60 * TIMES, 60 * TIMES))
        yield server
        assert "Traceback" not in server.output, server.output


async def test_every_mangled_frame_gets_an_answer_and_stops_no_table(capped):
    rng, codes = Random(1), set()
    for _ in range(3 * TIMES):
        table, (red,) = await seated_table(capped, people=1, bots=["easy"])
        async with red.connect(table) as socket:
            for number in range(500):
                chat = {"type": "chat", "id": str(number), "text": "Hello"}
                moves = [act_message(ask, id=str(number), reaction_ms=5) for ask in socket.my_asks]
                frame = mangled(rng.choice([chat, *moves, *moves]), rng)
                reply = await socket.send(frame.encode() if number % 50 == 0 else frame)
                codes.add(reply.get("code", "ack"))
            assert socket.state["fault"] is None
    assert {"ack", "bad_message", "stale", "not_your_seat"} <= codes


async def test_every_mangled_body_is_taken_or_refused_with_a_reason(capped):
    rng, statuses = Random(1), set()
    routes = [name.split() for name in WRITING if not name.split()[1].startswith(OF_CLUBS)]
    for _ in range(8 * TIMES):
        table, (host,) = await seated_table(capped, "grandstand", 1, ["easy"], start=False)
        for method, route in rng.choices(routes, k=60):
            path = route.format(
                table_id=table, game_id="grandstand", report_id="standings", name="x"
            )
            answer = await host.request(method, path, content=mangled(BODY, rng))
            assert answer.is_success or (
                answer.is_client_error and answer.json()["error"]["message"]
            )
            statuses.add(answer.status_code)
        assert (await host.request("GET", f"/api/tables/{table}")).is_success
    assert {200, 400, 409, 422} <= statuses


async def test_every_mangled_body_at_a_club_is_taken_or_refused_with_a_reason(capped):
    rng, statuses = Random(1), set()
    routes = [name.split() for name in WRITING if name.split()[1].startswith(OF_CLUBS)]
    for _ in range(4 * TIMES):
        club = await Club.of(capped, 3)
        contest, member = await club.tournament(), club.members[0]
        (table,) = await contest.deal()
        body = {"name": "Red", "game": "off-road", "format": "swiss", "table_size": 2, "rounds": 2}
        body |= {"member": member, "round": 2, "table": table["id"], "code": "C", "struck": True}
        for method, route in rng.choices(routes, k=60):
            part = rng.choice([member, table["id"], "%00", "é" * 300])
            path = route.format(link=club.id, tournament_id=contest.id, member=part, table=part)
            answer = await club.organiser.request(method, path, content=mangled(body, rng))
            assert answer.is_success or (
                answer.is_client_error and answer.json()["error"]["message"]
            )
            statuses.add(answer.status_code)
            club.id = answer.json()["id"] if route.endswith("/link") else club.id
        await contest.get()
    assert {200, 201, 400, 404, 409, 422} <= statuses
