"""Does what falls due at a table: timers, bots' turns, turn clocks and replacing the host."""

import asyncio
from collections.abc import Iterator
from concurrent.futures.process import BrokenProcessPool
from contextlib import nullcontext
from typing import TYPE_CHECKING

from app.store.database import Unavailable
from app.tables.agenda import Due, agenda
from app.tables.refusal import Refusal
from app.tables.seating import hosted_by
from app.tables.services import Services
from app.tables.step import Proposal
from app.tables.table import Table
from engines.core import Ask, Choice, Level

if TYPE_CHECKING:
    from app.tables.room import Room

# The node that wrote a step acts on its deadlines. The others give it this long to.
_DEFERENCE_MS = 400
# A race's clocks run this much longer when its card and its calls must pass between nodes.
_CROSSING_MS = 400
_RETRY_MS = 500


class Autopilot:
    def __init__(self, services: Services, room: "Room") -> None:
        self._services = services
        self._room = room
        self._choices: dict[str, Choice] = {}
        self._host_missed_since: int | None = None
        self._not_before = 0
        self._alarm: asyncio.TimerHandle | None = None
        self._task: asyncio.Task[None] | None = None
        self.next_at: int | None = None

    def replan(self) -> None:
        """Call after any change to the table or to who is there."""
        if self._task is not None:
            return
        if self._alarm is not None:
            self._alarm.cancel()
            self._alarm = None
        room = self._room
        due = None if room.fault or room.closed else min(self._dues(room.table), default=None)
        self.next_at = due and max(due.at + self._allowance(due), self._not_before)
        if due and self.next_at is not None:
            wait = max(0, self.next_at - self._services.clock.now()) / 1000
            self._alarm = asyncio.get_running_loop().call_later(wait, self._begin, due, not wait)

    def stop(self) -> None:
        for pending in (self._alarm, self._task):
            if pending is not None:
                pending.cancel()

    def _allowance(self, due: Due) -> int:
        room = self._room
        ends_race = due.kind == "timer" and any(ask.timed for ask in room.table.asks)
        crossing = _CROSSING_MS if ends_race and room.has_players_elsewhere else 0
        return crossing + (0 if room.wrote_last else _DEFERENCE_MS)

    def _dues(self, table: Table) -> Iterator[Due]:
        room = self._room
        yield from agenda(table, room.attendance, room.awake_since, self._choices)
        if self._heir(table) is None:
            self._host_missed_since = None
            return
        self._host_missed_since = self._host_missed_since or self._services.clock.now()
        patience = round(self._services.settings.host_away_seconds * 1000)
        yield Due(self._host_missed_since + patience, "new_host")

    def _heir(self, table: Table) -> str | None:
        attendance = self._room.attendance
        if attendance.has(table.roster.host) or table.roster.status == "finished":
            return None
        return next(filter(attendance.has, table.roster.players()), None)

    def _begin(self, due: Due, at_once: bool) -> None:
        self._alarm = None
        self._task = asyncio.create_task(self._carry_out(due, at_once))

    async def _carry_out(self, due: Due, at_once: bool) -> None:
        try:
            if due.kind in ("think", "turn_clock"):
                await self._think(self._room.table, due.id)
            if due.kind != "think":
                async with self._services.treadmill if at_once else nullcontext():
                    await self._room.perform(lambda table: self._proposal(table, due))
        except (Unavailable, BrokenProcessPool, Refusal):
            self._not_before = self._services.clock.now() + _RETRY_MS
        except Exception:
            self._room.break_down()
        self._task = None
        self.replan()

    async def _think(self, table: Table, ask_id: str) -> None:
        if (ask := _open_ask(table, ask_id)) is None:
            return
        sitter = table.roster.seats[ask.seat]
        level: Level = (sitter and sitter.bot) or "normal"
        bot, turn = table.game.bot, table.bot_turn(ask, level)
        if level in bot.searching_levels:
            choice = await self._services.workers.run(bot.choose, turn)
        else:
            choice = bot.choose(turn)
        if choice.action not in ask.actions:
            raise ValueError(f"The {level} bot chose an action that was not offered.")
        self._choices = {key: kept for key, kept in self._choices.items() if key in table.opened}
        self._choices[ask_id] = choice

    def _proposal(self, table: Table, due: Due) -> Proposal | None:
        if due not in self._dues(table):
            return None
        if due.kind == "new_host":
            heir = self._heir(table)
            return Proposal(*hosted_by(table.roster, heir)) if heir else None
        assert table.match is not None
        if (ask := _open_ask(table, due.id)) is None:
            return Proposal(play=table.match.expire(due.id))
        choice = Choice(ask.actions[0]) if due.kind == "roll_call" else self._choices[ask.id]
        if choice.action not in ask.actions:
            return None
        late = f"Time is up, so a bot moves for {table.names[ask.seat]}."
        play = table.match.move(ask.seat, ask.id, choice.action, round(choice.delay * 1000))
        return Proposal(note=late if due.kind == "turn_clock" else None, play=play)


def _open_ask(table: Table, ask_id: str) -> Ask | None:
    return next((ask for ask in table.asks if ask.id == ask_id), None)
