"""A sheet as it lies in a file, before anything is understood."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple, Self, TypeAlias

from engines.core import ContentError
from engines.grandstand.words import say

MAX_CELLS = 1_200_000
"""Gaps count too, so that a value in the far corner of a sheet costs little time."""
MAX_LINES = 100_000
"""Rows that hold anything. Each costs more memory than its cells."""
_TEXTS_SHARED = 50_000
"""Results say the same things over and over, so a text that comes again is kept only once."""
MAX_CELL_TEXT = 32_767
"""The most that Excel lets a cell hold."""
MAX_TEXT = 12_000_000
"""A workbook stores a text once however many cells show it, so its size is no guide."""

Value: TypeAlias = str | int | float | None
Lines: TypeAlias = Sequence[Sequence[Value]]
"""What is written to a sheet, the header first."""


class Unreadable(str):
    """Stands for a cell that has no usable value, and says why. Harmless where nothing is read."""

    why: str

    def __new__(cls, why: str) -> Self:
        cell = super().__new__(cls, why)
        cell.why = why  # still a message, which the cell's own text is not
        return cell


class DateCell(Unreadable):
    """Usable only where a date is wanted."""

    day: str


class Line(NamedTuple):
    number: int
    cells: list[str]
    merged: Mapping[int, str] = MappingProxyType({})
    """By column, from 0: what shows in the cells that are merged into another."""


def cell_name(column: int, row: int) -> str:
    """Such as "B7". Columns count from 0."""
    before, letter = divmod(column, 26)
    name = f"{chr(ord('A') + letter)}{row}"
    while before:
        before, letter = divmod(before - 1, 26)
        name = chr(ord("A") + letter) + name
    return name


class CellBudget:
    """Shared by all the sheets of one file."""

    def __init__(self, most_cells: int = MAX_CELLS) -> None:
        self._most_cells = most_cells
        self._cells = self._text = self._lines = 0
        self._shared: dict[str, str] = {}

    def lines(self, place: str, rows: Iterable[Sequence[str]]) -> Iterator[Line]:
        """The rows that hold anything, numbered as a spreadsheet shows them."""
        for number, row in enumerate(rows, start=1):
            self.spend(place, number, row)
            cells = [cell if isinstance(cell, Unreadable) else self._kept(cell) for cell in row]
            if any(cells):
                self._lines += 1
                if self._lines > MAX_LINES:
                    raise ContentError(say("too-many-lines", most=MAX_LINES))
                yield Line(number, cells)

    def spend(self, place: str, number: int, row: Sequence[str]) -> None:
        self._cells += len(row) or 1
        if self._cells > (most := self._most_cells):
            raise ContentError(say("too-many-cells", sheet=place, row=number, most=most))
        for column, cell in enumerate(row):
            if len(cell) > MAX_CELL_TEXT:
                name = cell_name(column, number)
                raise ContentError(say("cell-too-long", sheet=place, cell=name, most=MAX_CELL_TEXT))
            self._text += len(cell)
        if self._text > MAX_TEXT:
            raise ContentError(say("too-much-text", sheet=place, row=number, most=MAX_TEXT))

    def _kept(self, cell: str) -> str:
        text = cell.strip()
        if len(self._shared) < _TEXTS_SHARED:
            return self._shared.setdefault(text, text)
        return self._shared.get(text, text)
