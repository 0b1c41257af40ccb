"""Reads the sheets of a workbook one cell at a time.

openpyxl's own rows hide which cells are merged, and which are formulas with no saved value.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator, Mapping
from string import digits
from typing import IO, Any
from xml.etree.ElementTree import Element, iterparse

from openpyxl.utils import column_index_from_string, range_boundaries
from openpyxl.xml.constants import SHEET_MAIN_NS
from openpyxl.xml.functions import iterparse as defused_iterparse

from engines.core import ContentError
from engines.grandstand.season.sheets.grid import (
    MAX_CELLS,
    MAX_TEXT,
    CellBudget,
    DateCell,
    Line,
    Unreadable,
)
from engines.grandstand.season.sheets.package import TOO_MUCH
from engines.grandstand.words import say

MAX_TAGS = 2 * MAX_CELLS + 100_000
"""In all the sheets. A cell with a value has two, and one with only a format has one."""
MAX_TEXTS = 200_000
_MAX_MERGED_CELLS = 250_000
_CELLS_REMEMBERED = 20_000
_MAX_HELD = 5_000
"""Tags and attributes in memory at once."""
_ROW, _CELL, _FORMULA, _VALUE, _MERGE = (
    f"{{{SHEET_MAIN_NS}}}{name}" for name in ("row", "c", "f", "v", "mergeCell")
)
_NO_VALUE = Unreadable(say("is-unsaved-formula"))
_SHARED, _INLINE, _TEXT, _RUN = (f"{{{SHEET_MAIN_NS}}}{name}" for name in ("si", "is", "t", "r"))


class SheetReader:
    """One for each workbook, as its sheets share the limits."""

    def __init__(self, parse_cell: Callable[[Element], Mapping[str, Any]]) -> None:
        self._parse_cell = parse_cell
        self._budget = CellBudget()
        self._merged = CellBudget(_MAX_MERGED_CELLS)
        self._known: dict[tuple[str | None, ...], str] = {}
        self._tags = 0

    def texts(self, source: IO[bytes]) -> list[str]:
        """Those that the sheets share."""
        texts, size = [], 0
        for element in self._elements(source, _SHARED):
            if element.tag == _SHARED:
                texts.append(_joined(element).replace("x005F_", ""))
                size += len(texts[-1])
                if len(texts) > MAX_TEXTS or size > MAX_TEXT:
                    raise ContentError(TOO_MUCH)
        return texts

    def lines(self, place: str, source: IO[bytes]) -> list[Line]:
        merges: list[str] = []
        lines = list(self._budget.lines(place, self._rows(source, merges)))
        return self._with_merges(place, lines, merges)

    def _rows(self, source: IO[bytes], merges: list[str]) -> Iterator[list[str]]:
        """From row 1, each up to its last value. Fills `merges`, which follow the rows."""
        number, column = 0, 0
        row: dict[int, str] = {}
        for element in self._elements(source, _CELL):
            if element.tag == _CELL:
                letters = element.get("r", "").rstrip(digits)
                column = column_index_from_string(letters) if letters else column + 1
                if text := self._text_of(element):
                    row[column] = text
            elif element.tag == _ROW:
                previous, number = number, int(element.get("r", number + 1))
                if number <= previous:
                    raise ValueError("The rows are out of order.")
                yield from ([] for _ in range(previous + 1, number))
                yield [row.get(each + 1, "") for each in range(max(row, default=0))]
                row, column = {}, 0
            elif element.tag == _MERGE:
                merges.append(element.attrib["ref"][:40])
                if len(merges) > _MAX_MERGED_CELLS:
                    raise ContentError(TOO_MUCH)

    def _text_of(self, cell: Element) -> str:
        """openpyxl is slow over a cell, so it is asked once about those that are alike."""
        if (inline := cell.find(_INLINE)) is not None:
            return _joined(inline).replace("_x000D_", "\r")
        stored = cell.get("t"), cell.get("s"), cell.findtext(_VALUE)
        if (text := self._known.get(stored)) is None:
            text = _text(cell, self._parse_cell(cell))
            if stored[2] and len(self._known) < _CELLS_REMEMBERED:
                self._known[stored] = text
        return text

    def _elements(self, source: IO[bytes], whole: str) -> Iterator[Element]:
        """Each as it closes, those of the tag `whole` in one piece. It is then forgotten."""
        # Entities can be declared only before the first tag. The parser that refuses them is
        # several times slower, so it reads no further.
        next(defused_iterparse(source, events=("start",)))
        source.seek(0)
        path: list[tuple[Element, int]] = []
        held = open_cells = 0
        for event, element in iterparse(source, events=("start", "end")):
            if event == "start":
                path.append((element, held))
                held += 1 + len(element.attrib)
                open_cells += element.tag == whole
                self._tags += 1
                if held > _MAX_HELD or self._tags > MAX_TAGS:
                    raise ContentError(TOO_MUCH)
                continue
            _, held_before = path.pop()
            open_cells -= element.tag == whole
            if path and not open_cells:
                yield element
                del path[-1][0][0]
                held = held_before

    def _with_merges(self, place: str, lines: list[Line], merges: list[str]) -> list[Line]:
        if not merges:
            return lines
        numbers = [line.number for line in lines]
        merged: list[dict[int, str]] = [{} for _ in lines]
        for reference in merges:
            left, top, right, bottom = (int(edge or 0) for edge in range_boundaries(reference))
            rows = range(bisect_left(numbers, top), bisect_right(numbers, bottom))
            if not rows or numbers[rows[0]] != top or not 0 < left <= len(lines[rows[0]].cells):
                continue
            shown = lines[rows[0]].cells[left - 1]
            for index in rows:
                self._merged.spend(place, numbers[index], [shown] * (right - left + 1))
                merged[index] |= dict.fromkeys(range(left - 1, right), shown)
        return [line._replace(merged=each) for line, each in zip(lines, merged, strict=True)]


def _joined(text: Element) -> str:
    """Parts of it may have formats of their own."""
    runs = (run.findtext(_TEXT, "") for run in text.findall(_RUN))
    return text.findtext(_TEXT, "") + "".join(runs)


def _text(element: Element, cell: Mapping[str, Any]) -> str:
    value = cell["value"]
    if value is None:
        # A formula that gives "" is saved with an empty value, of the type "str".
        gave_nothing = element.get("t") == "str" and element.find(_VALUE) is not None
        return "" if element.find(_FORMULA) is None or gave_nothing else _NO_VALUE
    if cell["data_type"] == "d":
        date = DateCell(say("is-date"))
        date.day = str(value)[:10]
        return date
    if cell["data_type"] == "e":
        return Unreadable(say("is-error", error=value[:20]))
    if isinstance(value, float):
        return f"{value:.15g}"  # as a spreadsheet shows it: 0.1 + 0.2 is 0.3, and 7.0 is 7
    return str(value).replace("_x000D_", "\r")  # how Excel stores a pasted line break
