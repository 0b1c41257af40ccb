"""The commentary on each turn of a race."""

from collections.abc import Iterator

from engines.core import Told, sentences
from engines.grandstand.state import Car, Race, State
from engines.grandstand.words import ordinal, say, what_broke

_NAMED_AT_MOST = 3
_BIG_MOVE = 5
"""Places gained in one turn that are worth a mention."""


def turn_commentary(state: State, race: Race) -> list[Told]:
    """The turn in one line, then a line for each car that it put out."""
    turn, turns = len(race.turns), race.event.turn_count
    line = say(
        "last-turn" if turn == turns else "turn", turn=turn, turns=turns, news=_news(state, race)
    )
    retired = [_retirement(state, car) for car in race.cars if car.out and car.out.turn == turn]
    return [Told("turn_run", line), *retired]


def headline(state: State, race: Race) -> str:
    """The turn's line without its number."""
    return say("headline", news=_news(state, race))


def _news(state: State, race: Race) -> str:
    return sentences(_at_the_front(state, race), *_in_the_pack(state, race))


def _at_the_front(state: State, race: Race) -> str:
    leader = race.cars[0]
    name = state.name_of(leader.driver)
    if leader.out:
        return say("out-but-ahead" if race.running else "none-running", driver=name)
    if leader.was != 1:
        passed = next(car for car in race.cars if car.was == 1)
        if passed.out:
            return say("inherits-lead", driver=name)
        return say("passes", driver=name, other=state.name_of(passed.driver))
    if len(running := race.running) == 1:
        return say("alone", driver=name)
    gap = leader.total - running[1].total
    if gap == 0:
        return say("leads-narrowly", driver=name, other=state.name_of(running[1].driver))
    coasts = leader.roll and leader.roll.chart == "coast"
    return say("coasts" if coasts else "leads", driver=name, points=gap)


def _in_the_pack(state: State, race: Race) -> Iterator[str]:
    for chart in ("pit", "charge"):
        cars = [car for car in race.cars if car.roll and car.roll.chart == chart]
        if len(cars) > _NAMED_AT_MOST:
            yield say(f"many-{chart}", count=len(cars))
        elif cars:
            names = [state.name_of(car.driver) for car in cars]
            yield say(f"some-{chart}", drivers=names, count=len(cars))
    chasers = [(car.was - place, place, car) for place, car in enumerate(race.cars[1:], start=2)]
    movers = [mover for mover in chasers if mover[0] >= _BIG_MOVE and not mover[2].out]
    if movers:
        gain, place, car = max(movers, key=lambda mover: (mover[2].owner is not None, mover[0]))
        yield say("gains", driver=state.name_of(car.driver), gain=gain, place=ordinal(place))


def _retirement(state: State, car: Car) -> Told:
    assert car.out
    name, data = state.name_of(car.driver), {"driver": car.driver}
    if car.out.cause is None:
        return Told("crashed", say("crashes", driver=name, place=ordinal(car.was)), data)
    text = say("drops-out", driver=name, place=ordinal(car.was), cause=what_broke(car.out.cause))
    return Told("broke_down", text, data)
