"""How well each driver finishes and qualifies on each type of track."""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from math import erf, fsum
from typing import TypeAlias

from engines.grandstand.components import TRACK_TYPES, Rating, TrackType
from engines.grandstand.season.fit.history import RealRace, Start, depth, mean, shrunk
from engines.grandstand.season.generator import GRADES

Form: TypeAlias = dict[str, dict[TrackType, float]]
"""How far down the field to expect each driver, from 0 to 1."""
Ratings: TypeAlias = dict[str, dict[TrackType, Rating]]

# How many starts on a type of track count as much as the driver's overall form. A finish is
# mostly luck, so it takes more of them than of places on the grid.
_FINISHES_TO_TRUST, _GRIDS_TO_TRUST = 10, 4
_STARTS_TO_TRUST = 2
"""The same for the overall form of someone who seldom races, against that of all such drivers."""
_CHAMPIONS_EDGE = 0.05
"""As a share of the field: two places among 41 cars."""
_QUALIFYING_LUCK = 9.8
"""The standard deviation of the gap between two drivers' qualifying totals."""
_STEPS = (0.5, 1, 1.5, 2, 2.5, 3, 4, 5, 6)


def finishing_form(races: Sequence[RealRace], champion: str) -> Form:
    """In a close year, a champion with just their real average is one of six who might win.

    People expect the favourite, so the champion is moved a little way clear of the rest.
    """
    form = _form(races, lambda start: start.place, _FINISHES_TO_TRUST)
    own: dict[str, list[float]] = defaultdict(list)
    for race in races:
        for start in race.starts:
            own[start.driver].append(form[start.driver][race.event.type])
    champions = own.pop(champion)
    rival = min((mean(each) for each in own.values() if len(each) >= len(races) / 2), default=1)
    edge = max(0, min(_CHAMPIONS_EDGE, mean(champions) - rival + _CHAMPIONS_EDGE))
    return form | {champion: {kind: max(0, each - edge) for kind, each in form[champion].items()}}


def qualifying_ratings(races: Sequence[RealRace]) -> Ratings:
    """The letters divide the range of the drivers' form evenly."""
    form = _form(races, _grid, _GRIDS_TO_TRUST)
    every = [each for own in form.values() for each in own.values()]
    best, width = min(every), (max(every) - min(every)) / len(GRADES) + 1e-6
    return {
        driver: {kind: GRADES[int((each - best) / width)] for kind, each in own.items()}
        for driver, own in form.items()
    }


def qualifying_step(races: Sequence[RealRace], ratings: Ratings) -> float:
    """The points between one letter and the next that best give the real grids."""

    def error(step: float) -> float:
        misses = []
        for race in races:
            letters = [ratings[start.driver][race.event.type] for start in race.starts]
            places = expected_grid(Counter(letters), step)
            misses += [
                (places[letter] - _grid(start)) ** 2
                for letter, start in zip(letters, race.starts, strict=True)
            ]
        return round(fsum(misses))

    return min(_STEPS, key=error)


def expected_grid(entered: Mapping[Rating, int], step: float) -> dict[Rating, float]:
    """The mean place on the grid of each letter, given how many of each there are."""

    def ahead(rival: Rating, own: Rating) -> float:
        gap = 2 * step * (GRADES.index(own) - GRADES.index(rival))
        return chance_below(gap / _QUALIFYING_LUCK)

    return {
        own: 0.5 + fsum(count * ahead(rival, own) for rival, count in entered.items())
        for own in entered
    }


def chance_below(deviations: float) -> float:
    return (1 + erf(deviations * 0.5**0.5)) / 2


def _grid(start: Start) -> float:
    return start.grid or start.place


def _form(races: Sequence[RealRace], place: Callable[[Start], float], trust: float) -> Form:
    depths: dict[str, list[tuple[TrackType, float]]] = defaultdict(list)
    for race in races:
        for start in race.starts:
            depths[start.driver].append((race.event.type, depth(place(start), race)))
    regular = len(races) / 2
    seldom = [each for own in depths.values() if len(own) < regular for _, each in own]
    usual = shrunk(seldom, 0.6, _STARTS_TO_TRUST)

    form: Form = {}
    for driver, own in depths.items():
        doubt = _STARTS_TO_TRUST * max(0, 1 - len(own) / regular)
        overall = shrunk((each for _, each in own), usual, doubt)
        by_type = {
            kind: shrunk((each for where, each in own if where == kind), overall, trust)
            for kind in TRACK_TYPES
        }
        # Over the races that were entered, the types must still add up to the overall form.
        drift = mean(by_type[kind] for kind, _ in own) - overall
        form[driver] = {kind: max(0, each - drift) for kind, each in by_type.items()}
    return form
