"""What `glovebox simulate` reports about the game's balance."""

from collections import Counter
from statistics import mean, median
from typing import NamedTuple

from engines.core import Json, Played, Seat, Statistics
from engines.scarlet_thunder import events as e
from engines.scarlet_thunder.options import Options
from engines.scarlet_thunder.state import Ending, State

_ROUNDS_A_BOARD = 2.5
"""With one guard to move the President."""


class _Measure(NamedTuple):
    players: int
    rounds: int
    empty_rounds: int
    ending: Ending | None
    winner: Seat | None
    shots: int
    rams: int


def _measure(played: Played[State, e.Event]) -> _Measure:
    state, kinds = played.state, Counter(map(type, played.events))
    shots = kinds[e.Shot] + kinds[e.Strafed]
    empty = _rounds_with_no_team(played)
    return _Measure(
        state.players, state.round, empty, state.ending, state.winner, shots, kinds[e.Rammed]
    )


def _rounds_with_no_team(played: Played[State, e.Event]) -> int:
    """Those that begin with every team's vehicle wrecked, left behind or off the end."""
    running: set[int] = set()
    empty = 0
    for event in played.events:
        match event:
            case e.LinedUp(vehicles):
                running = {each.id for each in vehicles if each.team is not None}
            case e.Damaged(number, 0):
                running.discard(number)
            case e.Left(vehicle):
                running.discard(vehicle.id)
            case e.RoadRolled(lifted):
                running -= {each.id for each in lifted}
            case e.CardsDealt():
                empty += not running
    return empty


def _summarise(games: list[_Measure]) -> Json:
    rounds = [game.rounds for game in games]
    endings = Counter(game.ending for game in games)
    escorted = Counter(game.winner for game in games if game.ending is Ending.ESCORTED)
    return {
        "median_rounds": median(rounds),
        "most_rounds": max(rounds),
        "president_lives": round(endings[Ending.ESCORTED] / len(games), 3),
        "endings": {ending.value: endings[ending] for ending in Ending},
        "wins_with_president_alive": [escorted[seat] for seat in range(games[0].players)],
        "rounds_with_no_team": round(sum(game.empty_rounds for game in games) / sum(rounds), 4),
        "shots_a_game": round(mean(game.shots for game in games), 1),
        "rams_a_game": round(mean(game.rams for game in games), 1),
    }


def hand_overs(options: Options, players: int) -> int:
    """About how many a game has. Whoever ends one round may be dealt the first card of the next."""
    rounds = _ROUNDS_A_BOARD * options.route(players) / (players - 1)
    return round(rounds * (players - 1 / players))


STATISTICS = Statistics(_measure, _summarise)
