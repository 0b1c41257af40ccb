"""A sheet as it lies in a file, before anything is understood."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple, TypeAlias

from engines.core import ContentError

MAX_CELLS = 250_000
"""Empty ones count too, so that a value in the far corner of a sheet costs little time."""

Value: TypeAlias = str | int | float | None
Lines: TypeAlias = Sequence[Sequence[Value]]
"""What is written to a sheet, the header first."""


class Line(NamedTuple):
    number: int
    cells: list[str]


class CellBudget:
    """Shared by all the sheets of one file."""

    def __init__(self) -> None:
        self._left = MAX_CELLS

    def lines(self, place: str, rows: Iterable[Sequence[object]]) -> Iterator[Line]:
        """The rows that hold anything, numbered as a spreadsheet shows them."""
        for number, row in enumerate(rows, start=1):
            self._left -= len(row) or 1
            if self._left < 0:
                raise ContentError(
                    f"{place}, row {number}: the file spreads over more than {MAX_CELLS:,} cells. "
                    "Delete the rows and columns beyond your data."
                )
            cells = ["" if cell is None else str(cell).strip() for cell in row]
            if any(cells):
                yield Line(number, cells)
