"""Rows of "from, to, result" become columns that answer every roll exactly once."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from engines.grandstand.components import ROLLS, Column, Row
from engines.grandstand.season.sheets.cells import Cells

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
            raise row.error(f"{_rolls(due, low - 1)} no result")
        if low < due:
            raise row.error(
                f"{_rolls(low, min(high, due - 1))} a result on row {previous.number} too"
            )
        column.append(Row(low, high, result(row)))
        due, previous = high + 1, row
    if due < ROLLS:
        raise previous.error(f"{_rolls(due, ROLLS - 1)} no result")
    return tuple(column)


def _rolls(low: int, high: int) -> str:
    return f"roll {low:02} has" if low == high else f"rolls {low:02}–{high:02} have"
