"""CSV in which users' text stays text when a spreadsheet opens it."""

import csv
import re
from collections.abc import Iterable
from io import StringIO

from engines.core.reports import Cell

# A spreadsheet would run text that starts like this, so it is written behind an apostrophe.
# Text that already has apostrophes there gets one more, so that it reads back the same.
_FORMULA_LIKE = re.compile(r"'*\s*[=+\-@]")


def write_csv(rows: Iterable[Iterable[Cell]]) -> bytes:
    text = StringIO()
    csv.writer(text).writerows(map(_guarded, row) for row in rows)
    return text.getvalue().encode("utf-8-sig")  # Excel needs the mark to read it as UTF-8


def unguarded(cell: str) -> str:
    """A cell's text as it was before `write_csv`."""
    return cell.removeprefix("'") if _FORMULA_LIKE.match(cell) else cell


def _guarded(cell: Cell) -> Cell:
    return f"'{cell}" if isinstance(cell, str) and _FORMULA_LIKE.match(cell) else cell
