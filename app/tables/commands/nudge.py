"""A player reminds those whom the table waits for."""

from app.tables.model.alerts import waited_for
from app.tables.model.refusal import Refusal
from app.tables.model.step import Proposal
from app.tables.model.table import Table
from app.tables.model.words import say
from engines.core import replace

_HOUR_MS = 3_600_000


def nudge(table: Table, guest: str, now: int) -> Proposal:
    roster = table.roster
    if (name := roster.name_of(guest)) is None:
        raise Refusal("not_a_player", say("only-players-nudge"), 403)
    if roster.status == "finished":
        raise Refusal("finished", say("game-over"))
    recent = {other: at for other, at in roster.nudged_at.items() if now - at < _HOUR_MS}
    if guest in recent:
        raise Refusal("rate_limited", say("nudged-already"), 429)
    others = (other for other in waited_for(table) if other != guest)
    names = [roster.name_of(other) or say("the-host") for other in others]
    note = say("nudges", name=name, names=names) if names else None
    return Proposal(replace(roster, nudged_at=recent | {guest: now}), note, by_anyone=True)
