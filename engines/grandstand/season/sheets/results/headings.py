"""Finds tables of results in a file, and what each of their columns holds."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from engines.grandstand.season.sheets.cells import Cells
from engines.grandstand.season.sheets.grid import Line
from engines.grandstand.season.sheets.headers import LINES_SEARCHED
from engines.grandstand.season.sheets.layouts import plain
from engines.grandstand.words import say

# What sources call each thing, as `plain` gives it. Where a file has several, the first counts.
_NAMES = {
    "driver": """driver drivername driverfullname fullname drivers racer pilot competitor
        fahrer pilote piloto name driverref driverid""",
    "first name": "firstname forename givenname driverfirstname driverforename drivergivenname",
    "last name": "lastname surname familyname driverlastname driversurname driverfamilyname",
    "place": """positionorder finishingposition finishposition finishpos finishingpos finpos
        finishplace finishingplace finalposition finalpos positionfinish raceposition finish fin
        pos position place placing classifiedposition positiontext finished result fp platz rank""",
    "place text": "positiontext classifiedposition",
    "grid": """startingposition startposition startpos startingpos stpos positionstart start st
        grid gridposition gridpos startinggrid started sp qualifyingposition qualifying qual""",
    "status": """status finishingstatus finishstatus racestatus statustext reasonout
        runningreasonout timeretired reasonretired retirementreason reason outcome""",
    "out": "dnf dnfs retired retirements didnotfinish",
    "year": "season year yr seasonyear raceseason raceyear saison jahr",
    "series": "series seriesname championship division",
    "race": """round racenumber raceno racenum roundnumber roundno rnd rd eventnumber eventno
        race event raceid eventid""",
    "race name": "racename eventname grandprix gp racetitle race event name",
    "date": "date racedate eventdate",
    "track": """track trackname circuit circuitname racetrack venue course speedway site
        circuitref circuitid location""",
    "type": "tracktype circuittype coursetype type",
    "surface": "surface tracksurface",
    "length": """tracklength tracklengthmi tracklengthmiles laplength circuitlength length lengthmi
        lengthmiles len tracksize miles racemiles distance racedistance""",
    "length km": "tracklengthkm laplengthkm circuitlengthkm lengthkm distancekm km",
    "laps": "laps lapscompleted completedlaps lapsrun",
    "points": "points pts pointsearned totalpoints racepoints",
    "number": "carnumber carno carnum number no num nr drivernumber car",
    "make": "make manufacturer mfr manu carmake constructor constructorname car chassis team",
    "starts": "starts races racesrun racesstarted racesentered numraces",
    "wins": "wins win victories",
    "average finish": """averagefinish avgfinish avgfin avfn avefinish avfinish meanfinish
        averagefinishingposition averagefinishposition avgfinishposition avgfinishpos
        avgfinishingposition averageposition avgposition avgpos""",
    "average start": """averagestart avgstart avgst avst avestart meanstart avggrid averagegrid
        averagestartingposition averagestartposition avgstartposition avgstartpos""",
    "average points": "averagepoints avgpoints avgpts",
    "finishes": "raf runningatfinish",
}
_TELLING = {"year", "race", "date", "track", "place", "grid", "status", "laps", "starts", "wins"}
"""A header with three of these is meant as results, whatever it lacks."""
_ONLY_IN_SEASONS = ({"from", "to"}, {"name", "grade"}, {"name", "crew"}, {"stops", "field"})
_WIDEST_HEADER = 300


class Table(NamedTuple):
    title: str
    """Of its tab. A CSV file has none."""
    header: Line
    columns: dict[str, int]
    lines: Sequence[Line]

    @property
    def is_totals(self) -> bool:
        return "average finish" in self.columns and not self.columns.keys() & {"race", "track"}

    @property
    def sheet(self) -> str:
        return self.title or say("the-results")

    @property
    def headings(self) -> dict[str, str]:
        return {name: self.header.cells[index][:40] for name, index in self.columns.items()}


def likeness(lines: Sequence[Line]) -> int:
    """How many columns of results the likeliest header has."""
    return max(
        (len(_columns(line)) for line in lines[:LINES_SEARCHED] if _is_header(line)), default=0
    )


def find_tables(tabs: Mapping[str, Sequence[Line]]) -> list[Table]:
    """None, if the file is a season's own sheets. Races are preferred to totals."""
    tops = [line for lines in tabs.values() for line in lines[:LINES_SEARCHED]]
    if any(mark <= set(_words(line)) for line in tops for mark in _ONLY_IN_SEASONS):
        return []
    found = []
    for title, lines in tabs.items():
        if headers := [line for line in lines[:LINES_SEARCHED] if _is_header(line)]:
            header = max(headers, key=lambda line: len(_columns(line)))
            found.append(Table(title, header, _columns(header), lines[lines.index(header) + 1 :]))
    whole = [table for table in found if not _missing(table)]
    if found and not whole:
        raise Cells(found[0].sheet, found[0].header.number, {}).error(_missing(found[0]))
    # Beside a tab of all the races, others are standings or summaries.
    listing = [table for table in whole if table.columns.keys() & {"race", "date", "track"}]
    races = [table for table in listing or whole if not table.is_totals]
    return races or whole


def _missing(table: Table) -> str:
    columns = table.columns.keys()
    if not columns & {"driver", "last name"}:
        return say("no-driver-column")
    if table.is_totals:
        return "" if "starts" in columns else say("no-starts-column")
    if "starts" in columns and not columns & {"race", "date", "track"}:
        return say("no-average-column")
    return "" if "place" in columns else say("no-place-column")


def _is_header(line: Line) -> bool:
    columns = _columns(line).keys()
    has_both = columns & {"driver", "last name"} and columns & {"place", "average finish"}
    return bool(has_both) or len(columns & _TELLING) + ("driver" in columns) >= 3


def _words(line: Line) -> list[str]:
    return [plain(cell.replace("#", "number")) for cell in line.cells[:_WIDEST_HEADER]]


def _columns(line: Line) -> dict[str, int]:
    indexes: dict[str, int] = {}
    for index, word in enumerate(_words(line)):
        indexes.setdefault(word, index)
        indexes.setdefault(word.removeprefix("season") or word, index)
    columns = {}
    for thing, names in _NAMES.items():
        if known := [indexes[name] for name in names.split() if name in indexes]:
            columns[thing] = known[0]
    if "last name" in columns and "first name" in columns:
        columns.pop("driver", None)
    if columns.get("race name", -1) == columns.get("driver"):
        del columns["race name"]
    # "Race" is often a number, beside a "Name" that is the race's.
    if columns.get("race name", -1) == columns.get("race") and (name := indexes.get("name")):
        columns["race name"] = columns["race"] if name == columns.get("driver") else name
    return columns
