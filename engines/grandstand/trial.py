"""A whole season run with no owners, to see how it races before anyone plays it."""

from engines.core import Dice, Json
from engines.grandstand import rules
from engines.grandstand.components import Season
from engines.grandstand.evolve import evolve
from engines.grandstand.options import Options
from engines.grandstand.season.calendar import initial
from engines.grandstand.season.comparison import regulars, years_of


def trial(season: Season, number: int) -> Json:
    """The same number gives the same season."""
    dice = Dice(b"trial %d" % number)
    state = initial(Options(races=0, drivers_each=0), season, 1)
    for event in rules.setup(state, dice):
        state = evolve(state, event)
    while state.phase != "over":
        state = evolve(state, rules.next_event(state, dice))
    return {
        "drivers": {name: year._asdict() for name, year in years_of(state).items()},
        "regulars": [record.driver for record in regulars(season)],
    }
