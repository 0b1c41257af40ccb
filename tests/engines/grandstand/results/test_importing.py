"""Real results read the same however a source writes them, or are refused with the cause."""

import gzip
from datetime import date, timedelta
from random import Random

import msgspec
import pytest
from openpyxl import Workbook

from engines.core.errors import ChoiceNeeded
from engines.grandstand.components import MAX_DRIVERS, Scale
from engines.grandstand.season.sheets import export
from tests.engines.grandstand.results.made_up import (
    DRIVERS,
    as_csv,
    changed,
    renamed,
    results,
    totals,
)
from tests.engines.grandstand.sheets.files import (
    SEVENTIES,
    driver_called,
    parsed,
    read,
    refusal,
    saved,
)

ROWS = results()
PLAIN = as_csv(ROWS)
SEASON = read(PLAIN)


def day(row):
    return date(row["Season"], 2, 14) + timedelta(weeks=row["Race"])


def dated(form):
    rows = changed(ROWS, Date=lambda row: form(day(row)))
    return renamed(Random(1).sample(rows, len(rows)), Race=None, Season=None)


def book(**tabs):
    workbook = Workbook()
    for title, rows in tabs.items():
        sheet = workbook.create_sheet(title)
        for line in (["Results"], [], list(rows[0]), *(list(row.values()) for row in rows)):
            sheet.append(line)
    return saved(workbook)


def test_the_calendar_the_field_and_the_points_come_from_the_file():
    assert SEASON.name == "1987 season"
    assert [(e.name, e.type, e.laps, e.field) for e in SEASON.events[:4]] == [
        ("Daytona 500", "superspeedway", 200, 16),
        ("Bristol 500", "short", 500, 16),
        ("Michigan 400", "speedway", 200, 16),
        ("Sonoma 150", "road", 74, 16),
    ]
    for number, event in enumerate(SEASON.events, start=1):
        assert set(event.entries) == {row["Driver"] for row in ROWS if row["Race"] == number}
    zoe = driver_called("Zoë Ash", SEASON)
    assert (zoe.number, zoe.make) == ("4", "Comet")
    assert SEASON.scale == Scale(tuple(range(38, 6, -2)), 0, 0)
    assert [row.result for row in SEASON.charts.failure] == ["engine"]
    own = [row for row in ROWS if row["Driver"] == "Zoë Ash"]
    (record,) = (record for record in SEASON.real if record.driver == "Zoë Ash")
    assert (record.starts, record.points) == (8, sum(row["Pts"] for row in own))
    assert record.average_finish == round(sum(row["Pos"] for row in own) / 8, 2)
    assert record.retirements == sum(row["Status"] != "running" for row in own)


HEADER, _, BODY = PLAIN.partition("\n")
SAME = {
    "shuffled": as_csv(Random(0).sample(ROWS, len(ROWS))),
    "semicolons": as_csv(changed(ROWS, Pos=lambda row: f"{row['Pos']},0"), ";"),
    "gzipped": gzip.compress(PLAIN.encode()),
    "tabs": as_csv(ROWS, "\t"),
    "decimals": as_csv(
        changed(ROWS, **{c: lambda r, c=c: f"{r[c]}.0" for c in ("Season", "Pos", "#")})
    ),
    "ordinals": as_csv(changed(ROWS, Pos=lambda r: f"P{r['Pos']}", St=lambda r: f"{r['St']}th")),
    "short names": as_csv(renamed(ROWS, Pos="Fin", St="Start", Season="Year", Car="Make")),
    "long names": as_csv(
        renamed(ROWS, Pos="finishing_position", Race="round", Track="circuitName")
    ),
    "car is the number": as_csv(renamed(ROWS, **{"#": "Car", "Car": "Manufacturer"})),
    "two names": as_csv(
        renamed(
            changed(
                ROWS,
                Forename=lambda r: r["Driver"].split()[0],
                Surname=lambda r: r["Driver"].split()[1],
            ),
            Driver=None,
        )
    ),
    "marks": as_csv(changed(ROWS, Driver=lambda row: row["Driver"] + " (R)" * (row["Race"] == 2))),
    "other statuses": PLAIN.replace("running", "+1 Lap").replace("crash", "Accident"),
    "titles and totals": f"All results\n\n{PLAIN}{HEADER}\nTotal,,,999\nSource: a fan\n",
    "another language": PLAIN.replace("running", "im Ziel"),
    "serial dates": as_csv(dated(lambda day: (day - date(1899, 12, 30)).days)),
    "a row twice": PLAIN + BODY.splitlines()[0],
    "did not qualify": PLAIN + "1987,1,Daytona,DNQ,,77,Slow Sam,Comet,,,\n",
    "iso dates": as_csv(dated(str)),
    "day first": as_csv(dated(lambda day: f"{day:%d/%m/%y}")),
    "month first": as_csv(dated(lambda day: f"{day:%B %d, %Y}")),
    "workbook with dates": book(results=dated(lambda day: day), standings=totals(ROWS)),
    "the year as a tab": book(**{"1987": renamed(ROWS, Season=None)}),
}


@pytest.mark.parametrize("form", SAME)
def test_the_same_results_give_the_same_season(form):
    assert read(SAME[form]) == SEASON


def test_a_file_of_several_years_or_series_asks_which():
    rows = [*results(1986), *ROWS]
    with pytest.raises(ChoiceNeeded, match="2 years, from 1986 to 1987") as asked:
        read(as_csv(rows))
    assert (asked.value.choice, asked.value.values) == ("year", ["1986", "1987"])
    assert read(as_csv(rows), year="1987") == SEASON
    assert "no results from 1999" in refusal(as_csv(rows), year="1999")

    both = as_csv(
        changed(ROWS, Series=lambda _: "Trucks") + changed(ROWS[:32], Series=lambda _: "Cup")
    )
    assert "Which series" in refusal(both)
    assert (read(both, series="cup").name, len(read(both, series="cup").events)) == ("1987 Cup", 2)


def test_what_a_file_leaves_out_is_guessed_and_said():
    bare = parsed(as_csv(renamed(ROWS, St=None, Status=None, Pts=None, Car=None, **{"#": None})))
    assert "no starting places" in bare.summary["text"] and "nine tenths" in bare.summary["text"]
    assert bare.content.scale == Scale()
    assert sum(r.retirements for r in bare.content.real) == sum(r.retirements for r in SEASON.real)
    assert len({driver.number for driver in bare.content.drivers}) == len(bare.content.drivers)


def test_a_track_is_known_from_the_file_then_the_facts_and_else_is_a_guess_to_correct():
    file = PLAIN.replace("Sonoma", "Gull Point").replace("Bristol", "Tin Cup")
    assert parsed(file).summary["guessed_tracks"] == {"Tin Cup": "short", "Gull Point": "road"}
    assert "Tin Cup (short)" in parsed(file).summary["text"]
    mended = parsed(file, tracks="tin cup,speedway,1.2")
    assert (mended.content.events[1].type, mended.content.events[1].miles) == ("speedway", 600)
    assert list(mended.summary["guessed_tracks"]) == ["Gull Point"]
    assert "No race in this file is at “Nowhere”" in refusal(file, tracks="Nowhere,road")

    told = changed(
        ROWS, Surface=lambda r: "road" if r["Race"] == 1 else "paved", Length=lambda _: 0.5
    )
    assert [(e.type, e.miles) for e in read(as_csv(told)).events[:3]] == [
        ("road", 100),
        ("short", 250),
        ("short", 100),
    ]


def test_cars_with_no_place_follow_the_rest_by_their_laps():
    rows = changed(ROWS, Pos=lambda row: row["Pos"] if row["Status"] == "running" else "Ret")
    real = read(as_csv(renamed(rows, Status=None))).real
    assert [(r.driver, r.average_finish, r.retirements) for r in real] == [
        (r.driver, r.average_finish, r.retirements) for r in SEASON.real
    ]


def test_two_who_met_in_a_race_never_share_a_car():
    season = read(as_csv(changed(ROWS, **{"#": lambda row: min(row["#"], 14)})))
    for event in season.events:
        assert len({driver_called(name, season).number for name in event.entries}) == 16


def test_those_with_the_fewest_starts_make_way():
    extras = [
        row | {"Driver": f"Local {n}-{row['Race']}", "Pos": 17 + n}
        for row in ROWS[::16]
        for n in range(20)
    ]
    season = parsed(as_csv(ROWS + extras))
    assert len(season.content.drivers) == MAX_DRIVERS and "fewest starts" in season.summary["text"]
    assert set(DRIVERS[:14]) <= {driver.name for driver in season.content.drivers}


def test_totals_give_drivers_for_a_shipped_calendar():
    season = read(as_csv(totals([*results(1975), *ROWS])), year="1987")
    assert [event.name for event in season.events] == [event.name for event in SEVENTIES.events]
    assert {r.driver: r.average_finish for r in season.real} == {
        r.driver: r.average_finish for r in SEASON.real
    }
    assert all("Ann Ash" in event.entries and 15 <= event.field <= 17 for event in season.events)
    assert len(read(as_csv(totals(ROWS)), base="modern").events) == 36


def test_a_fitted_season_comes_back_from_its_workbook_and_from_json():
    assert read(export(SEASON, None)) == read(msgspec.json.encode(SEASON)) == SEASON
    assert read(PLAIN, name="Ours").name == "Ours"


REFUSALS = [
    (as_csv(renamed(ROWS, Pos=None)), "Results, row 1: no column gives the finishing position"),
    (as_csv(renamed(ROWS, Driver=None)), "Results, row 1: no column names the drivers"),
    (as_csv(changed(ROWS, Driver=lambda r: r["#"])), "a number. The file needs a column of names"),
    (as_csv(changed(ROWS, Pos=lambda _: "2.5")), "row 2: the finishing position must be a whole"),
    (as_csv(renamed(results(races=16), Race=None)), "in what looks like the same race"),
    (
        as_csv(
            dated(lambda day: f"{day.isocalendar().week - 7}/{16 - day.isocalendar().week}/1987")
        ),
        "the day or the month first",
    ),
    (as_csv(dated(lambda day: "1987 or so")), "cannot be read as a date"),
    (PLAIN.replace("Ann Ash", "Ash, Ann"), "stands in a column with no heading"),
    (PLAIN.replace("1987,2,", "1987,,", 1), "Results, row 18: “race” is empty"),
    (as_csv(results(races=71)), "71 races, and a season has room for 70"),
    (as_csv(ROWS[:1]), "No race in this file has two starters"),
    (as_csv(renamed(totals(ROWS), season_races=None)), "Call that column “Starts”"),
    (PLAIN.replace("Daytona,1,", "Daytona,n/a,"), "row 2: “position” is empty"),
    (HEADER, "no rows follow the header"),
    (PLAIN.encode("cp1252"), "is not UTF-8 text"),
    ('{"name": 1}', "This JSON is not a season"),
    ('{"x":' + "[" * 100_000, "This JSON is not a season"),
]


@pytest.mark.parametrize(("file", "cause"), REFUSALS, ids=range(len(REFUSALS)))
def test_a_refusal_names_the_cause(file, cause):
    assert cause in refusal(file)
