"""Workbooks written tag by tag, with the habits of programs that the tests cannot run."""

from io import BytesIO
from xml.sax.saxutils import escape
from zipfile import ZIP_DEFLATED, ZipFile

from engines.grandstand.season.sheets.grid import cell_name

OFFICE = "http://schemas.openxmlformats.org"
MAIN = f"{OFFICE}/spreadsheetml/2006/main"
LINKS = f"{OFFICE}/officeDocument/2006/relationships"
KIND = "application/vnd.openxmlformats-officedocument.spreadsheetml"
DATE_STYLE = 1
STYLES = (
    '<fonts><font/></fonts><fills><fill><patternFill patternType="none"/></fill></fills>'
    "<borders><border/></borders><cellStyleXfs><xf/></cellStyleXfs>"
    '<cellXfs><xf numFmtId="0"/><xf numFmtId="16"/><xf numFmtId="49"/></cellXfs>'
)


def package(sheets, texts=(), *, main=MAIN, more=()):
    """`sheets` are the insides of <worksheet> by title, and `texts` those of <si>."""
    numbered = list(enumerate(sheets, start=1))
    parts = {
        "[Content_Types].xml": f'<Types xmlns="{OFFICE}/package/2006/content-types">'
        f'<Override PartName="/xl/workbook.xml" ContentType="{KIND}.sheet.main+xml"/>'
        f'<Override PartName="/xl/sharedStrings.xml" ContentType="{KIND}.sharedStrings+xml"/>'
        "</Types>",
        "xl/workbook.xml": f'<workbook xmlns="{main}" xmlns:r="{LINKS}"><sheets>'
        + "".join(f'<sheet name="{name}" sheetId="{n}" r:id="r{n}"/>' for n, name in numbered)
        + "</sheets></workbook>",
        "xl/_rels/workbook.xml.rels": f'<Relationships xmlns="{OFFICE}/package/2006/relationships">'
        + "".join(
            f'<Relationship Id="r{n}" Type="{LINKS}/worksheet" Target="worksheets/sheet{n}.xml"/>'
            for n, _ in numbered
        )
        + "</Relationships>",
        "xl/styles.xml": f'<styleSheet xmlns="{main}">{STYLES}</styleSheet>',
        "xl/sharedStrings.xml": f'<sst xmlns="{main}">'
        + "".join(f"<si>{text}</si>" for text in texts)
        + "</sst>",
        **{
            f"xl/worksheets/sheet{n}.xml": f'<worksheet xmlns="{main}">{sheets[name]}</worksheet>'
            for n, name in numbered
        },
        **dict(more),
    }
    with ZipFile(file := BytesIO(), "w", ZIP_DEFLATED, compresslevel=1) as archive:
        for name, xml in parts.items():
            archive.writestr(name, xml)
    return file.getvalue()


def data(rows, cell):
    """`cell` gives what follows the address in a <c> tag."""
    return "<sheetData>{}</sheetData>".format(
        "".join(
            f'<row r="{number}">'
            + "".join(f'<c r="{cell_name(n, number)}" {cell(each)}' for n, each in enumerate(row))
            + "</row>"
            for number, row in enumerate(rows, start=1)
        )
    )


def cells(texts, number=str):
    """Writes cells whose texts are shared. `texts` collects them."""

    def cell(value):
        if value in ("", None):
            return 's="2"/>'
        if isinstance(value, str):
            return f't="s"><v>{texts.setdefault(value, len(texts))}</v></c>'
        return f"><v>{number(value)}</v></c>"

    return cell


def excel(tables):
    """17 digits, a text in several runs, a reading aid, and extensions that we do not know."""
    cell = cells(texts := {}, lambda number: f"{number:.17g}")
    after = (
        '<conditionalFormatting sqref="A1:A1048576"><cfRule type="duplicateValues" priority="1"/>'
        '</conditionalFormatting><extLst><ext uri="{78C0D931}"><new xmlns="urn:x"/></ext></extLst>'
    )
    sheets = {
        name: '<dimension ref="A1"/>' + data(rows, cell) + after for name, rows in tables.items()
    }
    runs = (
        f'<r><rPr><b/></rPr><t>{escape(text[0])}</t></r><r><t xml:space="preserve">'
        f'{escape(text[1:])}_x000D_\n</t></r><rPh sb="0" eb="1"><t>ヨミ</t></rPh>'
        for text in texts
    )
    return package(sheets, runs, more={"xl/media/image1.png": bytes(4 * 2**20)})


def numbers(tables):
    """A summary first, each table under its merged title, and blank cells to the table's edge."""
    cell = cells(texts := {})
    summary = [
        [],
        [],
        ["", "This document was exported from Numbers."],
        ["", "Numbers Sheet Name", "Numbers Table Name", "Excel Worksheet Name"],
        *(["", name, "Table 1", f"{name} - Table 1"] for name in tables),
    ]
    sheets = {"Export Summary": data(summary, cell)}
    for name, rows in tables.items():
        width = len(rows[0]) + 2
        table = [[*row, *[""] * (width - len(row))] for row in (["Table 1"], *rows, [], [])]
        merge = f'<mergeCells><mergeCell ref="A1:{cell_name(width - 1, 1)}"/></mergeCells>'
        sheets[f"{name} - Table 1"] = data(table, cell) + merge
    return package(sheets, (f"<t>{escape(text)}</t>" for text in texts))


def google_sheets(tables, *, height=30):
    """No dimension, "7.0" for 7, and formatted blanks out to column Z and down to `height`."""
    cell = cells(texts := {}, float)
    sheets = {
        name: data(
            [[*row, *[""] * (26 - len(row))] for row in (*rows, *[[]] * (height - len(rows)))], cell
        )
        for name, rows in tables.items()
    }
    return package(sheets, (f"<t>{escape(text)}</t>" for text in texts))


PROGRAMS = (excel, numbers, google_sheets)
