"""Slow tables, whose players stay away, and make no move until an alert says that it is theirs."""

import asyncio
import json
from collections import Counter
from contextlib import suppress
from itertools import cycle

from app.store.database import Unavailable
from engines.registry import GAMES
from tests.faults.alerts import alerts_due, count_repeats, now, turn_began
from tests.faults.network import PATIENCE_SECONDS, until
from tests.faults.players import Player
from tests.support.client import SHORT

_LONGEST_PAUSE_SECONDS = 3


class SlowTables:
    def __init__(self, network, service, store):
        self._network, self._service, self._store = network, service, store
        self._games = cycle(name for name, game in GAMES.items() if game.slow)
        self.winding_down = False
        self.players = {}
        """By table, in seat order. Each has a `phone`."""

    async def keep_one_busy(self):
        network = self._network
        key = (await network.insist(None, "GET", "/api/push"))["public_key"]
        while not self.winding_down:
            game = next(self._games)
            guests = [await network.guest(f"Player {number}") for number in (1, 2)]
            phones = [self._service.phone(key) for _ in guests]
            for guest, phone in zip(guests, phones, strict=True):
                await network.insist(guest, "POST", "/api/guests/me/push", phone.subscription)
            table_id = await network.table_for(guests, game, SHORT.get(game), slow=True)
            self.players[table_id] = [Player(network, table_id, guest, "alert") for guest in guests]
            for player, phone in zip(self.players[table_id], phones, strict=True):
                player.phone = phone
            await self._play(table_id, phones)

    async def until_all_is_sent(self):
        """Whatever is still in the outbox could yet come twice."""
        query = "SELECT count(*) FROM outbox JOIN tables ON tables.id = table_id WHERE slow"
        async with asyncio.timeout(PATIENCE_SECONDS), self._store.database.connection() as reader:
            while (await reader.exec_driver_sql(query)).scalar():
                await asyncio.sleep(0.25)

    async def audit(self, crashes):
        totals = Counter(slow_games=len(self.players), alerts=0, repeats=0)
        for table_id, players in self.players.items():
            steps = await self._steps(table_id)
            for seat, player in enumerate(players):
                assert {alert["table"] for alert in player.phone.alerts} == {table_id}
                for kind, due in alerts_due(steps, seat).items():
                    arrivals = player.phone.arrivals[kind]
                    repeats = count_repeats(due, arrivals, crashes)
                    totals.update(alerts=len(arrivals) - repeats, repeats=repeats)
        return totals

    async def _play(self, table_id, phones):
        players, read = self.players[table_id], [0] * len(phones)
        lost = f"An alert was lost, or a slow table hung: {table_id}"

        def alerted():
            awake = (seat for seat, phone in enumerate(phones) if phone.asleep_until < now())
            return [seat for seat in awake if len(phones[seat].alerts) > read[seat]]

        # The alert of the start is due only while the game lasts.
        await until(lambda: any(phone.alerts for phone in phones), lost)
        start = next(step for step in await self._steps(table_id) if "play" in step)
        waiting = [phone for seat, phone in enumerate(phones) if not turn_began(start, seat)]
        await until(lambda: all(phone.arrivals["start"] for phone in waiting), lost)
        while not (self.winding_down or any(player.witness.finished for player in players)):
            await until(lambda: self.winding_down or alerted(), lost)
            for seat in alerted():
                read[seat] = len(phones[seat].alerts)
                await self._take_turn(table_id, seat)
            await asyncio.sleep(self._network.rng.uniform(0, _LONGEST_PAUSE_SECONDS))
        host, end = players[0].guest, f"/api/tables/{table_id}/end"
        await self._network.insist(host, "POST", end, {"scored": True}, tolerating=["finished"])
        await until(lambda: all(phone.arrivals["end"] for phone in phones), lost)
        for player in players:
            await player.look()
            assert player.witness.finished

    async def _take_turn(self, table_id, seat):
        player = self.players[table_id][seat]
        witness = player.witness
        while not self.winding_down:
            await player.look()
            asks = [a for a in witness.state["asks"] if "key" in a and not a.get("optional")]
            if not asks:
                return
            if any(ask.get("unasked") for ask in asks):
                await asyncio.sleep(0.1)
                continue
            # No state says when a turn began, and this may be the next one already.
            latest = (await self._steps(table_id, witness.state["seq"] - 1))[-1]
            began = turn_began(latest, seat)
            if not began or not any(at >= began for at in player.phone.arrivals["turn"]):
                return
            message = witness.message()
            while True:
                with suppress(OSError):
                    await player.post(self._network.any_node(), message)
                if not witness.awaits(message):
                    break
                await self._network.back_off()

    async def _steps(self, table_id, after=0):
        while True:
            with suppress(Unavailable):
                return list(map(json.loads, (await self._store.log.tail(table_id, after)).steps))
            await self._network.back_off()
