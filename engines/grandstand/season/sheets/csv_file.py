"""Reads one sheet as CSV."""

import csv
from collections.abc import Callable
from io import StringIO

from engines.core import ContentError
from engines.core.csv_text import unguarded
from engines.grandstand.season.sheets.grid import CellBudget, Line
from engines.grandstand.words import say

SEPARATORS = ",;\t"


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
            Line(line.number, [unguarded(cell) for cell in line.cells])
            for line in CellBudget().lines(say("the-sheet"), reader)
        ]
    except csv.Error:
        raise ContentError(say("endless-cell", line=reader.line_num)) from None
