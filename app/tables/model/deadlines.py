"""What will happen at a table by itself, and when. All of it follows from the last step."""

from collections.abc import Iterator, Mapping
from typing import Literal, NamedTuple

from app.tables.model.presence import Presence
from app.tables.model.roster import Sitter
from app.tables.model.step import ClockTime
from app.tables.model.table import Table
from app.tables.model.turns import turn_name, unasked_action
from engines.core import Ask, Choice, Timer
from engines.core.schedule import choice_due, standing_choice, timer_due

# Whatever the pace, a player who is back gets this long to move before their stand-in bot does.
_FIRST_REFUSAL_MS = 8_000
# Long enough for whoever is watching to follow a move that nobody was asked for.
_UNASKED_MS = 800


class Due(NamedTuple):
    at: int
    kind: Literal[
        "start",
        "timer",
        "unasked",
        "think",
        "bot",
        "roll_call",
        "turn_clock",
        "new_host",
        "guest_returns",
        "clock_stop",
    ]
    id: str = ""


def deadlines(
    table: Table, presence: Presence, awake_since: int | None, choices: Mapping[str, Choice]
) -> Iterator[Due]:
    """`awake_since` is None at a resting table, where only the rules' own clocks run."""
    roster, match = table.roster, table.match
    if roster.settings.auto_start and is_ready(table):
        yield Due(table.changed_at, "start")
    if match is None or roster.paused_at:
        return
    for timer in match.timers:
        if not timer.rests:
            yield Due(timer_deadline(table, timer, 0), "timer", timer.id)
        elif awake_since is not None:
            yield Due(timer_deadline(table, timer, awake_since), "timer", timer.id)
    if awake_since is None:
        return
    for ask in match.asks:
        if ask.optional:
            continue
        opened = max(table.opened_at(ask.id), awake_since)
        if ask.roll_call and not _roll_call_awaits_someone(table, presence):
            yield Due(opened, "roll_call", ask.id)
        elif unasked_action(table, ask):
            yield Due(opened + round(_UNASKED_MS * roster.settings.tempo), "unasked", ask.id)
        elif not _is_bot(table, ask):
            if (deadline := turn_deadline(table, ask, awake_since)) is not None:
                yield Due(deadline, "turn_clock", ask.id)
        elif not ask.roll_call:
            sitter = roster.seats[ask.seat]
            if (choice := standing_choice(ask, choices.get(ask.id))) is None:
                yield Due(opened, "think", ask.id)
            elif not ask.timed and sitter and _may_be_back(sitter, presence):
                yield Due(opened + _FIRST_REFUSAL_MS, "bot", ask.id)
            else:
                tempo = roster.settings.tempo
                yield Due(
                    choice_due(ask, choice, table.opened_at, tempo, awake_since), "bot", ask.id
                )


def timer_deadline(table: Table, timer: Timer, awake_since: int) -> int:
    return timer_due(timer, table.opened_at, table.roster.settings.tempo, awake_since)


def turn_deadline(table: Table, ask: Ask, awake_since: int) -> int | None:
    seconds = table.roster.settings.turn_seconds
    if seconds is None or ask.optional or ask.timed or _is_bot(table, ask):
        return None
    if table.roster.settings.slow:
        began = table.opened.get(turn_name(ask.seat))
        return None if began is None else began + round(seconds * 1000)
    start = max(table.opened_at(ask.id), awake_since, table.roster.clocks_from)
    if (used := table.used) and ask.id in used.by_ask:
        start = max(start, used.counted_to) - used.by_ask[ask.id]
    return start + round(seconds * 1000)


def clock_time(table: Table, awake_since: int | None, now: int) -> ClockTime | None:
    """What to store when the turn clocks stop, or None if none has run."""
    seconds = table.roster.settings.turn_seconds
    if seconds is None or awake_since is None or table.roster.paused_at:
        return None
    if table.roster.settings.slow:
        return None  # it never rests, and a pause moves the start of each turn
    if table.used and table.used.counted_to >= now:
        return None
    used = {
        ask.id: now - deadline + round(seconds * 1000)
        for ask in table.asks
        if (deadline := turn_deadline(table, ask, awake_since)) is not None
    }
    used = {name: ms for name, ms in used.items() if ms > 0}
    return ClockTime(now, used) if used else None


def is_ready(table: Table) -> bool:
    roster = table.roster
    return roster.status == "waiting" and roster.is_full and table.obstacle() is None


def _may_be_back(sitter: Sitter, presence: Presence) -> bool:
    return not sitter.idle and presence.attends(sitter)


def _is_bot(table: Table, ask: Ask) -> bool:
    sitter = table.roster.seats[ask.seat]
    return sitter is not None and sitter.bot is not None


def _roll_call_awaits_someone(table: Table, presence: Presence) -> bool:
    called = {ask.seat for ask in table.asks if ask.roll_call}
    return any(
        seat in called and not sitter.bot and any(map(presence.expects, sitter.guests))
        for seat, sitter in table.roster.sitters()
    )
