"""Finds which sheet is which, and pairs each row's cells with their headings."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from engines.core import ContentError
from engines.grandstand.season.sheets.cells import Cells, either, quoted
from engines.grandstand.season.sheets.grid import Line, Unreadable, cell_name
from engines.grandstand.season.sheets.layouts import BASE, LAYOUTS, Layout, plain
from engines.grandstand.words import say

MAX_ROWS = 20_000
LINES_SEARCHED = 20
"""Titles and notes may stand above a header."""


class _Header(NamedTuple):
    layout: Layout
    line: Line
    matched: int
    missing: list[str]

    @property
    def fit(self) -> tuple[int, int]:
        return self.matched, -len(self.missing)


@dataclass
class Sheets:
    rows: dict[str, list[Cells]] = field(default_factory=dict)
    """By the name of the layout."""
    naming_a_base: list[Cells] = field(default_factory=list)
    ignored: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    """Sentences on what was read otherwise than the user may expect."""


def likeness(lines: Sequence[Line]) -> int:
    return max((header.matched for header in _best_headers(lines, LAYOUTS.values())), default=0)


def understand(tabs: Mapping[str, Sequence[Line]]) -> Sheets:
    """Takes the tabs of a workbook, or a CSV file as one tab with no title."""
    sheets = Sheets()
    for title, lines in tabs.items():
        if header := _header_of(title, lines):
            _take(sheets, header, [line for line in lines if line.number > header.line.number])
        elif lines:
            sheets.ignored.append(say("ignored-sheet", sheet=quoted(title)))
    if not any(tabs.values()):
        raise ContentError(say("empty-file"))
    if not sheets.rows:
        raise ContentError(say("no-header"))
    return sheets


def _header_of(title: str, lines: Sequence[Line]) -> _Header | None:
    named = [layout for layout in LAYOUTS.values() if plain(layout.name) == plain(title)]
    best = _best_headers(lines, named or LAYOUTS.values())
    if named and lines and not best:
        raise ContentError(say("header-missing", sheet=named[0].title, columns=named[0].columns))
    if not best:
        return None
    # One familiar word on a page of notes does not make it a sheet.
    vouched_for = named or BASE in map(plain, best[0].line.cells)
    if not vouched_for and best[0].matched == 1 and (title or best[0].missing):
        return None
    if best[0].missing:
        titles = dict.fromkeys(header.layout.title for header in best)
        columns = dict.fromkeys(quoted(header.missing[0]) for header in best)
        top = Cells(either(titles), best[0].line.number, {})
        raise top.error(say("missing-column", column=either(columns)))
    return best[0]


def _best_headers(lines: Sequence[Line], layouts: Iterable[Layout]) -> list[_Header]:
    """The likeliest readings: several, if the column that tells them apart is missing."""
    searched = [(line, set(map(plain, line.cells))) for line in lines[:LINES_SEARCHED]]
    headers = []
    for layout in layouts:
        for line, words in searched:
            absent = [column for column in layout.columns if plain(column) not in words]
            if matched := len(layout.columns) - len(absent):
                missing = [column for column in absent if column not in layout.optional]
                headers.append(_Header(layout, line, matched, missing))
    best = max((header.fit for header in headers), default=None)
    return [header for header in headers if header.fit == best]


def _take(sheets: Sheets, header: _Header, lines: Sequence[Line]) -> None:
    layout = header.layout
    top = Cells(layout.title, header.line.number, {})
    if layout.name in sheets.rows:
        raise top.error(say("sheet-twice"))
    if len(lines) > MAX_ROWS:
        raise top.error(say("too-many-rows", most=MAX_ROWS))

    known = {plain(column): column for column in (*layout.columns, BASE)}
    headings = [known.get(plain(cell), cell) for cell in header.line.cells]
    for column in known.values():
        if headings.count(column) > 1:
            raise top.error(say("heading-twice", column=column))
    if unknown := [quoted(each) for each in headings if each and each not in known.values()]:
        sheets.ignored.append(say("ignored-columns", columns=unknown[:5], sheet=layout.title))

    rows = [_paired(layout, headings, line) for line in lines]
    sheets.naming_a_base += [row for row in rows if row.has(BASE)]
    sheets.rows[layout.name] = [row for row in rows if any(map(row.has, layout.columns))]
    if not sheets.rows[layout.name] and not layout.may_be_empty:
        raise top.error(say("no-rows"))


def _paired(layout: Layout, headings: Sequence[str], line: Line) -> Cells:
    values: dict[str, str] = {}
    row = Cells(layout.title, line.number, values)
    for column, cell in (dict(enumerate(line.cells)) | dict(line.merged)).items():
        heading = headings[column] if column < len(headings) else ""
        if heading in (*layout.columns, BASE):
            if isinstance(cell, Unreadable):
                name = cell_name(column, line.number)
                raise ContentError(
                    say("unreadable", sheet=layout.title, cell=name, column=heading, why=cell.why)
                )
            values[heading] = cell
        elif cell and not heading and column not in line.merged:
            what = cell_name(column, line.number) if isinstance(cell, Unreadable) else quoted(cell)
            raise row.error(say("no-heading", what=what))
    return row
