"""Reads one sheet as CSV."""

import csv
import zlib
from collections.abc import Callable, Iterable, Iterator
from gzip import GzipFile
from io import BytesIO, StringIO, TextIOWrapper

from engines.core import ContentError
from engines.core.csv_text import unguarded
from engines.grandstand.season.sheets.grid import MAX_CELLS, CellBudget, Line
from engines.grandstand.words import say

SEPARATORS = ",;\t|"

MAX_CSV_BYTES = 12 * 2**20
_GZIP_MARK = b"\x1f\x8b"


def unpacked(data: bytes, max_unpacked_bytes: int) -> bytes:
    most = min(MAX_CSV_BYTES, max_unpacked_bytes)
    if data.startswith(_GZIP_MARK):
        try:
            with GzipFile(fileobj=BytesIO(data)) as file:
                data = file.read(most + 1)
        except (OSError, EOFError, zlib.error):
            raise ContentError(say("damaged-file")) from None
    if len(data) > most:
        raise ContentError(say("csv-too-big", most=most))
    return data


def read_csv(data: bytes, likeness: Callable[[list[Line]], int]) -> list[Line]:
    """Splits at whichever separator makes the first lines most like a known header."""
    try:
        start = data.decode("utf-8-sig")[:4000]
    except UnicodeDecodeError as problem:
        line = data.count(b"\n", 0, problem.start) + 1
        raise ContentError(say("not-utf-8", line=line)) from None
    separator = max(SEPARATORS, key=lambda each: likeness(_lines(StringIO(start, ""), each)))
    return _lines(TextIOWrapper(BytesIO(data), "utf-8-sig", newline=""), separator)


def _lines(text: Iterable[str], separator: str) -> list[Line]:
    reader = csv.reader(_counted(text, separator), delimiter=separator, skipinitialspace=True)
    try:
        return [
            Line(line.number, [unguarded(cell) for cell in line.cells])
            for line in CellBudget().lines(say("the-sheet"), reader)
        ]
    except csv.Error:
        raise ContentError(say("endless-cell", line=reader.line_num)) from None


def _counted(text: Iterable[str], separator: str) -> Iterator[str]:
    """The reader would split even an endless row whole, before its cells could be counted."""
    cells = 0
    for number, line in enumerate(text, start=1):
        if (cells := cells + line.count(separator)) > MAX_CELLS:
            sheet = say("the-sheet")
            raise ContentError(say("too-many-cells", sheet=sheet, row=number, most=MAX_CELLS))
        yield line
