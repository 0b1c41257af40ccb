"""Files that people take away."""

import csv
import io
import re
from pathlib import PurePath

from starlette.responses import Response

from engines.core import Section
from engines.core.reports import Cell

_MEDIA_TYPES = {
    ".csv": "text/csv",
    ".xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}


def download(data: bytes, filename: str) -> Response:
    plain_name = re.sub(r"[^A-Za-z0-9.-]", "_", filename)
    disposition = f'attachment; filename="{plain_name}"'
    media_type = _MEDIA_TYPES[PurePath(filename).suffix]
    return Response(data, media_type=media_type, headers={"content-disposition": disposition})


def as_csv(section: Section) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows(map(_kept_as_text, row) for row in (section.columns, *section.rows))
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel misreads accents


def _kept_as_text(cell: Cell) -> Cell:
    """A spreadsheet would run text that starts like a formula."""
    if isinstance(cell, str) and cell.lstrip().startswith(("=", "+", "-", "@")):
        return f"'{cell}"
    return cell
