"""Reads and writes .xlsx files."""

import warnings
from collections.abc import Mapping
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from openpyxl import Workbook
from openpyxl.reader.excel import ExcelReader
from openpyxl.styles import Font
from openpyxl.worksheet.worksheet import Worksheet

from engines.core import ContentError
from engines.grandstand.sheets.grid import MAX_CELLS, CellBudget, Line, Lines

MAX_PARTS = 500
MAX_SHEETS = 30
# Reading time goes by XML tags, not bytes, and a style costs far more than a cell.
MAX_SHEET_TAGS = 4 * MAX_CELLS
MAX_OTHER_TAGS = 100_000


def read_workbook(data: bytes, max_unpacked_bytes: int) -> dict[str, list[Line]]:
    try:
        with warnings.catch_warnings(action="ignore"):  # about features that we do not read
            return _sheets(_unpacked(data, max_unpacked_bytes))
    except ContentError:
        raise
    except Exception:  # zipfile, the XML parser and openpyxl have no common class of error
        raise ContentError(
            "This file is damaged, or is not an Excel workbook. Save it as .xlsx or as CSV."
        ) from None


def _unpacked(data: bytes, max_bytes: int) -> BytesIO:
    """A copy that is safe to open: no part can grow beyond the size that it declares."""
    copy = BytesIO()
    sheet_tags = other_tags = 0
    with ZipFile(BytesIO(data)) as packed, ZipFile(copy, "w") as plain:
        parts = packed.infolist()
        if sum(part.file_size for part in parts) > max_bytes:
            raise ContentError(f"Unpacked, this workbook is over the limit of {max_bytes:,} bytes.")
        if len(parts) > MAX_PARTS:
            raise ContentError(f"This workbook has over {MAX_PARTS} parts, such as pictures.")
        for part in parts:
            if part.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
                raise ContentError("This workbook is packed in a way that Excel does not use.")
            with packed.open(part) as source:
                content = source.read(part.file_size)
            if part.filename.startswith("xl/worksheets/"):
                sheet_tags += content.count(b"<")
            else:
                other_tags += content.count(b"<")
            plain.writestr(part.filename, content)
    if sheet_tags > MAX_SHEET_TAGS or other_tags > MAX_OTHER_TAGS:
        raise ContentError(
            "This workbook holds far more cells or formatting than a season needs. "
            "Copy the values into a new one."
        )
    return copy


def _sheets(file: BytesIO) -> dict[str, list[Line]]:
    reader = ExcelReader(file, read_only=True, data_only=True, keep_links=False)
    with reader.archive:
        reader.read_manifest()
        reader.read_workbook()
        if len(reader.parser.sheets) > MAX_SHEETS:
            raise ContentError(f"This workbook has over {MAX_SHEETS} sheets.")
        reader.read()
        budget = CellBudget()
        sheets = {}
        for sheet in reader.wb.worksheets:
            sheet.reset_dimensions()  # some programs state them wrongly
            sheets[sheet.title] = list(budget.lines(sheet.title, sheet.iter_rows(values_only=True)))
        return sheets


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
