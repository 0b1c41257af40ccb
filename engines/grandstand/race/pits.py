"""Rule 4.1: when cars stop. Also the figures of the `pit_strategy` house rule."""

from engines.grandstand.components import RaceEvent
from engines.grandstand.state import Car, Race

CAUTION_GAIN = 5
WORN_TYRE_COST = 2


def may_pit(race: Race, car: Car) -> bool:
    return car.out is None and car.stops_owed > 0 and race.next_turn in race.event.pit_turns


def must_pit(race: Race, car: Car) -> bool:
    return may_pit(race, car) and car.stops_owed >= race.event.pit_turns.stop - race.next_turn


def planned_stops(event: RaceEvent) -> list[int]:
    """Spread evenly from the first legal turn to the last."""
    legal, stops = event.pit_turns, event.stops
    if stops == 1:
        return [legal[len(legal) // 2]]
    return [legal[-(-stop * (len(legal) - 1) // (stops - 1))] for stop in range(stops)]


def stops_to_keep(race: Race) -> int:
    """Crew chiefs bring in every car that owes more than this, so an early stop saves the next."""
    return sum(turn > race.next_turn for turn in planned_stops(race.event))


def chief_pits(race: Race, car: Car, to_keep: int) -> bool:
    return car.stops_owed > to_keep and may_pit(race, car)


def tyre_life(event: RaceEvent) -> int:
    return event.turn_count // (event.stops + 1)
