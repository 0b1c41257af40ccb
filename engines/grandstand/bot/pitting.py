"""The best time to stop under the `pit_strategy` house rule."""

from functools import cache

from engines.grandstand.bot.odds import odds_on
from engines.grandstand.components import Season
from engines.grandstand.race.pits import CAUTION_GAIN, WORN_TYRE_COST, tyre_life
from engines.grandstand.state import Car
from engines.grandstand.view import RaceView

_HORIZON = 60
"""Turns looked ahead. Longer than any real race, and it bounds the search in a made-up one."""


def gain_from_stopping(car: Car, race: RaceView, season: Season) -> float:
    """To its total: worn tyres against the chance of a cheap stop later, up to the flag."""
    event = season.events[race.event]
    legal, life = event.pit_turns, tyre_life(event)
    last = min(race.turns, race.turn + _HORIZON)
    no_crash = 1.0
    for rival in race.cars:
        if not rival.out:
            no_crash *= 1 - odds_on("card", season.drivers[rival.driver], event, season).crash

    def stop(turn: int, owed: int) -> float:
        return outlook(turn + 1, owed - 1, 0)

    def stay(turn: int, owed: int, age: int) -> float:
        return outlook(turn + 1, owed, min(life, age + 1)) - WORN_TYRE_COST * (age >= life)

    @cache
    def outlook(turn: int, owed: int, age: int) -> float:
        if turn > last:
            return 0.0
        if not owed or turn not in legal:
            return stay(turn, owed, age)
        stopping = stop(turn, owed)
        staying = stay(turn, owed, age) if owed < legal.stop - turn else float("-inf")
        under_caution = max(stopping + CAUTION_GAIN, staying)
        return no_crash * max(stopping, staying) + (1 - no_crash) * under_caution

    turn, owed = race.turn + 1, car.stops_owed
    return stop(turn, owed) + CAUTION_GAIN * race.caution - stay(turn, owed, car.tyre_age)
