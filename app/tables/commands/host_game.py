"""The host's say over the game itself: its options, its start, pauses and an early end."""

from typing import Any

import msgspec
from pydantic import ValidationError

from app.tables.commands.host_seats import require_host, require_playing
from app.tables.commands.seats import require_waiting, reseated
from app.tables.model.deadlines import clock_time
from app.tables.model.refusal import Refusal, describe_size, invalid, past_limit
from app.tables.model.roster import TableSettings
from app.tables.model.step import Proposal
from app.tables.model.table import Table
from app.tables.model.words import say
from engines.core import AnyGame, CannotStart, Json, replace
from engines.core.messages import text_of
from engines.core.options import NEWLY_CHOSEN, describe_problem

_LONGEST_PAUSE_MS = 30 * 86_400_000


def checked_options(game: AnyGame, given: Json, most_bytes: int) -> Json:
    try:
        chosen = game.options.model_validate(given, context=NEWLY_CHOSEN)
        options: Json = chosen.model_dump(mode="json")
    except ValidationError as problem:
        raise invalid(say("wrong-option", problem=describe_problem(problem))) from None
    if len(msgspec.json.encode(options)) > most_bytes:
        limit = say("limit-options", size=describe_size(most_bytes))
        raise past_limit(limit, "max_options_bytes", "bad_request", 422)
    return options


def checked_settings(game: AnyGame, before: TableSettings, given: Json) -> TableSettings:
    settings = before
    for name, value in given.items():
        current: dict[str, Any] = msgspec.structs.asdict(settings)
        if name not in current:
            raise invalid(say("no-such-setting", name=name[:40]))
        try:
            settings = msgspec.convert(current | {name: value}, TableSettings)
        except msgspec.ValidationError:
            raise invalid(say("wrong-setting", name=name)) from None
    if settings.slow and game.slow is None:
        raise invalid(say("never-slow", game=game.about.name))
    return settings


def default_options(game: AnyGame, settings: TableSettings) -> Json:
    """Those that differ from the game's usual ones."""
    return game.slow.options if settings.slow and game.slow else {}


def check_seat_count(game: AnyGame, seats: int) -> None:
    about = game.about
    if not about.min_players <= seats <= about.max_players:
        raise invalid(
            say(
                "wrong-seat-count",
                game=about.name,
                fewest=about.min_players,
                most=about.max_players,
            )
        )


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
    old = table.roster.settings
    new = checked_settings(table.game, old, settings)
    roster = replace(table.roster, settings=new)
    if (new.turn_seconds, new.slow) != (old.turn_seconds, old.slow):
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
                raise Refusal("taken", say("too-many-sitting"))
            order.remove(empty.pop())
        roster = reseated(table, roster, order)
    if roster == table.roster:
        return None
    return Proposal(roster, say("options-changed") if new == old else say("settings-changed"))


def start(table: Table) -> Proposal:
    require_waiting(table.roster)
    taken = [seat for seat, _ in table.roster.sitters()]
    about = table.game.about
    if len(taken) < about.min_players:
        raise Refusal("too_few", say("too-few", game=about.name, fewest=about.min_players))
    roster = replace(reseated(table, table.roster, taken), status="playing")
    try:
        return Proposal(roster, say("game-begins"), table.new_match(roster).setup(), needed=True)
    except CannotStart as problem:
        raise Refusal("cannot_start", text_of(problem)) from None


def pause(table: Table, awake_since: int | None, now: int) -> Proposal | None:
    require_playing(table)
    assert table.match is not None
    if table.roster.paused_at:
        return None
    play = table.match.interrupt()
    paused = replace(table.roster, paused_at=now)
    used = clock_time(table, awake_since, now)
    return Proposal(paused, say("host-pauses"), play if play.events else None, used=used)


def require_say_over_resuming(table: Table, guest: str, now: int) -> None:
    """A slow table's host is never replaced, and may have gone for good."""
    roster = table.roster
    is_abandoned = roster.settings.slow and now - (roster.paused_at or now) >= _LONGEST_PAUSE_MS
    if not (is_abandoned and roster.seats_of(guest)):
        require_host(table, guest)


def resume(table: Table) -> Proposal | None:
    require_playing(table)
    if not table.roster.paused_at:
        return None
    return Proposal(replace(table.roster, paused_at=None), say("play-goes-on"), needed=True)


def end(table: Table, *, scored: bool) -> Proposal:
    require_playing(table)
    assert table.match is not None
    note = say("ended-scored") if scored else say("ended-unscored")
    return Proposal(note=note, play=table.match.end(scored=scored))
