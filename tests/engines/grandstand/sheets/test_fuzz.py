"""Whatever is done to a file, it is refused in words or gives a season that can be raced."""

import os
from io import BytesIO
from random import Random
from zipfile import ZipFile

import msgspec
import pytest

from engines.core import ContentError
from engines.core.simulator import BotGame
from engines.grandstand import GAME
from engines.grandstand.components import Season
from engines.grandstand.options import Options
from engines.grandstand.season.sheets import export
from engines.grandstand.season.sheets.layouts import LAYOUTS
from tests.engines.grandstand.sheets.files import CARDS, EVENTS, read, workbook
from tests.engines.grandstand.sheets.programs import PROGRAMS
from tests.support.capped import MIB, capped

pytestmark = pytest.mark.slow

FIRST, LAST = map(int, os.environ.get("GLOVEBOX_TEST_SEEDS", "1-1").split("-"))
SEEDS = range(FIRST, LAST + 1)

ODD_CELLS = [
    *("", " ", "0", "1", "2", "-1", "50", "-50", "60", "99", "100", "1e3", "nan", "9" * 5000),
    *("A", "Z", "ß", "²", "MECH", "crash", "out", "road", "led", "modern", "name", "base"),
    *('"', "'", "=1+1", "\0", "\uffff", "\u202e", "🏁", "a,b", "a\nb", "2024-01-12"),
]
SMALL = {
    "drivers": "name,grade,crew,short qualifying\nAnn,A\nBo,E\nCy,,C,C",
    "cards": CARDS + "Cy,short,0,89,3\nCy,short,90,99,CRASH",
    "events": EVENTS + "Bowl,Bowl,short,100,90,,1,3,0,50,0,50",
    "entries": "event,driver\nBowl,Ann\nBowl,Cy",
}


def mangled_cells(text, chance):
    rows = [line.split(",") for line in text.splitlines()]
    for _ in range(chance.randint(1, 2)):
        row = chance.choice(rows)
        match chance.randrange(8):
            case 0:
                rows.append(list(row))
            case 1:
                row[:] = [""]
            case _:
                row[chance.randrange(len(row))] = chance.choice(ODD_CELLS)
    return "\n".join(map(",".join, rows))


def mangled_bytes(data, chance):
    at = chance.randrange(len(data))
    insert = chance.choice([b"", chance.randbytes(2), b"9999999", b"-", b"<", b"\xed\xa0\x80"])
    return data[:at] + insert + data[at + chance.choice([0, 1, 4, 40]) :]


def mangled_part(data, chance):
    file = BytesIO()
    with ZipFile(BytesIO(data)) as source, ZipFile(file, "w") as copy:
        victim = chance.choice(source.namelist())
        for name in source.namelist():
            part = source.read(name)
            copy.writestr(name, mangled_bytes(part, chance) if name == victim else part)
    return file.getvalue()


def accepted(file, **choices):
    try:
        season = read(file, **choices)
    except ContentError as problem:
        assert 0 < len(str(problem).encode()) < 600
        return False
    assert msgspec.json.decode(msgspec.json.encode(season), type=Season) == season
    race_through(season)
    return True


def race_through(season, first_event=1, **options):
    chosen = Options(drivers_each=1, first_event=first_event, **options)
    assert BotGame(GAME, chosen, season, ["normal"], "fuzz").run().match.result


@pytest.mark.parametrize("seed", SEEDS)
def test_mangled_files_are_raced_or_refused_within_a_cap(seed):
    for fuzz in (mangled_sheets, mangled_workbooks):
        assert capped(fuzz, seed, memory=100 * MIB, cpu_seconds=60) == {True, False}


def mangled_sheets(seed):
    chance = Random(seed)
    season = read(workbook(**SMALL))
    sheets = [export(season, name).decode("utf-8-sig") for name in LAYOUTS]
    sheets += [SMALL["events"], "name,grade,number\nAnn,A,1\nBo,B,2"] * 3
    outcomes = [accepted(mangled_cells(chance.choice(sheets), chance)) for _ in range(400)]
    outcomes += [accepted(mangled_bytes(chance.choice(sheets).encode(), chance)) for _ in range(99)]
    return set(outcomes)


def mangled_workbooks(seed):
    chance = Random(seed)
    sound = workbook(**SMALL)
    tables = {name: [line.split(",") for line in text.splitlines()] for name, text in SMALL.items()}
    others = [program(tables) for program in PROGRAMS]
    outcomes = []
    for _ in range(60):
        name = chance.choice(list(SMALL))
        text = mangled_cells(SMALL[name], chance).replace("\0", "")
        outcomes.append(accepted(workbook(**SMALL | {name: text})))
        outcomes.append(accepted(mangled_part(sound, chance)))
        outcomes.append(accepted(mangled_part(chance.choice(others), chance)))
        outcomes.append(accepted(mangled_bytes(sound, chance)))
    return set(outcomes)


@pytest.mark.parametrize("result", ["50", "-50", "0", "MECH", "CRASH"])
@pytest.mark.parametrize("pit_strategy", [False, True])
def test_seasons_at_the_limits_can_be_raced(result, pit_strategy):
    shapes = [(1, 0), (2, 0), (5, 1), (60, 0), (60, 56)]
    races = [f"R,T,road,1,1,{turns},{stops},60,0,99,0,99\n" for turns, stops in shapes]
    season = read(
        workbook(
            drivers="name,crew,road qualifying\nAnn,Z,Z\nBo,Z,Z",
            cards=f"{CARDS}Ann,road,0,99,{result}\nBo,road,0,99,{result}",
            events=EVENTS + "".join(races),
            qualifying="rating,from,to,qualifying points\nZ,0,99,0",
            start_grid="place,starting points\n1,200\n2,160",
            pit_stop=f"crew,from,to,pit result\nZ,0,99,{result}",
            trouble="trouble,crew,from,to,fate\nMECH,Z,0,99,OUT\nCRASH,Z,0,99,OUT",
            charge=f"crew,from,to,charge result\nZ,0,99,{result}",
            coast=f"from,to,coast result\n0,99,{result}",
            points="place,points\n1,0",
        )
    )
    race_through(season, races=0, pit_strategy=pit_strategy)
