"""Files as users would bring them."""

from io import BytesIO

import pytest
from openpyxl import Workbook

from engines.core import ContentError, Upload
from engines.grandstand.season.generator import SHIPPED
from engines.grandstand.season.sheets import parse

MODERN, SEVENTIES = SHIPPED["modern"](), SHIPPED["seventies"]()
EVENTS = "name,track,type,laps,miles,turns,stops,field,crash from,crash to,mech from,mech to\n"
CARDS = "driver,type,from,to,result\n"


def parsed(file, **choices):
    return parse(Upload("season", file.encode() if isinstance(file, str) else file, choices))


def read(file, **choices):
    return parsed(file, **choices).content


def refusal(file, **choices):
    with pytest.raises(ContentError) as caught:
        parsed(file, **choices)
    return str(caught.value)


def workbook(**sheets):
    """Each sheet is given as lines of comma-separated cells."""
    book = Workbook()
    for title, text in sheets.items():
        sheet = book.create_sheet(title)
        for line in text.splitlines():
            sheet.append([cell or None for cell in line.split(",")])
    return saved(book)


def saved(book):
    file = BytesIO()
    book.save(file)
    return file.getvalue()


def driver_called(name, season):
    return next(driver for driver in season.drivers if driver.name == name)
