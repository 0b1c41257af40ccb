"""Finds which sheet is which, and pairs each row's cells with their headings."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import zip_longest
from typing import NamedTuple

from engines.core import ContentError
from engines.grandstand.sheets.cells import Cells, quoted
from engines.grandstand.sheets.grid import Line
from engines.grandstand.sheets.layouts import BASE, LAYOUTS, Layout, plain

MAX_ROWS = 20_000
_LINES_SEARCHED = 20
"""Titles and notes may stand above a header."""


class _Header(NamedTuple):
    layout: Layout
    line: Line
    matched: int
    missing: list[str]


@dataclass
class Sheets:
    rows: dict[str, list[Cells]] = field(default_factory=dict)
    """By the name of the layout."""
    naming_a_base: list[Cells] = field(default_factory=list)
    ignored: list[str] = field(default_factory=list)


def likeness(lines: Sequence[Line]) -> int:
    header = _best_header(lines, LAYOUTS.values())
    return header.matched if header else 0


def understand(tabs: Mapping[str, Sequence[Line]]) -> Sheets:
    """Takes the tabs of a workbook, or a CSV file as one tab with no title."""
    sheets = Sheets()
    for title, lines in tabs.items():
        if header := _header_of(title, lines):
            _take(sheets, header, [line for line in lines if line.number > header.line.number])
        elif lines:
            sheets.ignored.append(f"the sheet {quoted(title)}")
    if not any(tabs.values()):
        raise ContentError("The file is empty.")
    if not sheets.rows:
        raise ContentError(
            "No header row was found. A list of drivers needs the columns “name” and “grade”; "
            "the templates show the other sheets."
        )
    return sheets


def _header_of(title: str, lines: Sequence[Line]) -> _Header | None:
    named = [layout for layout in LAYOUTS.values() if plain(layout.name) == plain(title)]
    header = _best_header(lines, named or LAYOUTS.values())
    if named and lines and not header:
        wanted = ", ".join(named[0].columns)
        raise ContentError(f"{named[0].title}, row 1: the header is missing. It reads: {wanted}.")
    # One familiar word on a page of notes does not make it a sheet.
    if header and not named and header.matched == 1 and (title or header.missing):
        return None
    return header


def _best_header(lines: Sequence[Line], layouts: Iterable[Layout]) -> _Header | None:
    searched = [(line, set(map(plain, line.cells))) for line in lines[:_LINES_SEARCHED]]
    headers = []
    for layout in layouts:
        for line, words in searched:
            absent = [column for column in layout.columns if plain(column) not in words]
            if matched := len(layout.columns) - len(absent):
                missing = [column for column in absent if column not in layout.optional]
                headers.append(_Header(layout, line, matched, missing))
    return max(headers, key=lambda each: (each.matched, -len(each.missing)), default=None)


def _take(sheets: Sheets, header: _Header, lines: Sequence[Line]) -> None:
    layout = header.layout
    top = Cells(layout.title, header.line.number, {})
    if header.missing:
        raise top.error(f"the column “{header.missing[0]}” is missing")
    if layout.name in sheets.rows:
        raise top.error("the workbook has two such sheets")
    if len(lines) > MAX_ROWS:
        raise top.error(f"over {MAX_ROWS:,} rows follow the header")

    known = {plain(column): column for column in (*layout.columns, BASE)}
    headings = [known.get(plain(cell), cell) for cell in header.line.cells]
    for column in known.values():
        if headings.count(column) > 1:
            raise top.error(f"there are two columns called “{column}”")
    if unknown := [quoted(each) for each in headings if each and each not in known.values()]:
        sheets.ignored.append(f"{', '.join(unknown[:5])} on the {layout.title} sheet")

    rows = [_paired(layout, headings, line) for line in lines]
    sheets.naming_a_base += [row for row in rows if row.has(BASE)]
    sheets.rows[layout.name] = [row for row in rows if any(map(row.has, layout.columns))]
    if not sheets.rows[layout.name] and not layout.may_be_empty:
        raise top.error("no rows follow the header")


def _paired(layout: Layout, headings: Sequence[str], line: Line) -> Cells:
    row = Cells(layout.title, line.number, dict(zip(headings, line.cells, strict=False)))
    for heading, cell in zip_longest(headings[: len(line.cells)], line.cells):
        if cell and not heading:
            raise row.error(f"{quoted(cell)} stands in a column with no heading")
    return row
