"""The ZIP file that a workbook is, and how much of it we are willing to unpack."""

import re
from io import BytesIO
from typing import IO
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from engines.core import ContentError
from engines.grandstand.season.sheets.grid import MAX_CELL_TEXT
from engines.grandstand.words import say

MAX_PARTS = 500
MAX_SHEET_BYTES = 48 * 2**20
# The other parts are read whole, and a style costs far more memory than a cell.
MAX_OTHER_BYTES = 3 * 2**20
MAX_OTHER_TAGS = 60_000
_CHUNK = 2**20

TOO_MUCH = say("workbook-too-full")
_NOT_NEEDED = re.compile(
    r"xl/(worksheets|sharedStrings|media|drawings|charts|theme|calcChain)|docProps/"
)
_ENDLESS_TAG = re.compile(b"<[^<]{%d}" % (10 * MAX_CELL_TEXT))
_STRICT_MARK = b'"http://purl.oclc.org/ooxml/spreadsheetml/main"'


class Package:
    """No part can grow beyond the size that it declares."""

    def __init__(self, archive: ZipFile, max_bytes: int) -> None:
        parts = archive.infolist()
        if sum(part.file_size for part in parts) > max_bytes:
            raise ContentError(say("unpacks-too-big", most=max_bytes))
        if len(parts) > MAX_PARTS:
            raise ContentError(say("too-many-parts", most=MAX_PARTS))
        if any(part.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for part in parts):
            raise ContentError(say("odd-packing"))
        if any(part.filename.endswith(".iwa") for part in parts):
            raise ContentError(say("numbers-file"))
        self._archive = archive
        self._sheet_bytes = 0

    def outline(self) -> BytesIO:
        """A copy with the list of sheets and the styles, but no cells or texts."""
        parts = [
            part
            for part in self._archive.infolist()
            if part.filename.endswith((".xml", ".rels")) and not _NOT_NEEDED.match(part.filename)
        ]
        if sum(part.file_size for part in parts) > MAX_OTHER_BYTES:
            raise ContentError(TOO_MUCH)
        contents = {part.filename: self._read(part.filename) for part in parts}
        if sum(content.count(b"<") for content in contents.values()) > MAX_OTHER_TAGS:
            raise ContentError(TOO_MUCH)
        if _STRICT_MARK in contents.get("xl/workbook.xml", b""):
            raise ContentError(say("strict-file"))
        copy = BytesIO()
        with ZipFile(copy, "w") as plain:
            for name, content in contents.items():
                plain.writestr(name, content)
        return copy

    def sheet(self, name: str) -> IO[bytes]:
        """Or the shared texts. It is unpacked as it is read."""
        self._sheet_bytes += self._archive.getinfo(name).file_size
        if self._sheet_bytes > MAX_SHEET_BYTES:
            raise ContentError(TOO_MUCH)
        with self._archive.open(name) as source:
            last_tag = b""
            while chunk := source.read(_CHUNK):
                if _ENDLESS_TAG.search(chunk := last_tag + chunk):
                    raise ContentError(say("some-cell-too-long", most=MAX_CELL_TEXT))
                last_tag = b"<" + chunk.rpartition(b"<")[2]
        return self._archive.open(name)

    def _read(self, name: str) -> bytes:
        with self._archive.open(name) as source:
            return source.read(self._archive.getinfo(name).file_size)
