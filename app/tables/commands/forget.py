"""A guest who asks to be forgotten leaves their seats, and their name comes off them."""

from app.tables.commands.seats import leave
from app.tables.model.presence import Presence
from app.tables.model.step import Proposal
from app.tables.model.table import Table
from app.tables.model.words import say
from engines.core import replace


def forget(table: Table, guest: str, presence: Presence) -> Proposal | None:
    roster, name = table.roster, str(say("former-player"))
    for seat, sitter in roster.sitters():
        if sitter.guest == guest:
            roster = roster.with_seat(seat, replace(sitter, name=name))
        elif sitter.stand_in and sitter.stand_in.guest == guest:
            roster = roster.with_seat(seat, replace(sitter, stand_in=None))
    nameless = replace(table, roster=roster, names=roster.display_names())
    if leaving := leave(nameless, guest, None, presence):
        return leaving
    return None if roster == table.roster else Proposal(roster, needed=True)
