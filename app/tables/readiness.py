"""What the waiting room says about the game that is about to be played."""

from app.tables.table import Table
from engines.core import BaseOptions, CannotStart, Json


def describe_readiness(table: Table, options: BaseOptions) -> Json:
    if table.roster.status != "waiting":
        return {}
    words = table.game.option_words(options, table.content)
    return {"option_words": words, "cannot_start": _obstacle(table, options)}


def _obstacle(table: Table, options: BaseOptions) -> str | None:
    """Why a start would be refused, once there are enough players to try."""
    players = max(len(table.roster.sitters()), table.game.about.min_players)
    try:
        table.game.initial(options, table.content, players)
    except CannotStart as problem:
        return str(problem)
    return None
