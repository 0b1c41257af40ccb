"""Clubs that hold one tournament after another, and check their pages against what was played."""

import asyncio
from collections import Counter
from fractions import Fraction
from typing import NamedTuple

import pytest

from tests.support.client import SHORT

FORMATS = (("swiss", 7, 3), ("knockout", 7, 2), ("round-robin", 5, 2))
"""Each with its entrants and its table size, which leave uneven tables or byes."""
_GAME, _THINKING_SECONDS = "off-road", 0.7


class Played(NamedTuple):
    id: str
    members: list
    result: dict
    """As its players saw it."""

    def share(self, member):
        places = dict(zip(self.members, self.result["places"], strict=True))
        own = places.pop(member)
        halves = sum((own < other) + (own <= other) for other in places.values())
        return Fraction(halves, 2 * len(places))


class Club:
    def __init__(self, network, tables, kind, entrants, table_size):
        self._network, self._tables, self._entrants = network, tables, entrants
        self._wish = {"format": kind, "table_size": table_size, "settings": {"pace": "instant"}}
        self._wish |= {"game": _GAME, "options": SHORT[_GAME]}
        self._guests = {}
        self._tournaments = {}
        """By path: for each round, what was played."""

    async def keep_busy(self):
        network = self._network
        self._organiser = await network.guest("Teacher")
        club = await self._ask("POST", "/api/clubs", {"name": "Class 4"})
        self._path = f"/api/clubs/{club['id']}"
        for number in range(self._entrants):
            guest = await network.guest(f"Pupil {number + 1}")
            joined = await network.insist(guest, "POST", f"{self._path}/members", {})
            self._guests[joined["member"]] = guest
        path = None
        while not (self._tables.winding_down and self._tournaments):
            if path is None:
                made = await self._ask("POST", f"{self._path}/tournaments", self._wish)
                self._tournaments[path := f"/api/tournaments/{made['id']}"] = []
            await self._play_a_round(path)
            if (await self._check(path))["status"] == "finished":
                path = None

    async def audit(self):
        """Returns the totals, and the tables that were dealt."""
        pages = [await self._check(path) for path in self._tournaments]
        finished = sum(page["status"] == "finished" for page in pages)
        rounds = sum(len(page["rounds"]) for page in pages)
        return Counter(tournaments=finished, rounds=rounds), {game.id for game in self._games()}

    async def _play_a_round(self, path):
        rounds = self._tournaments[path]
        wish = {"round": len(rounds) + 1}
        # Two screens, one on each node, ask at the same moment.
        one, other = await asyncio.gather(
            *(self._ask("POST", f"{path}/rounds", wish, first=node) for node in self._network.nodes)
        )
        assert one == other, "a round was dealt twice"
        tables = (await self._ask("GET", path))["rounds"][-1]["tables"]
        assert [table["id"] for table in tables] == one["tables"], "a round was dealt twice"
        rounds.append(await asyncio.gather(*map(self._play, tables)))

    async def _play(self, table):
        guests = [self._guests[member] for member in table["members"]]
        await self._network.sit(guests, table["id"])
        result = await self._tables.play(table["id"], guests, _THINKING_SECONDS)
        return Played(table["id"], table["members"], result)

    async def _check(self, path):
        page = await self._ask("GET", path)
        check_tournament(page, list(self._guests), self._tournaments[path])
        standings = await self._ask("GET", f"{self._path}/standings")
        check_standings(standings, list(self._guests), self._games())
        return page

    def _games(self):
        return [game for rounds in self._tournaments.values() for each in rounds for game in each]

    def _ask(self, *request, **options):
        return self._network.insist(self._organiser, *request, **options)


def check_tournament(page, members, rounds):
    """By the rules in docs/clubs.md. Every round is over."""
    assert len(page["rounds"]) == len(rounds), "a round was lost or doubled"
    field, points = members, dict.fromkeys(members, 0)
    for shown, games in zip(page["rounds"], rounds, strict=True):
        assert [(t["id"], t["members"], t["places"]) for t in shown["tables"]] == [
            (game.id, game.members, game.result["places"]) for game in games
        ], "a round is not as it was played"
        dealt = [*shown["byes"], *(member for game in games for member in game.members)]
        assert sorted(dealt) == sorted(field), "an entrant was left out or dealt twice"
        if page["format"] == "knockout":
            field = [*shown["byes"], *(_winner(game, page["entrants"]) for game in games)]
            earned = dict.fromkeys(field, 1)
        else:
            earned = {member: game.share(member) for game in games for member in game.members}
            earned |= dict.fromkeys(shown["byes"], 1)
        points = {member: had + earned.get(member, 0) for member, had in points.items()}
    ranked = [(row["member"], row["points"]) for row in page["standings"]]
    assert dict(ranked) == pytest.approx(points), "points disagree with the results"
    assert ranked == sorted(ranked, key=lambda row: -row[1]), "standings are out of order"


def check_standings(standings, members, games):
    played = Counter(member for game in games for member in game.members)
    won = Counter(game.members[seat] for game in games for seat in game.result["winners"])
    assert sorted((row["member"], row["played"], row["won"]) for row in standings) == sorted(
        (member, played[member], won[member]) for member in members
    ), "a result was lost or counted twice"


def _winner(game, seeds):
    return max(game.members, key=lambda member: (game.share(member), -seeds.index(member)))
