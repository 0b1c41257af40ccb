"""Reads a season as the API gives it, which is how the editor saves one."""

import msgspec

from engines.core import ContentError
from engines.grandstand.components import Season
from engines.grandstand.season.sheets.grid import CellBudget, Line
from engines.grandstand.season.sheets.writing import sheets_of
from engines.grandstand.words import say

MAX_JSON_BYTES = 2**20


def read_json(data: bytes) -> dict[str, list[Line]]:
    """As its sheets, so that it is checked as any other file is."""
    if len(data) > MAX_JSON_BYTES:
        raise ContentError(say("json-too-big", most=MAX_JSON_BYTES))
    try:
        season = msgspec.json.decode(data, type=Season)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as problem:
        raise ContentError(say("not-a-season", detail=str(problem)[:200])) from None
    budget = CellBudget()
    return {
        name: list(budget.lines(name, (["" if v is None else str(v) for v in r] for r in rows)))
        for name, rows in sheets_of(season).items()
    }
