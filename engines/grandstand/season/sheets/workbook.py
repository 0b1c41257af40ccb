"""Reads and writes .xlsx files."""

import warnings
from collections.abc import Mapping
from io import BytesIO
from zipfile import ZipFile

from openpyxl import Workbook
from openpyxl.reader.excel import ExcelReader
from openpyxl.styles import Font
from openpyxl.styles.stylesheet import apply_stylesheet
from openpyxl.worksheet._reader import WorkSheetParser
from openpyxl.worksheet.worksheet import Worksheet
from openpyxl.xml.constants import SHARED_STRINGS

from engines.core import ContentError
from engines.grandstand.season.sheets.grid import Line, Lines
from engines.grandstand.season.sheets.package import Package
from engines.grandstand.season.sheets.worksheet import SheetReader
from engines.grandstand.words import say

MAX_SHEETS = 30
_LONGEST_TITLE = 100


def read_workbook(data: bytes, max_unpacked_bytes: int) -> dict[str, list[Line]]:
    try:
        # The warnings are about features that we do not read.
        with warnings.catch_warnings(action="ignore"), ZipFile(BytesIO(data)) as archive:
            return _sheets(Package(archive, max_unpacked_bytes))
    except (ContentError, MemoryError):
        raise
    except Exception:  # zipfile, the XML parser and openpyxl have no common class of error
        raise ContentError(say("damaged-file")) from None


def _sheets(package: Package) -> dict[str, list[Line]]:
    book = ExcelReader(package.outline(), keep_links=False)
    with book.archive:
        book.read_manifest()
        book.read_workbook()
        apply_stylesheet(book.archive, book.wb)
        parts = {
            sheet.name[:_LONGEST_TITLE]: link.target for sheet, link in book.parser.find_sheets()
        }
    if len(parts) > MAX_SHEETS:
        raise ContentError(say("too-many-sheets", most=MAX_SHEETS))
    dates = book.wb._date_formats  # type: ignore[attr-defined]
    texts: list[str] = []
    cells = WorkSheetParser(
        BytesIO(), texts, data_only=True, epoch=book.wb.epoch, date_formats=dates
    )
    reader = SheetReader(cells.parse_cell)
    if shared := book.package.find(SHARED_STRINGS):  # type: ignore[no-untyped-call]
        texts += reader.texts(package.sheet(shared.PartName[1:]))
    return {title: reader.lines(title, package.sheet(part)) for title, part in parts.items()}


def write_workbook(sheets: Mapping[str, Lines]) -> bytes:
    book = Workbook()
    book.remove(book.worksheets[0])
    book.properties.creator = "Glovebox"
    for name, lines in sheets.items():
        _fill(book.create_sheet(name), lines)
    file = BytesIO()
    book.save(file)
    return file.getvalue()


def _fill(sheet: Worksheet, lines: Lines) -> None:
    for line in lines:
        sheet.append(list(line))
    for column in sheet.iter_cols():
        for cell in column:
            if isinstance(cell.value, str):
                cell.data_type = "s"  # or "=1+1" would be a formula, and "#N/A" an error
                cell.number_format = "@"  # and it stays text when someone edits it
        column[0].font = Font(bold=True)
        widest = max(len(str(cell.value or "")) for cell in column)
        sheet.column_dimensions[column[0].coordinate.removesuffix("1")].width = widest + 4
    sheet.freeze_panes = "A2"
