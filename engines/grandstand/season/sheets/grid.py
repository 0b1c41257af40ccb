"""A sheet as it lies in a file, before anything is understood."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple, Self, TypeAlias

from engines.core import ContentError
from engines.grandstand.words import say

MAX_CELLS = 250_000
"""Gaps count too, so that a value in the far corner of a sheet costs little time."""
MAX_CELL_TEXT = 32_767
"""The most that Excel lets a cell hold."""
MAX_TEXT = 4_000_000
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

    def __init__(self) -> None:
        self._cells = self._text = 0

    def lines(self, place: str, rows: Iterable[Sequence[str]]) -> Iterator[Line]:
        """The rows that hold anything, numbered as a spreadsheet shows them."""
        for number, row in enumerate(rows, start=1):
            self.spend(place, number, row)
            cells = [cell if isinstance(cell, Unreadable) else cell.strip() for cell in row]
            if any(cells):
                yield Line(number, cells)

    def spend(self, place: str, number: int, row: Sequence[str]) -> None:
        self._cells += len(row) or 1
        if self._cells > MAX_CELLS:
            raise ContentError(say("too-many-cells", sheet=place, row=number, most=MAX_CELLS))
        for column, cell in enumerate(row):
            if len(cell) > MAX_CELL_TEXT:
                name = cell_name(column, number)
                raise ContentError(say("cell-too-long", sheet=place, cell=name, most=MAX_CELL_TEXT))
            self._text += len(cell)
        if self._text > MAX_TEXT:
            raise ContentError(say("too-much-text", sheet=place, row=number, most=MAX_TEXT))
