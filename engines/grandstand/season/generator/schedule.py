"""Invented tracks, and a year of races on them."""

from random import Random
from statistics import mean
from typing import NamedTuple

from engines.core import replace
from engines.grandstand.components import ROLLS, RaceEvent, Range, TrackType
from engines.grandstand.season.generator.eras import Era


class _Date(NamedTuple):
    title: str
    track: str
    type: TrackType
    laps: int
    miles: int


_CALENDAR = (
    _Date("Sunshine", "Pelican Beach", "superspeedway", 200, 500),
    _Date("Sandhills", "Longleaf", "speedway", 240, 360),
    _Date("Silver Dollar", "Mirage Flats", "speedway", 200, 300),
    _Date("Peach Blossom", "Red Clay", "speedway", 260, 400),
    _Date("Thunder Bowl", "Possum Hollow", "short", 500, 266),
    _Date("Bluebonnet", "Big Mesquite", "speedway", 240, 360),
    _Date("Dogwood", "Millrace", "short", 500, 263),
    _Date("Iron Mountain", "Kettle Ridge", "superspeedway", 188, 500),
    _Date("Orange Grove", "Santa Lucia", "speedway", 250, 500),
    _Date("Lantern", "Tobacco Row", "short", 400, 300),
    _Date("Vineyard", "Coyote Canyon", "road", 110, 220),
    _Date("Decoration Day", "Queen's Ferry", "speedway", 300, 450),
    _Date("Laurel", "Three Corners", "speedway", 200, 500),
    _Date("Great Lakes", "Cherry Harbor", "speedway", 200, 400),
    _Date("Midsummer", "Fiddler's Fairground", "short", 420, 250),
    _Date("Skyrocket", "Pelican Beach", "superspeedway", 160, 400),
    _Date("Prairie", "Tall Corn", "speedway", 200, 300),
    _Date("Blueberry", "Three Corners", "speedway", 200, 500),
    _Date("Crossroads", "Old Foundry", "speedway", 160, 400),
    _Date("Waterfall", "Hemlock Gorge", "road", 90, 220),
    _Date("Lighthouse", "Cherry Harbor", "speedway", 200, 400),
    _Date("Firefly", "Possum Hollow", "short", 500, 266),
    _Date("Magnolia", "Longleaf", "speedway", 240, 360),
    _Date("Last Call", "Tobacco Row", "short", 400, 300),
    _Date("Maple Leaf", "Granite Notch", "speedway", 250, 265),
    _Date("Harvest", "Kettle Ridge", "superspeedway", 188, 500),
    _Date("Jack-o'-Lantern", "Queen's Ferry", "speedway", 240, 360),
    _Date("Cider Press", "Millrace", "short", 500, 263),
    _Date("Pecan", "Red Clay", "speedway", 260, 400),
    _Date("Gold Rush", "Santa Lucia", "speedway", 250, 500),
    _Date("Sunflower", "Tall Corn", "speedway", 200, 300),
    _Date("First Frost", "Granite Notch", "speedway", 250, 265),
    _Date("Longhorn", "Big Mesquite", "speedway", 240, 360),
    _Date("Desert Star", "Mirage Flats", "speedway", 200, 300),
    _Date("Tumbleweed", "Saguaro Mile", "speedway", 250, 250),
    _Date("Sundown", "Mangrove Point", "speedway", 200, 300),
)


def schedule_for(era: Era) -> tuple[RaceEvent, ...]:
    return tuple(_event(era, date) for date in _CALENDAR[: era.events])


def _event(era: Era, date: _Date) -> RaceEvent:
    event = RaceEvent(
        name=f"{date.title} {date.laps if date.type == 'short' else date.miles}",
        track=date.track,
        type=date.type,
        laps=date.laps,
        miles=float(date.miles),
        stops=0,
        field=era.starters,
        crash=Range(0, 0),
        mech=Range(0, 0),
    )
    turns, going = event.turn_count, era.goings[date.type]
    stops = turns // 4
    temper = Random(f"{era.seed}/{date.track}")

    def trouble_range(risk: float, rolls_on_card: int) -> Range:
        if_always = (turns - stops) * rolls_on_card / ROLLS * mean(era.out_chances) / ROLLS
        share = risk * temper.uniform(0.9, 1.1) / if_always
        return Range(0, max(1, min(ROLLS, round(share * ROLLS))) - 1)

    return replace(
        event,
        turns=turns,
        stops=stops,
        crash=trouble_range(going.crash_risk, era.crash_rolls),
        mech=trouble_range(going.mech_risk, era.mech_rolls),
    )
