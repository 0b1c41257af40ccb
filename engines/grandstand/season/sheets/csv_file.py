"""Reads and writes one sheet as CSV."""

import csv
import re
from collections.abc import Callable
from io import StringIO

from engines.core import ContentError
from engines.grandstand.season.sheets.grid import CellBudget, Line, Lines, Value
from engines.grandstand.words import say

SEPARATORS = ",;\t"
# A spreadsheet would run text that starts like this, so it is written behind an apostrophe.
FORMULA_LIKE = re.compile(r"'*[=+\-@]")


def read_csv(data: bytes, likeness: Callable[[list[Line]], int]) -> list[Line]:
    """Splits at whichever separator makes the first lines most like a known header."""
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError as problem:
        line = data.count(b"\n", 0, problem.start) + 1
        raise ContentError(say("not-utf-8", line=line)) from None
    separator = max(SEPARATORS, key=lambda each: likeness(_lines(text[:4000], each)))
    return _lines(text, separator)


def _lines(text: str, separator: str) -> list[Line]:
    reader = csv.reader(StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
    try:
        return [
            Line(line.number, [_unguarded(cell) for cell in line.cells])
            for line in CellBudget().lines(say("the-sheet"), reader)
        ]
    except csv.Error:
        raise ContentError(say("endless-cell", line=reader.line_num)) from None


def write_csv(lines: Lines) -> bytes:
    text = StringIO()
    csv.writer(text).writerows([_guarded(value) for value in line] for line in lines)
    return text.getvalue().encode("utf-8-sig")  # Excel needs the mark to read it as UTF-8


def _guarded(value: Value) -> Value:
    return f"'{value}" if isinstance(value, str) and FORMULA_LIKE.match(value) else value


def _unguarded(cell: str) -> str:
    return cell.removeprefix("'") if FORMULA_LIKE.match(cell) else cell
