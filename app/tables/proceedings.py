"""The host's say over the game itself: its options, its start, pauses and an early end."""

from typing import Any

import msgspec
from pydantic import ValidationError

from app.tables.hosting import require_playing
from app.tables.refusal import Refusal, invalid
from app.tables.roster import TableSettings
from app.tables.seating import require_waiting, reseated
from app.tables.step import Proposal
from app.tables.table import Table
from engines.core import AnyGame, CannotStart, Json, replace
from engines.core.options import NEWLY_CHOSEN, describe_problem


def checked_options(game: AnyGame, given: Json) -> Json:
    try:
        chosen = game.options.model_validate(given, context=NEWLY_CHOSEN)
        options: Json = chosen.model_dump(mode="json")
    except ValidationError as problem:
        raise invalid(f"Option {describe_problem(problem)}") from None
    return options


def checked_settings(before: TableSettings, given: Json) -> TableSettings:
    current: dict[str, Any] = msgspec.structs.asdict(before)
    if unknown := given.keys() - current.keys():
        raise invalid(f"There is no setting called {min(unknown)[:40]!r}.")
    try:
        return msgspec.convert(current | given, TableSettings)
    except msgspec.ValidationError as problem:
        raise invalid(f"A setting is wrong: {problem}") from None


def check_seat_count(game: AnyGame, seats: int) -> None:
    about = game.about
    if not about.min_players <= seats <= about.max_players:
        raise invalid(f"{about.name} needs {about.min_players} to {about.max_players} seats.")


def configure(
    table: Table,
    now: int,
    *,
    settings: Json,
    options: Json | None,
    content: str | None,
    seats: int | None,
) -> Proposal | None:
    """`options` are whole and checked, and `content` is the digest of what they name."""
    roster = replace(table.roster, settings=checked_settings(table.roster.settings, settings))
    if roster.settings.turn_seconds != table.roster.settings.turn_seconds:
        roster = replace(roster, clocks_from=now)
    if options is not None and options != roster.options:
        require_waiting(roster)
        roster = replace(roster, options=options, content=content)
    if seats is not None and seats != len(roster.seats):
        require_waiting(roster)
        check_seat_count(table.game, seats)
        order = list(range(max(seats, len(roster.seats))))
        empty = [seat for seat, sitter in enumerate(roster.seats) if sitter is None]
        while len(order) > seats:
            if not empty:
                raise Refusal("taken", "More people are sitting than that. Free a seat first.")
            order.remove(empty.pop())
        roster = reseated(table, roster, order)
    if roster == table.roster:
        return None
    what = "options" if roster.settings == table.roster.settings else "settings"
    return Proposal(roster, f"The host changes the {what}.")


def start(table: Table) -> Proposal:
    require_waiting(table.roster)
    taken = [seat for seat, _ in table.roster.sitters()]
    about = table.game.about
    if len(taken) < about.min_players:
        raise Refusal("too_few", f"{about.name} needs {about.min_players} or more at the table.")
    roster = replace(reseated(table, table.roster, taken), status="playing")
    try:
        return Proposal(roster, "The game begins.", table.new_match(roster).setup())
    except CannotStart as problem:
        raise Refusal("cannot_start", str(problem)) from None


def pause(table: Table, now: int) -> Proposal | None:
    require_playing(table)
    assert table.match is not None
    if table.roster.paused_at:
        return None
    play = table.match.interrupt()
    paused = replace(table.roster, paused_at=now)
    return Proposal(paused, "The host pauses the game.", play if play.events else None)


def resume(table: Table) -> Proposal | None:
    require_playing(table)
    if not table.roster.paused_at:
        return None
    return Proposal(replace(table.roster, paused_at=None), "Play goes on.")


def end(table: Table, *, scored: bool) -> Proposal:
    require_playing(table)
    assert table.match is not None
    note = (
        "The game is ended, and scored as it stands."
        if scored
        else "The game is ended, with no result."
    )
    return Proposal(note=note, play=table.match.end(scored=scored))
