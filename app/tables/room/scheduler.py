"""Does what falls due at a table: timers, bots' turns, turn clocks and replacing the host."""

import asyncio
import logging
from collections.abc import Callable, Iterator
from concurrent.futures.process import BrokenProcessPool
from contextlib import nullcontext
from typing import Any, Protocol

from app.store.database import Unavailable
from app.tables.commands.host_game import start
from app.tables.commands.knocks import lost_guest_returns
from app.tables.commands.seats import host_returns, host_stays_away
from app.tables.model.deadlines import Due, clock_time, deadlines
from app.tables.model.presence import Presence
from app.tables.model.refusal import Refusal
from app.tables.model.step import Proposal
from app.tables.model.table import Table
from app.tables.model.turns import unasked_action
from app.tables.model.words import say
from app.tables.room.clock import TableClock
from app.tables.room.services import Services
from engines.core import LEVELS, Ask, Choice, Level, Turn
from engines.core.bots import at_random
from engines.core.schedule import play_choice, standing_choice

logger = logging.getLogger("glovebox.tables")

# The node that wrote a step acts on its deadlines. The others give it this long to.
_DEFERENCE_MS = 400
# A race's clocks run this much longer when its card and its calls must pass between nodes.
_CROSSING_MS = 400
_RETRY_MS = 500
# More steps than this since a person's move, and a table is playing itself.
_STEPS_A_ROUND = 50
_RESTS_WITH_ONLY_BOTS = 4
# In the line for automatic steps, each of them is like coming this much later. So on a busy node a
# table is overtaken only for a while.
_LATER_MS_A_STEP = 100


class ScheduledRoom(Protocol):
    """What the scheduler needs of its room."""

    presence: Presence
    awake_since: int | None
    wrote_last: bool
    fault: str | None
    clock: TableClock

    @property
    def table(self) -> Table: ...
    @property
    def has_players_elsewhere(self) -> bool: ...
    async def perform(self, command: Callable[[Table], Proposal | None]) -> int: ...
    def break_down(self) -> None: ...


class Scheduler:
    def __init__(self, services: Services, room: ScheduledRoom) -> None:
        self._services = services
        self._room = room
        self._choices: dict[str, Choice] = {}
        self._host_missed_since: int | None = None
        self._awake_spell: tuple[int, int] | None = None
        self._not_before = 0
        self._alarm: asyncio.TimerHandle | None = None
        self._task: asyncio.Task[None] | None = None
        self._is_stopped = False
        self.next_at: int | None = None
        self.steps_alone = 0
        """How many it has made since a person last moved. The room resets it."""

    def replan(self) -> None:
        """Call after any change to the table or to who is there."""
        if self._task is not None or self._is_stopped:
            return
        if self._alarm is not None:
            self._alarm.cancel()
            self._alarm = None
        room = self._room
        due = None if room.fault else min(self._dues(room.table), default=None)
        self.next_at = due and max(due.at + self._allowance(due), self._not_before)
        if due and self.next_at is not None:
            wait = max(0, self.next_at - room.clock.now()) / 1000
            self._alarm = asyncio.get_running_loop().call_later(wait, self._begin, due, not wait)

    def stop_clocks(self, awake_since: int) -> None:
        """The table has begun to rest, so the time that its turn clocks ran must be stored."""
        self._awake_spell = (awake_since, self._room.clock.now())

    def stop(self) -> None:
        """For good. The room may be gone from now on."""
        self._is_stopped, self.next_at = True, None
        for pending in (self._alarm, self._task):
            if pending is not None:
                pending.cancel()
        self._alarm = self._task = None

    def _allowance(self, due: Due) -> int:
        room = self._room
        ends_race = due.kind == "timer" and any(ask.timed for ask in room.table.asks)
        crossing = _CROSSING_MS if ends_race and room.has_players_elsewhere else 0
        return crossing + (0 if room.wrote_last else _DEFERENCE_MS)

    def _dues(self, table: Table) -> Iterator[Due]:
        room, settings = self._room, self._services.settings
        if self._awake_spell:
            if clock_time(table, *self._awake_spell) and table.length < settings.max_table_steps:
                yield Due(0, "clock_stop")
            else:
                self._awake_spell = None
        yield from deadlines(table, room.presence, room.awake_since, self._choices)
        if (table.roster.knocks or table.roster.replacements) and lost_guest_returns(
            table, room.presence
        ):
            yield Due(0, "guest_returns")
        if room.presence.has(table.roster.absent_host):
            yield Due(0, "new_host")
        elif self._heir(table) is None:
            self._host_missed_since = None
        else:
            self._host_missed_since = self._host_missed_since or room.clock.now()
            patience = round(settings.host_away_seconds * 1000)
            yield Due(self._host_missed_since + patience, "new_host")

    def _heir(self, table: Table) -> str | None:
        presence = self._room.presence
        roster = table.roster
        keeps_host = roster.settings.slow or roster.dealt
        if presence.has(roster.host) or roster.status == "finished" or keeps_host:
            return None
        return next(filter(presence.has, roster.players()), None)

    def _begin(self, due: Due, at_once: bool) -> None:
        self._alarm = None
        self._task = asyncio.create_task(self._carry_out(due, at_once))

    async def _carry_out(self, due: Due, at_once: bool) -> None:
        services, rank = self._services, self._rank()
        try:
            if due.kind in ("think", "turn_clock"):
                can_wait = rank > _STEPS_A_ROUND
                async with services.background.spaced("bots") if can_wait else nullcontext():
                    await self._think(self._room.table, due.id, rank)
            if due.kind != "think":
                if at_once or rank > _STEPS_A_ROUND:
                    place = services.clock.ticks() + rank * _LATER_MS_A_STEP
                    async with services.automatic_steps.turn(place):
                        began = services.clock.ticks()
                        await self._step(due)
                        if rank > _STEPS_A_ROUND:
                            await services.background.rest(began, self._rests())
                else:
                    await self._step(due)
        except (Unavailable, BrokenProcessPool, Refusal):
            self._not_before = self._room.clock.now() + _RETRY_MS
        except Exception:
            self._room.break_down()
        self._task = None
        self.replan()

    def _rank(self) -> float:
        """The longer a table has gone without a person's move, the longer it waits in line."""
        table = self._room.table
        if any(ask.timed for ask in table.asks) and table.roster.players():
            return 0
        return self.steps_alone if table.roster.players() else float("inf")

    def _rests(self) -> int:
        return 1 if self._room.table.roster.players() else _RESTS_WITH_ONLY_BOTS

    async def _step(self, due: Due) -> None:
        await self._room.perform(lambda table: self._proposal(table, due))
        self.steps_alone += 1

    async def _think(self, table: Table, ask_id: str, rank: float) -> None:
        if (ask := _open_ask(table, ask_id)) is None:
            return
        sitter = table.roster.seats[ask.seat]
        level: Level = (sitter and sitter.bot) or "normal"
        bot, turn = table.game.bot, table.bot_turn(ask, level)
        if level not in bot.searching_levels:
            choice = bot.choose(turn)
        else:
            try:
                choice = await self._services.workers.run(bot.choose, turn, rank)
            except TimeoutError:
                logger.warning("A bot thought for too long", extra={"table": table.id[:6]})
                choice = _quick_choice(table, turn)
        if choice.action not in ask.actions:
            raise ValueError(f"The {level} bot chose an action that was not offered.")
        open_now = {ask.id for ask in table.asks}
        self._choices = {key: kept for key, kept in self._choices.items() if key in open_now}
        self._choices[ask_id] = choice

    def _proposal(self, table: Table, due: Due) -> Proposal | None:
        if due not in self._dues(table):
            return None
        if due.kind == "clock_stop":
            assert self._awake_spell is not None
            return Proposal(used=clock_time(table, *self._awake_spell))
        if due.kind == "start":
            return start(table)
        if due.kind == "guest_returns":
            return lost_guest_returns(table, self._room.presence)
        if due.kind == "new_host":
            if self._room.presence.has(table.roster.absent_host):
                return host_returns(table)
            heir = self._heir(table)
            return host_stays_away(table, heir) if heir else None
        assert table.match is not None
        if (ask := _open_ask(table, due.id)) is None:
            return Proposal(play=table.match.expire(due.id))
        if action := unasked_action(table, ask):
            return Proposal(play=table.match.move(ask.seat, ask.id, action))
        if (choice := standing_choice(ask, self._choices.get(ask.id))) is None:
            return None
        late = say("time-is-up", name=table.names[ask.seat])
        play = play_choice(table.match, ask, choice)
        # The rest of a slow table's turn is played too, and once is enough to say so.
        is_news = due.kind == "turn_clock" and due.at >= table.opened_at(ask.id)
        return Proposal(note=late if is_news else None, play=play)


def _open_ask(table: Table, ask_id: str) -> Ask | None:
    return next((ask for ask in table.asks if ask.id == ask_id), None)


def _quick_choice(table: Table, turn: Turn[Any, Any]) -> Choice:
    """By the best level that does not search."""
    bot = table.game.bot
    quick = [level for level in LEVELS if level not in bot.searching_levels]
    return bot.choose(table.bot_turn(turn.ask, quick[-1])) if quick else at_random(turn)
