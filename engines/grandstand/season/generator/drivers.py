"""Invented drivers and their cards."""

from bisect import bisect
from collections.abc import Iterator, Sequence
from math import exp
from random import Random

from engines.grandstand.components import TRACK_TYPES, Card, Driver, Rating, TrackType
from engines.grandstand.season.generator.columns import outcomes
from engines.grandstand.season.generator.eras import MODERN, Era

GRADES: tuple[Rating, ...] = ("A", "B", "C", "D", "E")

FACES = (2, 5, 8, 12, -2, -5, -8, -12, 0)
_PART_TIMES: tuple[tuple[TrackType, ...], ...] = (
    ("superspeedway", "speedway"),
    ("short", "road"),
    ("speedway", "short"),
    ("superspeedway", "road"),
)
_FIRST_NAMES = """
    Abel Ada Amos Arlo Bea Boone Cal Cleo Clovis Dara Deke Dot Earline Emmett Etta Fay Floyd Gus
    Hattie Hollis Ike Imani Ines Jasper Jolene Jun Kit Lacey Lemuel Lonnie Lupe Mabel Marisol Merle
    Nash Nell Odell Opal Otis Pearl Quincy Rafe Reba Roscoe Ruthie Silas Tad Tess Vern Wade Willa
    Zeke
"""
_SURNAMES = """
    Ashgrove Bellweather Birchall Brackett Buckthorn Calloway Cobbold Crabapple Dunmore Eastlake
    Fairbrook Farthing Fenwick Galloway Gantry Greaves Hackberry Halloran Hartsock Hollowell Ibarra
    Ironwood Jessup Kettering Kimbrough Larkspur Ledbetter Loomis Mabry Maddox Merriman Nakagawa
    Northcutt Oakhurst Okafor Pettibone Pickering Quarles Quintero Rainwater Redfern Rooker Saddler
    Stallard Tackett Thistle Tolliver Underhill Vandiver Varga Wexley Whitlock Winslow Yarrow Zamora
"""


def make_driver(
    name: str,
    grade: Rating,
    era: Era = MODERN,
    *,
    number: str | None = None,
    make: str | None = None,
) -> Driver:
    """A regular of that grade, one of GRADES. The same name always gets the same card."""
    chance = Random(f"{era.seed}/{name}")
    rank = (GRADES.index(grade) + 0.4) / len(GRADES) * era.regulars
    cards = {kind: _card(era, kind, rank, chance, grade) for kind in TRACK_TYPES}
    spare_number, spare_make = str(chance.randrange(100, 200)), chance.choice(era.makes)
    return Driver(name, number or spare_number, make or spare_make, grade, cards)


def entry_list(era: Era) -> tuple[Driver, ...]:
    return tuple(sorted(_drivers(era), key=lambda driver: (int(driver.number), driver.name)))


def _drivers(era: Era) -> Iterator[Driver]:
    chance = Random(f"{era.seed}/drivers")
    count = era.regulars + era.part_timers
    firsts, lasts = (chance.sample(names.split(), count) for names in (_FIRST_NAMES, _SURNAMES))
    cars = [(str(n), chance.choice(era.makes)) for n in chance.sample(range(1, 100), count)]
    cars[-1] = cars[-3]  # Two part-timers share a car, as in rule 2.3.3.
    for rank, (number, make) in enumerate(cars):
        kinds: Sequence[TrackType] = TRACK_TYPES
        if rank >= era.regulars:
            kinds = sorted(_PART_TIMES[rank % len(_PART_TIMES)], key=TRACK_TYPES.index)
        crew = _grade(era, chance.gauss(rank, 4))
        cards = {kind: _card(era, kind, rank, chance) for kind in kinds}
        yield Driver(f"{firsts[rank]} {lasts[rank]}", number, make, crew, cards)


def _card(
    era: Era, kind: TrackType, rank: float, chance: Random, qualifying: Rating | None = None
) -> Card:
    going = era.goings[kind]
    here = max(0.0, chance.gauss(rank, 1 + rank / 10))
    slope = era.spread * (0.5 - min(1.0, here / (era.regulars + era.part_timers)))
    mean = going.skill * (slope + era.stardom * exp(-((here / 4.5) ** 2)))
    form = here * chance.lognormvariate(0, going.qualifying_noise)
    return Card(
        qualifying or GRADES[bisect(era.qualifying_cuts, form)],
        outcomes(FACES, mean, going.luck, era.mech_rolls, era.crash_rolls),
    )


def _grade(era: Era, rank: float) -> Rating:
    return GRADES[max(0, min(len(GRADES) - 1, int(rank / era.starters * len(GRADES))))]
