"""Workbooks as spreadsheet programs save them, and as people edit them."""

from datetime import date, time
from functools import cache, partial
from io import BytesIO

import pytest
from openpyxl import load_workbook

from engines.grandstand.season.sheets import export
from engines.grandstand.season.sheets.grid import cell_name
from tests.engines.grandstand.sheets.files import (
    CARDS,
    EVENTS,
    MODERN,
    SEVENTIES,
    driver_called,
    parsed,
    read,
    refusal,
    saved,
    workbook,
)
from tests.engines.grandstand.sheets.programs import data, excel, google_sheets, numbers, package

FIRST, SECOND, THIRD = [driver for driver in MODERN.drivers if len(driver.cards) == 4][:3]


def opened(file):
    return load_workbook(BytesIO(file))


@cache
def seventies_tables():
    return {sheet.title: list(sheet.values) for sheet in opened(export(SEVENTIES, None))}


@pytest.mark.slow
@pytest.mark.parametrize("program", [excel, numbers, partial(google_sheets, height=1000)])
def test_a_template_saved_by_another_program_is_the_same_season(program):
    assert read(program(seventies_tables())) == SEVENTIES


def test_a_sum_counts_as_the_spreadsheet_shows_it():
    rows = [["from", "to", "coast result"], [0, 99, 0.1 * 3 * 10]]
    assert read(excel({"coast": rows})).charts.coast[0].result == 3


def test_other_formats_say_how_to_save_instead():
    strict = package({"drivers": ""}, main="http://purl.oclc.org/ooxml/spreadsheetml/main")
    assert refusal(strict) == "This is a “Strict Open XML” file. Save it as “Excel Workbook”."
    assert "choose Export" in refusal(package({}, more={"Index/Document.iwa": b""}))


@pytest.mark.parametrize(
    ("value", "cause"),
    [
        ('="Bo"', "is a formula with no saved value."),
        (date(2024, 5, 5), "is a date or a time."),
        (time(4, 20), "is a date or a time."),
        ("#N/A", "holds the spreadsheet error #N/A."),
    ],
)
def test_a_cell_with_no_usable_value_is_named_unless_it_is_not_read(value, cause):
    book = opened(workbook(drivers="name,grade,born\nAnn,A", notes="Made on"))
    book["drivers"]["C2"] = book["notes"]["B1"] = value
    assert read(saved(book)) == read("name,grade\nAnn,A")
    book["drivers"]["A3"] = value
    assert refusal(saved(book)).startswith(f"Drivers, cell A3: “name” {cause}")


def test_a_formula_counts_as_its_saved_value_even_if_that_is_empty():
    rows = [["name", "grade"], ["Ann", "A"], ["", ""]]
    sheet = data(rows, lambda value: f't="str"><f>other!A1</f><v>{value}</v></c>')
    assert read(package({"drivers": sheet})) == read("name,grade\nAnn,A")


def test_a_merged_cell_counts_wherever_it_shows():
    header = "name,grade,make,short qualifying,road qualifying\n"
    book = opened(workbook(drivers=f"drivers\n{header}\nAnn,A,Comet,E\nBo,B,hidden"))
    for merged in ("A1:H1", "A2:A3", "C4:C5", "D4:E4"):
        book["drivers"].merge_cells(merged)
    assert read(saved(book)) == read(f"{header}Ann,A,Comet,E,E\nBo,B,Comet")


def test_cells_are_named_as_in_a_spreadsheet():
    names = [cell_name(column, 7) for column in (0, 25, 26, 701, 702, 16383)]
    assert names == ["A7", "Z7", "AA7", "ZZ7", "AAA7", "XFD7"]


def edited(*drivers):
    """A file of three shipped drivers, of which only the `drivers` sheet has been changed."""
    three = (FIRST, SECOND, THIRD)
    return workbook(
        drivers="name,grade,number,crew,road qualifying\n"
        + "".join(f"{name},{grade},{number},B,B\n" for name, grade, number in drivers),
        cards=CARDS + "".join(f"{each.name},road,0,99,{n}\n" for n, each in enumerate(three)),
        events=EVENTS + "Park,Park,road,40,90,,1,3,0,9,0,27",
        entries="event,driver\n" + "".join(f"Park,{each.name}\n" for each in three),
    )


KEPT = [(driver.name, "", driver.number) for driver in (FIRST, THIRD)]


def test_a_driver_is_deleted_on_the_drivers_sheet_alone():
    result = parsed(edited(*KEPT))
    assert result.content.events[0].entries == (FIRST.name, THIRD.name)
    assert result.summary["warnings"] == [f"Left out, as not on the drivers sheet: {SECOND.name}."]


def test_a_driver_is_renamed_on_the_drivers_sheet_alone():
    result = parsed(edited(*KEPT, ("Gran", "", SECOND.number)))
    assert driver_called("Gran", result.content).cards["road"].results[0].result == 1
    assert result.content.events[0].entries == (FIRST.name, "Gran", THIRD.name)
    assert result.summary["text"].endswith(f"{SECOND.name} is now Gran.")


def test_a_new_name_in_a_new_car_is_not_guessed_at():
    assert refusal(edited(*KEPT, ("Gran", "", "777"))).startswith(
        f"Drivers, row 4: Gran has no card. If this is a new name for {SECOND.name}, change it on"
    )


def test_a_grade_that_the_cards_sheet_hides_is_warned_of():
    warnings = parsed(edited(*KEPT, (SECOND.name, "A", SECOND.number))).summary["warnings"]
    assert warnings[0].endswith(f"For a new card, delete those of {SECOND.name}.")
