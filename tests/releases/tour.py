"""Uses every route and message of the API once, as docs/api.md describes it."""

import re

from tests.releases.fields import fields_of
from tests.support.client import Guest, act_message

SEASON = b"name,grade\nAda Quick,A\nBo Steady,C\nCy Lately,D\n"

_OF_ONE_GAME = {"view", "private", "options", "actions", "hints", "content", "steps", "data"}
_OF_EVERY_GAME = {"events": ("type", "text"), "result": ("winners", "ended_early")}


async def tour(server):
    """Returns the status and fields of every answer. The server must be new."""
    visit = _Visit(server)
    host, friend, watcher = [await visit.guest(name) for name in ("Ann", "Ben", "Gran")]
    await _guests(visit, host)
    await _seasons(visit, host)
    table = await _waiting_room(visit, host, friend)
    await _game(visit, table, host, friend, watcher)
    await _afterwards(visit, table, host)
    return visit.found


class _Visit:
    def __init__(self, server):
        self.server, self.found = server, set()

    async def guest(self, name):
        nobody = Guest(self.server, name, "", "unknown")
        return Guest(self.server, name, **await self.call(nobody, "POST /guests", name=name))

    async def call(self, guest, route, files=None, **body):
        method, path = route.split()
        response = await guest.request(method, f"/api{path}", body or None, files=files)
        kind = response.headers["content-type"].partition(";")[0]
        route = re.sub(r"(/tables/|/content/)\w+", r"\1{}", route)
        answer = response.json() if kind == "application/json" else None
        code = "" if response.is_success else f" {answer['error']['code']}"
        self.note(f"{route} {response.status_code}{code}", answer)
        self.found.add(f"{route} {response.status_code} is {kind}")
        return answer

    def note(self, name, value):
        self.found.update(fields_of(f"{name} $", _common(value)))

    def heard(self, socket):
        for frame in socket.frames:
            self.note(f"socket {frame['type']} {frame.get('code', '')}".strip(), frame)


def _common(value, keep=None):
    """Leaves out what depends on the game and its dice. fields.py has that."""
    if isinstance(value, list):
        return [_common(item, keep) for item in value]
    if not isinstance(value, dict):
        return value
    return {
        name: None if name in _OF_ONE_GAME else _common(item, _OF_EVERY_GAME.get(name))
        for name, item in value.items()
        if keep is None or name in keep
    }


async def _guests(visit, guest):
    await visit.call(guest, "GET /guests/me")
    await visit.call(guest, "PATCH /guests/me", name="Annie")
    await visit.call(guest, "PATCH /guests/me", name="")
    link = await visit.call(guest, "POST /guests/me/links", table=None)
    for _ in ("claimed", "used"):
        await visit.call(guest, "POST /guests/claim", secret=link["url"].partition("#")[2])
    await visit.call(Guest(visit.server, "", "", "unknown"), "GET /guests/me/tables")


async def _seasons(visit, host):
    await visit.call(host, "GET /games")
    content = "/games/grandstand/content"
    await visit.call(host, f"POST {content}", files={"file": ("empty.csv", b"")})
    season = (await visit.call(host, f"POST {content}", files={"file": ("ours.csv", SEASON)}))["id"]
    await visit.call(host, f"GET {content}")
    for ending in ("", "/export", "/export?sheet=drivers"):
        await visit.call(host, f"GET {content}/{season}{ending}")
    made = await visit.call(
        host,
        "POST /tables",
        game="grandstand",
        seats=1,
        options={"season": season, "drivers_each": 0},
        settings={"pace": "instant"},
    )
    table = f"/tables/{made['id']}"
    await host.do(made["id"], "seats")
    await host.do(made["id"], "start")
    async with host.connect(made["id"]) as socket:
        await socket.until(lambda state: state["result"])
    for ending in ("content", "reports", "reports/race-1", "reports/race-1/results.csv"):
        await visit.call(host, f"GET {table}/{ending}")


async def _waiting_room(visit, host, friend):
    await visit.call(host, "POST /tables", game="chess", seats=2)
    made = await visit.call(
        host, "POST /tables", game="off-road", seats=3, settings={"listed": True}, passphrase=""
    )
    table = f"/tables/{made['id']}"
    await visit.call(host, f"POST {table}/seats", seat=0, name="Mum", nonce="abc", another=False)
    await visit.call(friend, f"POST {table}/seats", seat=0)
    await visit.call(host, f"POST {table}/start")
    await visit.call(friend, f"POST {table}/seats", seat=2)
    await visit.call(friend, f"POST {table}/move", seat=2, to=1)
    await visit.call(host, f"POST {table}/seats", another=True, name="Kid")
    await visit.call(host, f"POST {table}/leave", seat=2)
    await visit.call(host, f"POST {table}/bots", seat=2, level="easy")
    await visit.call(host, f"POST {table}/remove", seat=2)
    await visit.call(friend, f"POST {table}/start")
    settings = {"turn_seconds": 3600, "chat": True, "locked": False, "spectators": True}
    settings |= {"pace": "fast", "wait_for_everyone": False}
    await visit.call(host, f"PATCH {table}", settings=settings, options={"sections": 12}, seats=2)
    for path in (table, f"{table}/invite", f"{table}/record", "/lobby", "/guests/me/tables"):
        await visit.call(host, f"GET {path}")
    return made["id"]


async def _game(visit, table_id, host, friend, watcher):
    table = f"/tables/{table_id}"
    async with host.connect(table_id) as socket, watcher.connect(table_id) as watching:
        await socket.until(lambda state: state["watchers"]["people"])
        await visit.call(host, f"POST {table}/start")
        (ask,) = await socket.wait(lambda: socket.my_asks)
        await socket.say("Good luck")
        await socket.send({"type": "wave", "id": "1"})
        await socket.act(ask, {"type": "wave"})
        await watching.act(ask)
        await visit.call(host, f"POST {table}/pause")
        await socket.act(ask)
        await visit.call(host, f"POST {table}/resume")
        await socket.send(act_message(ask, reaction_ms=500))
        await socket.act(ask)
        member = watching.state["me"]
        await visit.call(host, f"POST {table}/hand-over", seat=1, member=member, stand_in=True)
        await socket.until(lambda state: state["seats"][1]["stand_in"])
        await visit.call(friend, f"POST {table}/seats")
        await visit.call(host, f"POST {table}/remove", member=member)
        visit.found.add(f"socket of someone removed closes with {await watching.closed()}")
        await visit.call(host, f"POST {table}/host", member=socket.state["seats"][1]["member"])
        await friend.do(table_id, "host", member=socket.state["me"])
        await visit.call(host, f"POST {table}/end", scored=True)
        await socket.until(lambda state: state["result"])
    visit.heard(socket)
    visit.heard(watching)


async def _afterwards(visit, table_id, host):
    table = f"/tables/{table_id}"
    for ending in ("record", "replay", "replay?from=1&limit=2"):
        await visit.call(host, f"GET {table}/{ending}")
    await visit.call(host, f"POST {table}/rematch")
    await visit.call(host, f"GET {table}")
    await visit.call(host, f"DELETE {table}")
    await visit.call(host, f"GET {table}")
    async with host.connect(table_id) as socket:
        visit.found.add(f"socket of no table closes with {await socket.closed()}")
