"""The voice from the booth: a race's sentences."""

from collections.abc import Iterator

from engines.core import Told, counted, listed
from engines.grandstand.state import Car, Race, State

_NAMED_AT_MOST = 3
_BIG_MOVE = 5
"""Places gained in one turn that are worth a mention."""


def ordinal(place: int) -> str:
    teens = place % 100 in (11, 12, 13)
    return f"{place}{'th' if teens else {1: 'st', 2: 'nd', 3: 'rd'}.get(place % 10, 'th')}"


def turn_commentary(state: State, race: Race) -> list[Told]:
    """The turn in one line, then a line for each car that it put out."""
    turn, turns = len(race.turns), race.event.turn_count
    heading = "Last turn" if turn == turns else f"Turn {turn} of {turns}"
    line = " ".join([f"{heading}:", _at_the_front(state, race), *_in_the_pack(state, race)])
    retired = [_retirement(state, car) for car in race.cars if car.out and car.out.turn == turn]
    return [Told("turn_run", line), *retired]


def _at_the_front(state: State, race: Race) -> str:
    leader = race.cars[0]
    name = state.name_of(leader.driver)
    if leader.out:
        return (
            f"no car is left running, and {name} went furthest."
            if not race.running
            else (f"{name} is out, but still ahead.")
        )
    if leader.was != 1:
        passed = next(car for car in race.cars if car.was == 1)
        if passed.out:
            return f"{name} inherits the lead."
        return f"{name} passes {state.name_of(passed.driver)} for the lead!"
    if len(running := race.running) == 1:
        return f"{name} has the track alone."
    gap = leader.total - running[1].total
    if gap == 0:
        return f"{name} leads by a bumper from {state.name_of(running[1].driver)}."
    coasts = leader.roll and leader.roll.chart == "coast"
    return f"{name} {'coasts, and leads' if coasts else 'leads'} by {counted(gap, 'point')}."


def _in_the_pack(state: State, race: Race) -> Iterator[str]:
    for chart, one, several in (("pit", "pits", "pit"), ("charge", "charges", "charge")):
        cars = [car for car in race.cars if car.roll and car.roll.chart == chart]
        if len(cars) > _NAMED_AT_MOST:
            yield f"{len(cars)} cars {several}."
        elif cars:
            names = listed([state.name_of(car.driver) for car in cars])
            yield f"{names} {one if len(cars) == 1 else several}."
    chasers = [(car.was - place, place, car) for place, car in enumerate(race.cars[1:], start=2)]
    movers = [mover for mover in chasers if mover[0] >= _BIG_MOVE and not mover[2].out]
    if movers:
        gain, place, car = max(movers, key=lambda mover: (mover[2].owner is not None, mover[0]))
        yield f"{state.name_of(car.driver)} gains {gain} places, to {ordinal(place)}."


def _retirement(state: State, car: Car) -> Told:
    assert car.out
    name, data = state.name_of(car.driver), {"driver": car.driver}
    if car.out.cause is None:
        return Told("crashed", f"{name} crashes out of {ordinal(car.was)} place!", data)
    return Told("broke_down", f"{name} drops out of {ordinal(car.was)}: {car.out.cause}.", data)
