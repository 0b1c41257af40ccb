"""A file past a limit is refused, in little memory."""

import gzip
import struct
from io import BytesIO
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile

import pytest
from openpyxl import Workbook

from tests.engines.grandstand.sheets.files import refusal, saved
from tests.engines.grandstand.sheets.programs import package
from tests.support.capped import MIB, capped

TOO_MUCH = "far more cells or formatting"


def sheet(row, rows=1, after="", texts=()):
    return package(
        {"drivers": f"<sheetData>{f'<row>{row}</row>' * rows}</sheetData>{after}"}, texts
    )


def shared(text):
    return sheet('<c t="s"><v>0</v></c>' * 50, 70, texts=[f"<t>{text}</t>"])


def attributes(count):
    return "<c {}/>".format(" ".join(f'a{n}=""' for n in range(count)))


def merged(ranges):
    merges = "".join(f'<mergeCell ref="{each}"/>' for each in ranges)
    return sheet("<c><v>1</v></c>", 1000, f"<mergeCells>{merges}</mergeCells>")


def bombs():
    yield (
        shared(" " + "x" * 100_000),
        "drivers, cell A1: a cell may hold 32,767 characters at most.",
    )
    yield shared(" " + "x" * 30_000), "drivers, row 8: the file holds more than 12,000,000 chara"
    yield shared("x" * 4 * MIB), "holds over 32,767 characters"
    yield sheet("", texts=["<t/>"] * 210_000), TOO_MUCH
    yield sheet("", texts=["<r/>" * 200_000]), TOO_MUCH
    yield sheet(f'<c t="str"><v>{"x" * MIB}</v></c>'), "holds over 32,767 characters"
    yield sheet(attributes(200_000)), "holds over 32,767 characters"
    yield sheet(attributes(20_000)), TOO_MUCH
    yield sheet("<c>" * 200_000), TOO_MUCH
    yield sheet(f"<c>{'<v/>' * 200_000}</c>"), TOO_MUCH
    yield sheet(" " * 1000, 51_000), TOO_MUCH
    yield merged(["A1:XFD1048576"]), "spreads over more than 250,000 cells"
    yield merged(["A1:A1000"] * 1000), "spreads over more than 250,000 cells"
    yield merged(["ZZ1:A1000"] * 1000 + ["A1:XFD1048576"]), "spreads over more than 250,000 cells"
    yield gzip.compress(bytes(200 * MIB), 1), "has over 12,582,912 bytes"
    yield gzip.compress(b"name,grade")[:-5], "This file is damaged"
    yield f"name\n{'x' * 40_000}", "The sheet, cell A2: a cell may hold 32,767 characters"
    yield "," * 10 * MIB, "spreads over more than 1,200,000 cells"
    yield "x\n" * 5 * MIB, "over 100,000 rows"
    yield (
        "\n".join(",".join(map(str, range(n, n + 20))) for n in range(0, 1_300_000, 20)),
        "1,200,000 cells",
    )
    yield (",".join(chr(n) + "ﷺ" * 30_000 for n in range(65, 115))), "No header row was found."


def fullest():
    """Each is read right up to a limit."""
    yield sheet("<a/>" * 2_600_000), TOO_MUCH


def refusals(files):
    return list(map(refusal, files))


@pytest.mark.slow
@pytest.mark.parametrize("kind", [bombs, fullest])
def test_a_small_file_cannot_take_much_memory_or_time(kind):
    files, causes = zip(*kind(), strict=True)
    messages = capped(refusals, files, memory=120 * MIB, cpu_seconds=30)
    for message, cause in zip(messages, causes, strict=True):
        assert cause in message


def packed(content, method=ZIP_DEFLATED):
    file = BytesIO()
    with ZipFile(file, "w", method, compresslevel=1) as archive:
        archive.writestr("xl/workbook.xml", content)
    return file.getvalue()


def test_a_workbook_that_unpacks_past_the_limit_is_refused():
    bomb = packed(bytes(51 * MIB))
    assert refusal(bomb) == "Unpacked, this workbook is over the limit of 52,428,800 bytes."

    understated = bomb.replace(struct.pack("<I", 51 * MIB), struct.pack("<I", 100))
    assert refusal(understated).startswith("This file is damaged")
    assert "packed in a way" in refusal(packed(b"unbounded when unpacked", ZIP_BZIP2))


@pytest.mark.parametrize(
    "cells",
    [["XFD1048576", *(f"XFD{row}" for row in range(1, 12))], [f"XFD{row}" for row in range(1, 99)]],
)
def test_a_huge_sparse_sheet_is_refused(cells):
    book = Workbook()
    for cell in cells:
        book.active[cell] = 1
    assert "spreads over more than 1,200,000 cells" in refusal(saved(book))


def test_a_sheet_that_declares_entities_is_refused():
    file = BytesIO()
    with ZipFile(BytesIO(sheet('<c t="str"><v>&a;</v></c>'))) as source, ZipFile(file, "w") as copy:
        for name in source.namelist():
            declared = b'<!DOCTYPE worksheet [<!ENTITY a "name">]><worksheet'
            copy.writestr(name, source.read(name).replace(b"<worksheet", declared))
    assert refusal(file.getvalue()).startswith("This file is damaged")
