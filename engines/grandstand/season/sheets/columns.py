"""Rows of "from, to, result" become columns that answer every roll exactly once."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from engines.grandstand.components import ROLLS, Column, Row
from engines.grandstand.season.sheets.cells import Cells
from engines.grandstand.words import say

Key = TypeVar("Key")
T = TypeVar("T")


def grouped(rows: Iterable[Cells], key: Callable[[Cells], Key]) -> dict[Key, list[Cells]]:
    groups = defaultdict(list)
    for row in rows:
        groups[key(row)].append(row)
    return dict(groups)


def read_column(rows: Sequence[Cells], result: Callable[[Cells], T]) -> Column[T]:
    spans = sorted(((*row.rolls("from", "to"), row) for row in rows), key=lambda span: span[:2])
    column: list[Row[T]] = []
    due, previous = 0, spans[0][2]
    for low, high, row in spans:
        if low > due:
            raise row.error(say("rolls-missing", **_rolls(due, low - 1)))
        if low < due:
            twice = _rolls(low, min(high, due - 1))
            raise row.error(say("rolls-twice", row=previous.number, **twice))
        column.append(Row(low, high, result(row)))
        due, previous = high + 1, row
    if due < ROLLS:
        raise previous.error(say("rolls-missing", **_rolls(due, ROLLS - 1)))
    return tuple(column)


def _rolls(low: int, high: int) -> dict[str, str | bool]:
    return {"low": f"{low:02}", "high": f"{high:02}", "several": low != high}
