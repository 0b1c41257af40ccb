import csv
import json
from io import BytesIO

import pytest
from openpyxl import load_workbook

from app.cli import main
from engines.core.content import digest_of
from engines.grandstand.season.generator import SHIPPED
from engines.grandstand.season.sheets import export
from engines.grandstand.season.sheets.layouts import LAYOUTS
from tests.engines.grandstand.sheets.files import (
    CARDS,
    EVENTS,
    MODERN,
    SEVENTIES,
    parsed,
    read,
    workbook,
)

AWKWARD_NAMES = ["=1+1", "+Ann", "-Bo", "@SUM(A1)", "'=quoted", "O'Dell", 'Al "Ace", Jr', "ليلى 🏁"]


def awkward_field():
    add = "\n".join('"{}",B'.format(name.replace('"', '""')) for name in AWKWARD_NAMES)
    season = read("season name\nOurs", add=add.replace("'=", "''="), add_as="replace")
    assert [driver.name for driver in season.drivers] == AWKWARD_NAMES
    return season


@pytest.mark.parametrize("name", SHIPPED)
@pytest.mark.parametrize("sheet", [pytest.param(None, marks=pytest.mark.slow), *LAYOUTS])
def test_an_export_reads_back_with_the_same_digest(name, sheet):
    season = SHIPPED[name]()
    assert digest_of(read(export(season, sheet))) == digest_of(season)


def test_an_edited_seventies_sheet_stays_in_the_seventies():
    result = parsed(export(SEVENTIES, "failure").replace(b"engine", b"gremlins"))
    assert result.content.charts.failure[0].result == "gremlins"
    assert result.content.drivers == SEVENTIES.drivers
    assert result.summary["text"].startswith("Seventies (edited): ")
    assert "From your file: failure. The rest is from the seventies" in result.summary["text"]


def test_the_user_may_lay_a_sheet_over_the_other_season():
    season = read(export(SEVENTIES, "events"), base="modern")
    assert (season.events, season.drivers) == (SEVENTIES.events, MODERN.drivers)


def test_a_season_of_ones_own_reads_back_the_same():
    namesake = MODERN.drivers[0].name
    season = read(
        workbook(
            drivers=f"name,number,crew,road qualifying\n{namesake},07,A,B\nBo,7,E,E\nCy,,C,C",
            cards=CARDS + "".join(f"{name},road,0,99,1\n" for name in (namesake, "Bo", "Cy")),
            events=EVENTS + "Park 90,The Park,road course,40,90.5,,1,3,0,9,0,27",
            entries="event,driver\npark 90,cy\nPark 90,Bo",
            points="place,points\n1,9\n2,6\nled most,1",
        )
    )
    assert [driver.number for driver in season.drivers] == ["07", "7", "1"]
    assert (season.events[0].entries, season.events[0].turn_count) == (("Cy", "Bo"), 6)
    assert (season.scale.places, season.scale.led, season.scale.led_most) == ((9, 6), 0, 1)
    assert digest_of(read(export(season, None))) == digest_of(season)


def test_a_name_like_a_formula_stays_text_in_a_workbook():
    season = awkward_field()
    file = export(season, None)
    cells = [row[0] for row in load_workbook(BytesIO(file))["drivers"].iter_rows(min_row=2)]
    assert [(cell.value, cell.data_type) for cell in cells] == [(n, "s") for n in AWKWARD_NAMES]
    assert read(file) == season


def test_a_name_like_a_formula_stays_text_in_csv():
    text = export(awkward_field(), "drivers").decode("utf-8-sig")
    written = [row["name"] for row in csv.DictReader(text.splitlines())]
    assert written[:5] == ["'=1+1", "'+Ann", "'-Bo", "'@SUM(A1)", "''=quoted"]
    graded = read(text.replace(",,", ",B,"), drivers="replace")
    assert [driver.name for driver in graded.drivers] == AWKWARD_NAMES


def test_the_commands_export_and_check(tmp_path, capsys):
    file = str(tmp_path / "events.csv")
    main(["content", "export", "grandstand", "seventies", file, "--sheet", "events"])
    main(["content", "check", "grandstand", file, "--json"])
    answer = json.loads(capsys.readouterr().out)
    assert answer["digest"] == digest_of(SEVENTIES)
    assert (answer["summary"]["base"], answer["summary"]["from_file"]) == ("seventies", ["events"])


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("export grandstand modern x.csv", "A CSV file holds one sheet"),
        ("export grandstand modern x.xlsx --sheet cards", "--sheet writes CSV"),
        ("export grandstand modern x.csv --sheet tyres", "There is no sheet “tyres”"),
        ("export grandstand fifties x.xlsx", "Choose from: modern, seventies"),
        ("check grandstand family.csv", "Drivers, row 2: “grade” must be one of A, B, C, D, E"),
        ("check grandstand absent.csv", "absent.csv: No such file"),
    ],
)
def test_the_commands_name_the_cause(words, message, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "family.csv").write_text("name,grade\nAnn,Z")
    with pytest.raises(SystemExit, match=message):
        main(["content", *words.split()])
    assert [file.name for file in tmp_path.iterdir()] == ["family.csv"]
