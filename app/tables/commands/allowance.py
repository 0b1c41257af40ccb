"""How much one table may come to hold."""

from app.settings import Settings
from app.tables.model.refusal import past_limit
from app.tables.model.step import Proposal
from app.tables.model.table import Table
from app.tables.model.words import say


def check_limits(table: Table, proposal: Proposal, settings: Settings) -> None:
    """Bots and timers are never refused: they only bring a game nearer its end."""
    if proposal.receipt:
        if table.length >= (most := settings.max_table_steps):
            limit = say("limit-steps", most=most)
            raise past_limit(limit, "max_table_steps")
    elif proposal.roster and not proposal.needed:
        most = settings.max_table_changes // (2 if proposal.by_anyone else 1)
        if table.changes >= most:
            raise past_limit(say("limit-changes", most=most), "max_table_changes")
