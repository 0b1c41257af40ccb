"""Files that people take away."""

import re
from pathlib import PurePath

from starlette.responses import Response

from engines.core import Section
from engines.core.csv_text import write_csv

_MEDIA_TYPES = {
    ".csv": "text/csv",
    ".zip": "application/zip",
    ".xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}


def download(data: bytes, filename: str) -> Response:
    plain_name = re.sub(r"[^A-Za-z0-9.-]", "_", filename)
    disposition = f'attachment; filename="{plain_name}"'
    media_type = _MEDIA_TYPES[PurePath(filename).suffix]
    return Response(data, media_type=media_type, headers={"content-disposition": disposition})


def as_csv(section: Section) -> bytes:
    return write_csv((section.columns, *section.rows))
