"""The rows of one year of one series, each cell under the name of what it holds."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from engines.core import ContentError
from engines.core.errors import ChoiceNeeded
from engines.grandstand.season.sheets.cells import Cells, quoted
from engines.grandstand.season.sheets.grid import DateCell, Line, Unreadable, cell_name
from engines.grandstand.season.sheets.headers import MAX_ROWS
from engines.grandstand.season.sheets.layouts import plain
from engines.grandstand.season.sheets.results.headings import Table
from engines.grandstand.season.sheets.results.values import is_blank, label, number, readings_of
from engines.grandstand.words import say

_YEAR = re.compile(r"(?<![0-9])(?:18|19|20|21)[0-9]{2}(?![0-9])")
_MOST_SERIES = 20
_ESSENTIAL = {"driver", "first name", "last name", "place", "year", "race", "average finish"}


class _Row(NamedTuple):
    table: Table
    line: Line

    def cell(self, column: str) -> str:
        index = self.table.columns.get(column, -1)
        cells = self.line.cells
        cell = self.line.merged.get(index) or (cells[index] if 0 <= index < len(cells) else "")
        if isinstance(cell, DateCell) and column == "date":
            return cell.day
        if isinstance(cell, DateCell) and column == "status":
            return "0:00"  # a finishing time
        if isinstance(cell, Unreadable):
            if column not in _ESSENTIAL and "#N/A" in cell:
                return ""
            heading = self.table.headings[column]
            name = cell_name(index, self.line.number)
            raise ContentError(
                say("unreadable", sheet=self.table.sheet, cell=name, column=heading, why=cell.why)
            )
        return cell

    def error(self, cause: str) -> ContentError:
        return Cells(self.table.sheet, self.line.number, {}).error(cause)


def chosen_rows(
    tables: Sequence[Table], choices: Mapping[str, str]
) -> tuple[list[Cells], int | None, str]:
    """Also returns the year and the series, as far as they are known."""
    rows = [row for table in tables for row in _results_in(table)]
    if not rows:
        raise _Row(tables[0], tables[0].header).error(say("no-rows"))
    rows, series = _of_one_series(rows, choices.get("series", "").strip())
    rows, year = _of_one_year(rows, choices.get("year", "").strip())
    if len(rows) > MAX_ROWS:
        raise ContentError(say("year-too-big", most=MAX_ROWS))
    return list(map(_paired, rows)), year, series


def _results_in(table: Table) -> Iterator[_Row]:
    """Without notes, totals and repeats of the header."""
    names = [name for name in ("driver", "last name") if name in table.columns]
    heading = plain(table.headings[names[0]])
    for line in table.lines:
        row, cells = _Row(table, line), line.cells
        filled = [cell for cell in cells if cell]
        driver = row.cell(names[0])
        if len(filled) == 1 or plain(driver) == heading or _is_total(filled[0]):
            continue
        if stray := next(filter(None, cells[len(table.header.cells) :]), None):
            raise row.error(say("no-heading", what=quoted(stray)))
        if driver or row.cell("place") or row.cell("average finish"):
            yield row


@lru_cache(maxsize=256)
def _is_total(first_cell: str) -> bool:
    return plain(first_cell) in ("total", "totals", "grandtotal", "sum", "average")


def _paired(row: _Row) -> Cells:
    values = {name: cell for name in row.table.columns if not is_blank(cell := row.cell(name))}
    return Cells(row.table.sheet, row.line.number, values | {"tab": row.table.title})


def _grouped(rows: Sequence[_Row], key: Callable[[_Row], str]) -> dict[str, list[_Row]]:
    groups: dict[str, list[_Row]] = {}
    for row in rows:
        groups.setdefault(key(row), []).append(row)
    return groups


def _of_one_series(rows: list[_Row], wanted: str) -> tuple[list[_Row], str]:
    groups = _grouped(rows, lambda row: row.cell("series")[:40].casefold())
    if len(groups) > _MOST_SERIES:
        raise ContentError(say("too-many-series", most=_MOST_SERIES))
    names = {key: label(_paired(own[0]), "series", 40) for key, own in sorted(groups.items())}
    for key, name in names.items():
        if len(names) == 1 or (wanted and plain(name) == plain(wanted)):
            return groups[key], name if number(name) is None else ""
    offered = list(filter(None, names.values()))
    raise ChoiceNeeded(say("which-series", series=offered[:8]), "series", offered)


def _of_one_year(rows: list[_Row], wanted: str) -> tuple[list[_Row], int | None]:
    year = _year_in(wanted)
    if wanted and year is None:
        raise ContentError(say("not-a-year", found=quoted(wanted)))
    years: dict[int | None, list[_Row]] = {}
    for row in rows:
        years.setdefault(_year_of(row), []).append(row)
    if len(years) > 1 and None in years:
        raise years[None][0].error(say("empty-cell", column="year"))
    if None in years or year in years:
        return years.get(year, rows), year
    if len(years) == 1 and not wanted:
        return rows, next(iter(years))
    offered = [str(each) for each in sorted(filter(None, years))]
    span: dict[str, str | int] = {"first": offered[0], "last": offered[-1], "count": len(offered)}
    question = say("no-such-year", year=str(year), **span) if wanted else say("which-year", **span)
    raise ChoiceNeeded(question, "year", offered)


def _year_of(row: _Row) -> int | None:
    """From its own column, else the date, else the name of the tab."""
    if written := row.cell("year"):
        if (year := _year_in(written[:60])) is None:
            raise row.error(say("wants-year", found=quoted(written)))
        return year
    if "year" in row.table.columns:
        return None
    return _year_in(row.cell("date")[:60]) or _year_in(row.table.title)


@lru_cache(maxsize=4096)
def _year_in(text: str) -> int | None:
    if found := _YEAR.search(re.sub(r"^([12])[,.\s']([0-9]{3})(?![0-9])", r"\1\2", text)):
        return int(found[0])
    if (figure := number(text)) is not None and 1800 <= figure < 2200:
        return int(figure)
    readings = (
        readings_of([text]) if re.fullmatch(r"\w+\W\w+\W[0-9]{2}|[0-9]{5}|[0-9]{8}", text) else []
    )
    return readings[0][text].year if readings else None
