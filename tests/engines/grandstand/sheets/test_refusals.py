import pytest

from tests.engines.grandstand.sheets.files import CARDS, EVENTS, MODERN, refusal, workbook

SOMEONE = MODERN.drivers[0].name
KIND = next(iter(MODERN.drivers[0].cards))
COAST = "from,to,coast result\n"
GRID = "place,starting points\n"


def event(laps=200, miles=500, turns="", stops=5, field=43, kind="speedway"):
    return f"{EVENTS}Cup,Oval,{kind},{laps},{miles},{turns},{stops},{field},0,9,0,27\n"


REFUSALS = [
    ("", "The file is empty."),
    ("a,b\n1,2", "No header row was found."),
    ("name,grade", "Drivers, row 1: no rows follow the header."),
    ("name,grade,Grade\nAnn,A,B", "Drivers, row 1: there are two columns called “grade”."),
    ("name,grade\nAnn,A\nann,B", "Drivers, row 3: ann is on row 2 too."),
    ("name,grade\nAnn", "Drivers, row 2: Ann has no card. Give a grade from A to E"),
    ("name,grade\nLee,Jr,A", "Drivers, row 2: “A” stands in a column with no heading."),
    ("name,grade\n#REF!,A", "Drivers, row 2: “name” holds the spreadsheet error #REF!."),
    ("name,grade\nA\x07n,A", "Drivers, row 2: “name” holds a character that cannot be printed."),
    (f"name,grade\n{'W' * 41},A", "Drivers, row 2: “name” must be at most 40 characters long"),
    ("name,grade,crew\nAnn,A,F", "Drivers, row 2: the pit stop chart lacks rows for crew F"),
    ("name,grade\nZoë,A".encode("cp1252"), "Line 2 is not UTF-8 text."),
    ("name,grade\nAnn,A".encode("utf-16"), "Line 1 is not UTF-8 text."),
    (
        f"{CARDS}{SOMEONE},{KIND},0,36,1\n\n{SOMEONE},{KIND},40,99,1",
        "Cards, row 4: rolls 37–39 have no result.",
    ),
    (
        f"{CARDS}Nobody,road,0,99,1",
        "Cards, row 2: no driver is called Nobody. Add one on a drivers",
    ),
    (COAST + "0,50,1\n50,99,2", "Coast, row 3: roll 50 has a result on row 2 too."),
    (COAST + "0,98,1", "Coast, row 2: roll 99 has no result."),
    (COAST + "1,100,1", "Coast, row 2: “to” must be a whole number from 0 to 99, not “100”."),
    (COAST + "96,00,1", "Coast, row 2: the rolls run backwards, from 96 to 00."),
    (COAST + "0,99,51", "Coast, row 2: “coast result” must be MECH, CRASH or a whole number"),
    (COAST + "0,99,", "Coast, row 2: “coast result” is empty."),
    (EVENTS.replace("laps,", ""), "Events, row 1: the column “laps” is missing."),
    ("crew,from,to\nA,0,99", "Pit stop or Charge, row 1: the column “pit result” or “charge"),
    ("points,base\n175,modern", "Points, row 1: the column “place” is missing."),
    ('name,grade\nAnn,"A\nB"', "Drivers, row 2: “grade” must be one of A, B, C, D, E, not “A B”."),
    ("name,grade,number\nAnn,A,NaN", "Drivers, row 2: “number” must be up to three digits"),
    (event(stops=17), "Events, row 2: “stops” can be 16 at most in a race of 20 turns"),
    (event(laps=2000), "Events, row 2: this would take 200 turns"),
    (event(turns=0), "Events, row 2: “turns” must be a whole number from 1 to 60"),
    (event(field=1), "Events, row 2: “field” must be a whole number from 2 to 60"),
    (event(miles="1.000"), "Events, row 2: “miles” must be a number from 1 to 2000"),
    (event(miles="nan"), "Events, row 2: “miles” must be a number from 1 to 2000"),
    (event(kind="dirt"), "Events, row 2: “type” must be one of superspeedway, speedway"),
    (event() + event().removeprefix(EVENTS) * 70, "Events, row 72: a season has room for 70"),
    (GRID + "1,9\n3,7", "Start grid, row 3: place 2 is missing."),
    (GRID + "1,9\n1,7", "Start grid, row 3: place 1 is on row 2 too."),
    ("trouble,crew,from,to,fate\nMECH,A,0,99,out", "Trouble, row 2: the chart ends with no rows"),
    ("crew,from,to,charge result\nZ,0,99,1", "Charge: the charge chart lacks rows for crew"),
    (f"event,driver\nNowhere,{SOMEONE}", "Entries, row 2: no event is called Nowhere."),
    (
        "from,to,cause,base\n0,9,oil,modern\n10,99,gears,seventies",
        "Failure, row 3: the base is seventies here, but modern on row 2 of Failure.",
    ),
    (b"\xd0\xcf\x11\xe0 old", "This is an old .xls file"),
    (b"PK\x03\x04 torn", "This file is damaged, or is not an Excel workbook."),
]


@pytest.mark.parametrize(("file", "message"), REFUSALS, ids=[message for _, message in REFUSALS])
def test_a_refusal_names_the_place_and_the_cause(file, message):
    assert refusal(file).startswith(message)


def test_a_race_needs_two_cars():
    assert "needs at least two cars" in refusal("name,grade\nAnn,A", drivers="replace")
    one_car = "name,grade,number,make\nAnn,A,3,Comet\nBo,A,3,Comet"
    assert "needs at least two cars" in refusal(one_car, drivers="replace")


def test_a_season_has_room_for_only_so_many_drivers():
    crowd = "name,grade\n" + "".join(f"Driver {number},C\n" for number in range(151))
    assert refusal(crowd, drivers="replace").startswith("Drivers, row 152: a season has room")


def test_a_named_sheet_without_its_header_is_not_passed_over():
    assert refusal(workbook(coast="0,99,1")).startswith("Coast, row 1: the header is missing.")


def test_a_wrong_choice_is_named():
    assert "must be join or replace, not “both”" in refusal("name,grade\nAnn,A", drivers="both")
    assert "There is no choice “bass”" in refusal("name,grade\nAnn,A", bass="modern")
    assert refusal("season name\nOurs", add="Ann,A\nBo,Q").startswith("Added drivers, row 2: ")
