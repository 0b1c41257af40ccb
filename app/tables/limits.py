"""How much one table may come to hold."""

from app.settings import Settings
from app.tables.refusal import past_limit
from app.tables.step import Proposal
from app.tables.table import Table


def check_limits(table: Table, proposal: Proposal, settings: Settings) -> None:
    """Bots and timers are never refused: they only bring a game nearer its end."""
    if proposal.receipt:
        if table.length >= (most := settings.max_table_steps):
            limit = f"A game may have {most:,} moves. The host can still end this one."
            raise past_limit(limit, "max_table_steps")
    elif proposal.roster and not proposal.needed and table.changes >= settings.max_table_changes:
        limit = f"A table’s seats and settings may be changed {settings.max_table_changes:,} times."
        raise past_limit(limit, "max_table_changes")
