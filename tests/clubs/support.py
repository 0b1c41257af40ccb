"""A club, through the public API."""

import asyncio
import secrets
from dataclasses import dataclass
from typing import Any

from tests.support.client import SHORT

GAME = "off-road"


@dataclass
class Club:
    id: str
    code: str
    organiser: Any
    guests: dict
    """By member."""

    @classmethod
    async def of(cls, server, people=2, **more):
        organiser = await server.guest("Teacher")
        made = await organiser.call("POST", "/api/clubs", {"name": "Class 4", **more})
        club = cls(made["id"], made["code"], organiser, {})
        for number in range(people):
            await club.join(await server.guest(f"Pupil {number + 1}"))
        return club

    @property
    def path(self):
        return f"/api/clubs/{self.id}"

    @property
    def members(self):
        return list(self.guests)

    async def join(self, guest, **body):
        member = (await guest.call("POST", f"{self.path}/members", body))["member"]
        self.guests[member] = guest
        return member

    async def get(self, route=""):
        return await self.organiser.call("GET", self.path + route)

    async def set(self, **values):
        await self.organiser.call("PATCH", self.path, values)

    async def table(self, members=None, game=GAME, *, start=True, options=None, **settings):
        """The first of them hosts."""
        members = members or self.members
        host = self.guests[members[0]]
        wish = {
            "game": game,
            "seats": max(2, len(members)),
            "club": self.id,
            "options": options or SHORT.get(game),
            "settings": {"pace": "instant", **settings},
        }
        table = (await host.call("POST", "/api/tables", wish))["id"]
        for member in members:
            await self.guests[member].do(table, "seats", member=member, nonce=secrets.token_hex(8))
        if start:
            await host.do(table, "start")
        return table

    async def standings(self, game=""):
        return {row["member"]: row for row in await self.get(f"/standings?game={game}")}

    async def tournament(self, kind="swiss", size=2, game=GAME, **more):
        wish = {"game": game, "format": kind, "table_size": size, "options": SHORT.get(game)}
        wish |= {"settings": {"pace": "instant"}, **more}
        made = await self.organiser.call("POST", f"{self.path}/tournaments", wish)
        return Contest(self, made["id"])


@dataclass
class Contest:
    club: Club
    id: str

    @property
    def path(self):
        return f"/api/tournaments/{self.id}"

    async def get(self):
        return await self.club.organiser.call("GET", self.path)

    async def do(self, route, **body):
        return await self.club.organiser.call("POST", f"{self.path}/{route}", body)

    async def refusal(self, route, **body):
        return refusal(await self.club.organiser.request("POST", f"{self.path}/{route}", body))

    async def deal(self):
        """The new round's tables."""
        await self.do("rounds")
        return (await self.get())["rounds"][-1]["tables"]

    async def come(self, table, members=None):
        for member in members or table["members"]:
            await self.club.guests[member].do(table["id"], "seats", nonce=secrets.token_hex(8))


def refusal(response):
    assert not response.is_success, response.text
    return response.status_code, response.json()["error"]["code"]


async def play_out(table, guests, rng):
    """Returns the result."""

    async def play(guest):
        async with guest.connect(table) as socket:
            return (await socket.play(rng))["result"]

    return (await asyncio.gather(*map(play, set(guests))))[0]


async def live_view(guest, path, condition):
    """Follows a page's feed until it shows something."""
    async with asyncio.timeout(60):
        view = await guest.call("GET", f"{path}/live")
        while not condition(view):
            view = await guest.call("GET", f"{path}/live?after={view['tag']}")
    return view
