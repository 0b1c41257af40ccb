"""Whom a step is news to. The rows are stored with it, and checked again before they are sent."""

from collections.abc import Iterator

from app.store.steps.entry import Alert
from app.tables.model.presence import Presence
from app.tables.model.table import Table
from app.tables.model.turns import awaited_asks, awaited_guests, turn_name

# At a live table, whoever is missing may only be loading the page.
_ARRIVING_MS = 10_000
_WARNING_SHARE = 1 / 3
_EARLIEST_WARNING_MS = 12 * 3_600_000


def alerts_for(before: Table, after: Table, presence: Presence) -> list[Alert]:
    """At most one of each kind a guest."""
    roster = after.roster
    if roster.settings.slow:
        guests, wait = roster.insiders(), 0
    elif presence.has_every_player(roster):
        return []
    else:
        players = set(roster.players())
        guests, wait = [guest for guest in players if not presence.has(guest)], _ARRIVING_MS
        if len(players) == 1:  # someone alone with bots keeps nobody waiting
            return []
    news = {(guest, kind): at for guest, kind, at in _news(before, after) if guest in guests}
    return [
        Alert(after.id, guest, kind, at + (0 if kind == "nudge" else wait))
        for (guest, kind), at in news.items()
    ]


def invitations(table: Table) -> list[Alert]:
    """For a table that is made with seats kept, such as a rematch."""
    guests = kept_for(table) if table.roster.settings.slow else []
    return [Alert(table.id, guest, "invited", table.changed_at) for guest in guests]


def kept_for(table: Table) -> list[str]:
    sitters = (sitter for _, sitter in table.roster.sitters() if not sitter.confirmed)
    return list(dict.fromkeys(guest for sitter in sitters for guest in sitter.guests))


def waited_for(table: Table) -> list[str]:
    """Those who could move the table on."""
    roster = table.roster
    if roster.status == "waiting":
        return kept_for(table) or [roster.host]
    return [roster.host] if roster.paused_at else list(dict.fromkeys(awaited_guests(table)))


def turn_end(table: Table, guest: str) -> int | None:
    """When the first of the guest's clocks at a slow table runs out."""
    roster, seconds = table.roster, table.roster.settings.turn_seconds
    if not (roster.settings.slow and seconds) or roster.paused_at:
        return None
    own = (turn_name(seat) for seat in roster.seats_of(guest))
    began = [table.opened[name] for name in own if name in table.opened]
    return min(began) + round(seconds * 1000) if began else None


def warning_time(table: Table, guest: str) -> int | None:
    if (end := turn_end(table, guest)) is None:
        return None
    length = (table.roster.settings.turn_seconds or 0) * 1000
    return end - round(min(length * _WARNING_SHARE, _EARLIEST_WARNING_MS))


def _news(before: Table, after: Table) -> Iterator[tuple[str, str, int]]:
    was, roster, now = before.roster, after.roster, after.changed_at
    turns = _whose_turn_begins(before, after)
    yield from ((guest, "turn", now) for guest in turns)
    for guest in roster.players():
        if (at := warning_time(after, guest)) and at != warning_time(before, guest):
            yield guest, "warning", at
    if roster.status != was.status:
        kind = "end" if roster.status == "finished" else "start"
        yield from ((guest, kind, now) for guest in roster.players() if guest not in turns)
    elif roster.is_full and not was.is_full and not roster.settings.auto_start:
        yield roster.host, "full", now
    if nudgers := dict(roster.nudged_at.items() - was.nudged_at.items()):
        yield from ((guest, "nudge", now) for guest in waited_for(after) if guest not in nudgers)
    for knock in set(roster.knocks) - set(was.knocks):
        yield from ((guest, "knock", now) for guest in (roster.host, knock.claims))


def _whose_turn_begins(before: Table, after: Table) -> list[str]:
    roster = after.roster
    if roster.paused_at:
        return []
    if not roster.settings.slow:
        if after.game.slow is None:
            return []  # a race does not wait for anyone
        waited = awaited_guests(before)
        return [guest for guest in awaited_guests(after) if guest not in waited]
    seats = {ask.seat for ask in awaited_asks(after)}
    return [
        guest
        for seat, sitter in roster.sitters()
        if seat in seats and after.opened.get(turn_name(seat)) != before.opened.get(turn_name(seat))
        for guest in sitter.guests
    ]
