import pytest

from engines.grandstand.components import TRACK_TYPES, Row
from tests.engines.grandstand.sheets.files import (
    CARDS,
    EVENTS,
    MODERN,
    SEVENTIES,
    driver_called,
    parsed,
    read,
    workbook,
)

FAMILY = "name,grade\nZoë,A\nBo,E\n"
REGULAR = next(driver for driver in MODERN.drivers if len(driver.cards) == len(TRACK_TYPES))


def test_a_family_joins_the_field_by_name_and_grade():
    result = parsed(FAMILY)
    *others, zoe, bo = result.content.drivers
    assert tuple(others) == MODERN.drivers
    assert (zoe.name, zoe.crew, bo.crew, tuple(zoe.cards)) == ("Zoë", "A", "E", TRACK_TYPES)
    assert len({zoe.number, bo.number} - {driver.number for driver in others}) == 2
    assert "Your drivers join the modern field." in result.summary["text"]


def test_a_family_may_replace_the_field():
    season = read(FAMILY, drivers="replace", base="seventies")
    assert [driver.name for driver in season.drivers] == ["Zoë", "Bo"]
    assert season.charts == SEVENTIES.charts


def test_drivers_added_on_the_page_join_those_of_the_file():
    season = read(FAMILY, drivers="replace", add='"Gran, the Fast",c')
    assert [driver.name for driver in season.drivers] == ["Zoë", "Bo", "Gran, the Fast"]


def test_a_shipped_driver_keeps_what_the_row_leaves_blank():
    season = read(f"name,make\n{REGULAR.name},Comet")
    changed = driver_called(REGULAR.name, season)
    assert (changed.make, changed.cards) == ("Comet", REGULAR.cards)
    assert len(season.drivers) == len(MODERN.drivers)


def test_a_cards_sheet_alone_changes_only_the_columns_on_it():
    rows = f"{REGULAR.name},Road Course,90,99,crash\n{REGULAR.name},road,00,89,+5"
    cards = driver_called(REGULAR.name, read(CARDS + rows)).cards
    assert cards["road"].results == (Row(0, 89, 5), Row(90, 99, "CRASH"))
    assert cards["short"] == REGULAR.cards["short"]


@pytest.mark.parametrize(
    "file",
    [
        "\ufeffname,grade\r\nZoë,A\r\nBo,E",
        "name;grade\nZoë;A\nBo;E\n;\n",
        "name\tgrade\rZoë\tA\rBo\tE",
        "sep=;\nname;grade\nZoë;A\nBo;E",
        "Our family, 2024\n\nGrade , NAME\na, Zoe\u0308 \n\ne,Bo\n",
        ',"name", "grade",\n,"Zoë", "A",\n,"Bo", "E",',
        "name,age,grade\nZoë,9,A\nBo,6,E",
        workbook(Notes="Name a winner\nname", Sheet2="Us\nname,grade\nZoë,A\nBo,E"),
    ],
    ids=[
        "windows",
        "semicolons",
        "tabs",
        "sep-line",
        "title",
        "quoted",
        "extra",
        "workbook",
    ],
)
def test_the_same_list_saved_another_way_reads_the_same(file):
    assert read(file) == read(FAMILY)


def test_numbers_may_be_spelt_in_other_ways():
    coast = read("from;to;Coast_Result\n00;49,0;−２\n50.0;99;+3").charts.coast
    assert coast == (Row(0, 49, -2), Row(50, 99, 3))
    event = read(EVENTS + 'Bowl,Bowl,Short Track,500,"266,5",,4,43,0,9,0,9').events[0]
    assert (event.miles, event.turn_count) == (266.5, 18)
    scientific = "Bowl,Bowl,short,5.00E+02,2.665E+02,,4E+00,4.3e+1,0E+00,9,0,9"
    assert read(EVENTS + scientific).events[0] == event


def test_names_and_car_numbers_may_come_from_any_keyboard():
    drivers = "name,grade,number\nO'Dell,A,０７\nBo,A,#7.0"
    season = read(workbook(drivers=drivers, cards=CARDS + "o’dell,road,0,99,1"))
    assert [driver.number for driver in season.drivers] == ["07", "7"]
    assert season.drivers[0].cards["road"].results == (Row(0, 99, 1),)
    assert read("name,grade\nO’Dell,B") == read("name,grade\nO'Dell,B")


def test_the_summary_names_what_was_not_read():
    summary = parsed(workbook(drivers="name,grade,crow\nAnn,A,B", tyres="soft,hard")).summary
    assert summary["text"].endswith("Not read: “crow” on the Drivers sheet; the sheet “tyres”.")
