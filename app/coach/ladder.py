"""One guest's record against the bots, from the rows of their results."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import groupby

from app.store.reviews import BoutRow, games_against_bots
from app.tables.node.node import Node
from engines.core import LEVELS, Json

RUNGS = LEVELS[1:]
"""Beating `random` is no step up."""
_ROWS_READ = 2000


async def ladder_of(node: Node, guest: str) -> list[Json]:
    rows = await games_against_bots(node.store.database, guest, _ROWS_READ)
    return ladder(row for row in rows if row.game in node.games)


def ladder(rows: Iterable[BoutRow]) -> list[Json]:
    """`rows` come the latest first. A game with several bots counts against the strongest."""
    by_game: dict[str, list[BoutRow]] = defaultdict(list)
    for _, bots in groupby(rows, lambda row: row.table_id):
        strongest = max(bots, key=lambda row: LEVELS.index(row.level))
        if strongest.level in RUNGS:
            by_game[strongest.game].append(strongest)
    return [_record(game, bouts) for game, bouts in by_game.items()]


def _record(game: str, bouts: Sequence[BoutRow]) -> Json:
    wins = [bout for bout in bouts if bout.won]
    beaten = max((RUNGS.index(win.level) for win in wins), default=-1)
    streaks = (len(list(run)) for won, run in groupby(bouts, lambda bout: bout.won) if won)
    at_the_top = (win.ms for win in wins if win.level == RUNGS[beaten])
    return {
        "game": game,
        "levels": [
            {
                "level": level,
                "played": sum(bout.level == level for bout in bouts),
                "won": sum(win.level == level for win in wins),
            }
            for level in RUNGS
        ],
        "next": RUNGS[min(beaten + 1, len(RUNGS) - 1)],
        "beaten": RUNGS[beaten] if wins else None,
        "longest_streak": max(streaks, default=0),
        "quickest_win_ms": min(at_the_top, default=None),
    }
