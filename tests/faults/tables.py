"""Live tables of every game, kept busy by players on sockets and by long polling."""

import asyncio
from itertools import cycle

from engines.registry import GAMES
from tests.faults.network import until
from tests.faults.players import Player
from tests.support.client import SHORT

# An odd number, so that each way comes to each seat, and faces each other way.
_WAYS = ("socket", "frames", "socket", "socket", "state", "frames", "socket", "state", "socket")
# Slow enough to leave the processor to a node that is starting. Around a fault, they are prodded.
_THINKING_SECONDS, _HURRIED_SECONDS = 4, 0.02


class BusyTables:
    def __init__(self, network):
        self._network = network
        self._games, self._ways = cycle(GAMES), cycle(_WAYS)
        self._past_refusals = 0
        self.winding_down = False
        self.players = {}
        """By table, of every table so far."""
        self.in_play = {}
        """The same, of the unfinished."""

    def refusals(self):
        return self._past_refusals + sum(map(_refusals, self.in_play.values()))

    def prod(self, table_ids):
        for table_id in table_ids:
            for player in self.players[table_id]:
                player.prod()

    def wind_down(self):
        self.winding_down = True
        for players in self.in_play.values():
            for player in players:
                player.thinking_seconds = _HURRIED_SECONDS
                player.prod()

    async def all_move_on(self, table_ids=None, steps=1):
        """Until every player has seen a step that none of them had."""
        wanted = {
            table_id: max(player.seq for player in self.players[table_id]) + steps
            for table_id in table_ids or self.in_play
        }

        def still_behind():
            behind = {
                table_id: players
                for table_id, players in self.in_play.items()
                if any(player.seq < wanted.get(table_id, 0) for player in players)
            }
            self.prod(behind)
            return behind

        await until(lambda: not still_behind(), lambda: f"Tables hung: {still_behind()}")

    async def keep_one_busy(self):
        network = self._network
        while not self.winding_down:
            game = next(self._games)
            guests = [await network.guest(f"Player {number}") for number in (1, 2)]
            await self.play(await network.table_for(guests, game, SHORT.get(game)), guests)

    async def play(self, table_id, guests, thinking_seconds=_THINKING_SECONDS):
        """Returns the result that they all saw."""
        seconds = _HURRIED_SECONDS if self.winding_down else thinking_seconds
        players = [Player(self._network, table_id, g, next(self._ways), seconds) for g in guests]
        self.players[table_id] = self.in_play[table_id] = players
        await asyncio.gather(*(player.play() for player in players))
        self._past_refusals += _refusals(self.in_play.pop(table_id))
        first, *others = (player.witness.state["result"] for player in players)
        assert all(result == first for result in others), "results differ"
        return first


def _refusals(players):
    return sum(player.witness.errors["unavailable"] for player in players)
