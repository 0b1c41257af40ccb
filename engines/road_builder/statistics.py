"""How rounds go for each level of builder."""

from collections import Counter, defaultdict
from statistics import fmean
from typing import NamedTuple, get_args

from engines.core import Json, Level, Played, Statistics
from engines.road_builder.events import Ending, Event, Laid, RoundBegan, RoundEnded
from engines.road_builder.state import State


class Round(NamedTuple):
    level: Level
    """Of the builder who started it."""
    tiles: int
    points: int
    ending: Ending


def measure(played: Played[State, Event]) -> list[Round]:
    rounds: list[Round] = []
    tiles = 0
    for event in played.events:
        match event:
            case RoundBegan():
                tiles = 0
            case Laid():
                tiles += 1
            case RoundEnded(ending, points):
                level = played.levels[len(rounds) % len(played.levels)]
                rounds.append(Round(level, tiles, points, ending))
    return rounds


def summarise(games: list[list[Round]]) -> Json:
    by_level: dict[Level, list[Round]] = defaultdict(list)
    for rounds in games:
        for one in rounds:
            by_level[one.level].append(one)
    return {"builders": {level: _summary(rounds) for level, rounds in by_level.items()}}


def _summary(rounds: list[Round]) -> Json:
    endings = Counter(one.ending for one in rounds)
    return {
        "rounds": len(rounds),
        "mean_tiles": round(fmean(one.tiles for one in rounds), 2),
        "mean_points": round(fmean(one.points for one in rounds), 2),
        **{ending: round(endings[ending] / len(rounds), 4) for ending in get_args(Ending)},
    }


STATISTICS = Statistics(measure, summarise)
