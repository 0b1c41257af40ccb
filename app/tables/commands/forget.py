"""A guest who asks to be forgotten leaves their seats, and their name comes off them."""

from app.tables.commands.seats import leave
from app.tables.model.presence import Presence
from app.tables.model.roster import FORGOTTEN
from app.tables.model.step import Proposal
from app.tables.model.table import Table
from engines.core import Seat, replace


def seats_named_after(table: Table, guest: str) -> list[Seat]:
    """Their own, and any that a bot has played since they left."""
    held = table.seen_by.get(guest, frozenset())
    seats = table.roster.sitters()
    return [s for s, sitter in seats if sitter.guest == guest or (sitter.left and s in held)]


def forget(table: Table, guest: str, presence: Presence) -> Proposal | None:
    roster, own = table.roster, seats_named_after(table, guest)
    for seat, sitter in roster.sitters():
        if seat in own:
            roster = roster.with_seat(seat, replace(sitter, name=str(FORGOTTEN)))
        elif sitter.stand_in and sitter.stand_in.guest == guest:
            roster = roster.with_seat(seat, replace(sitter, stand_in=None))
    nameless = replace(table, roster=roster, names=roster.display_names())
    if leaving := leave(nameless, guest, None, presence):
        return leaving
    return None if roster == table.roster else Proposal(roster, needed=True)
