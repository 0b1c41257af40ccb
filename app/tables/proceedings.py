"""The host's say over the game itself: its options, its start, pauses and an early end."""

from typing import Any

import msgspec
from pydantic import ValidationError

from app.tables.agenda import clock_time
from app.tables.hosting import require_playing
from app.tables.refusal import Refusal, describe_size, invalid, past_limit
from app.tables.roster import TableSettings
from app.tables.seating import require_waiting, reseated
from app.tables.step import Proposal
from app.tables.table import Table
from engines.core import AnyGame, CannotStart, Json, replace
from engines.core.options import NEWLY_CHOSEN, describe_problem

_SETTINGS_WANT = {
    "pace": "The pace is normal, fast or instant.",
    "turn_seconds": "A turn clock is more than 0 seconds and at most 31 days, or none.",
}


def checked_options(game: AnyGame, given: Json, most_bytes: int) -> Json:
    try:
        chosen = game.options.model_validate(given, context=NEWLY_CHOSEN)
        options: Json = chosen.model_dump(mode="json")
    except ValidationError as problem:
        raise invalid(f"Option {describe_problem(problem)}") from None
    if len(msgspec.json.encode(options)) > most_bytes:
        limit = f"A table’s options may take at most {describe_size(most_bytes)}."
        raise past_limit(limit, "max_options_bytes", "bad_request", 422)
    return options


def checked_settings(before: TableSettings, given: Json) -> TableSettings:
    settings = before
    for name, value in given.items():
        current: dict[str, Any] = msgspec.structs.asdict(settings)
        if name not in current:
            raise invalid(f"There is no setting called {name[:40]!r}.")
        try:
            settings = msgspec.convert(current | {name: value}, TableSettings)
        except msgspec.ValidationError:
            wanted = _SETTINGS_WANT.get(name, "It is true or false.")
            raise invalid(f"The setting {name} is wrong. {wanted}") from None
    return settings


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
    most_bytes: int,
) -> Proposal | None:
    """`settings` and `options` are those to change. `content` is the digest of any they name."""
    roster = replace(table.roster, settings=checked_settings(table.roster.settings, settings))
    if roster.settings.turn_seconds != table.roster.settings.turn_seconds:
        roster = replace(roster, clocks_from=now)
    if options is not None:
        options = checked_options(table.game, roster.options | options, most_bytes)
        # Defaults are filled in, since a newer version of the game may have more options.
        if options != table.game.options.model_validate(roster.options).model_dump(mode="json"):
            require_waiting(roster)
            roster = replace(roster, options=options, content=content or roster.content)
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
        return Proposal(roster, "The game begins.", table.new_match(roster).setup(), needed=True)
    except CannotStart as problem:
        raise Refusal("cannot_start", str(problem)) from None


def pause(table: Table, awake_since: int | None, now: int) -> Proposal | None:
    require_playing(table)
    assert table.match is not None
    if table.roster.paused_at:
        return None
    play = table.match.interrupt()
    paused = replace(table.roster, paused_at=now)
    used = clock_time(table, awake_since, now)
    return Proposal(paused, "The host pauses the game.", play if play.events else None, used=used)


def resume(table: Table) -> Proposal | None:
    require_playing(table)
    if not table.roster.paused_at:
        return None
    return Proposal(replace(table.roster, paused_at=None), "Play goes on.", needed=True)


def end(table: Table, *, scored: bool) -> Proposal:
    require_playing(table)
    assert table.match is not None
    note = (
        "The game is ended, and scored as it stands."
        if scored
        else "The game is ended, with no result."
    )
    return Proposal(note=note, play=table.match.end(scored=scored))
