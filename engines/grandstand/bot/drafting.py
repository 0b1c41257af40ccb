"""How good a driver is to own."""

from collections.abc import Sequence
from math import tanh

from engines.grandstand.bot.odds import odds_on
from engines.grandstand.components import Driver, RaceEvent, Season

_FIELD_SPREAD = 45
"""Roughly how many points separate a front runner from the middle of the field at the flag."""
BORROWED = 0.5
"""The prospects of the car that runs in an absent driver's place."""
PROSPECTS_A_POINT = 0.45 / _FIELD_SPREAD
"""What one more on its total does for a car in the middle of the field."""


def pace(driver: Driver, events: Sequence[RaceEvent], season: Season) -> float:
    """The mean of the card, over the events that it is good for."""
    entered = [event for event in events if event.type in driver.cards]
    return sum(odds_on("card", driver, event, season).mean for event in entered) / len(events)


def prospects(driver: Driver, event: RaceEvent, season: Season, head_start: float) -> float:
    """From 0 for last to 1 for first, allowing for the grid, the crew and the risk of retiring."""
    if event.type not in driver.cards:
        return BORROWED
    card, stop = (odds_on(chart, driver, event, season) for chart in ("card", "pit"))
    rolls = event.turn_count - event.stops
    gain = head_start + card.mean * rolls + stop.mean * event.stops
    return (1 - card.retirement) ** rolls * (0.55 + 0.45 * tanh(gain / _FIELD_SPREAD))
