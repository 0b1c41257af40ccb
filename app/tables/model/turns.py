"""Whom a table waits for. At a slow table, a seat's decisions in a row make one turn."""

from collections.abc import Iterator

from app.tables.model.table import Table
from engines.core import Action, Ask, Seat


def unasked_action(table: Table, ask: Ask) -> Action | None:
    """What a slow table plays by itself, since it is forced or a standing order."""
    slow = table.game.slow
    if not table.roster.settings.slow or slow is None or ask.optional or table.match is None:
        return None
    return slow.unasked(table.match.state, ask)


def awaited_asks(table: Table) -> Iterator[Ask]:
    """The decisions that a person has to make."""
    for ask in table.asks:
        sitter = table.roster.seats[ask.seat]
        if not ask.optional and sitter and not sitter.bot and not unasked_action(table, ask):
            yield ask


def awaited_guests(table: Table) -> list[str]:
    if table.roster.paused_at:
        return []
    sitters = (table.roster.seats[ask.seat] for ask in awaited_asks(table))
    return [guest for sitter in sitters if sitter for guest in sitter.guests]


def turn_name(seat: Seat) -> str:
    """Under which a step notes when the seat's turn began."""
    return f"turn {seat}"


def is_in_turn(table: Table, guest: str) -> bool:
    """Also while a move of that turn is being played unasked."""
    return any(turn_name(seat) in table.opened for seat in table.roster.seats_of(guest))


def turn_sources(before: Table, after: Table) -> dict[str, str]:
    """For each turn under way after a step, its name before it, or "" if it is new."""
    asked_before = {ask.seat for ask in before.asks if not ask.optional}
    asked = {ask.seat for ask in after.asks if not ask.optional}
    running = {seat for seat in asked if turn_name(seat) in before.opened}
    if after.roster.clocks_from != before.roster.clocks_from:
        running = set()
    elif asked - asked_before:
        # A new round, in which whoever ended the last one has a new turn like the rest.
        running &= {ask.seat for ask in after.asks if not ask.optional and ask.id in before.opened}
    begun = {turn_name(ask.seat): "" for ask in awaited_asks(after)}
    return begun | {turn_name(seat): turn_name(seat) for seat in sorted(running)}
