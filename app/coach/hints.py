"""A hint: what the best bot would do, knowing only what the seat has been shown."""

from concurrent.futures.process import BrokenProcessPool
from contextlib import aclosing
from typing import Any

from app.coach.words import say
from app.tables.commands.move import not_your_seat
from app.tables.model.refusal import Refusal
from app.tables.model.step import Proposal
from app.tables.model.table import Table
from app.tables.model.words import say as table_says
from app.tables.room.log import read_steps
from app.tables.room.room import Room
from app.tables.room.services import Services
from engines.coaching.advice import LEVEL, adviser_of, gives_hints
from engines.core import Ask, Json, Seat, replace
from engines.core.errors import StaleAsk
from engines.core.messages import text_of

_RANK = 100
"""In the line for the workers: behind the bots that people are waiting for."""


async def hint(services: Services, room: Room, guest: str, seat: Seat, key: str) -> Json:
    """The game is marked before anything is given away."""
    table, ask = await room.perform_for(lambda table: _ask_for_hint(table, guest, seat, key))
    adviser = adviser_of(table.game)
    assert table.match is not None and adviser is not None
    turn = table.match.turn(ask, LEVEL, await memory_of(services, table, seat), table.bot_seed)
    if LEVEL not in table.game.bot.searching_levels:
        advice = adviser(turn)
    else:
        try:
            advice = await services.workers.run(adviser, turn, _RANK)
        except (TimeoutError, BrokenProcessPool):
            raise Refusal("unavailable", say("hint-failed"), 503) from None
    label = ask.hints[ask.actions.index(advice.action)]["label"]
    return {"key": key, "action": advice.action, "label": label, "text": advice.reason}


async def memory_of(services: Services, table: Table, seat: Seat) -> Any:
    """What a bot would remember, had it sat there from the start. Tables keep it only for bots."""
    memory = None
    if table.game.bot.observe:
        began = services.clock.ticks()
        async with aclosing(read_steps(services, table.id, None)) as steps:
            async for read in steps:
                if read.table.match:
                    memory = read.table.match.remember(memory, read.told, seat)
                if read.table.length == table.length:
                    break
                began = await services.background.slice(began)
    return memory


def _ask_for_hint(
    table: Table, guest: str, seat: Seat, key: str
) -> tuple[tuple[Table, Ask], Proposal | None]:
    roster = table.roster
    if seat not in roster.seats_of(guest):
        raise Refusal("not_your_seat", not_your_seat().message, 403)
    if not table.offers_hints:
        raise Refusal(
            "no_hints", say("hints-are-off" if gives_hints(table.game) else "no-hints-in-game")
        )
    if table.match is None:
        raise Refusal("stale", table_says("not-started"))
    if roster.paused_at:
        raise Refusal("paused", table_says("paused"))
    try:
        ask = table.match.ask(seat, key)
    except StaleAsk as problem:
        raise Refusal("stale", text_of(problem)) from None
    if ask.optional or ask.timed:
        raise Refusal("no_hints", say("no-hint-for-this"))
    if seat in roster.hinted:
        return (table, ask), None
    marked = replace(roster, hinted=(*roster.hinted, seat))
    note = table_says("asked-for-hint", name=table.names[seat])
    return (table, ask), Proposal(marked, note, needed=True)
