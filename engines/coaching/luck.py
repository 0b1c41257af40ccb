"""Luck is what a roll did to a seat's chance of winning, less what it does on average.

The average comes from playing the same step with other dice. So luck adds up to nothing in the long
run, however rough a game's estimate of the chances is.
"""

from collections.abc import Sequence
from statistics import fmean

from engines.core import IllegalAction
from engines.core.dice import Draw
from engines.core.match import Match, Play

_MOST_SAMPLES, _FEWEST_SAMPLES = 24, 2
_SAMPLES_A_GAME = 1500


def samples_for(rolls: int) -> int:
    """Fewer for each roll of a long game, where their errors even out."""
    return max(_FEWEST_SAMPLES, min(_MOST_SAMPLES, _SAMPLES_A_GAME // max(1, rolls)))


def chances_of(match: Match) -> Sequence[float]:
    assert match.game.coach is not None
    if (result := match.result) and not result.get("ended_early"):
        return [float(seat in result["winners"]) for seat in range(match.players)]
    return match.game.coach.chances(match.state)


def luck_of(before: Match, play: Play, seed: str, samples: int) -> list[float]:
    known: dict[tuple[Draw, ...], Sequence[float]] = {}

    def chances_after(outcome: Play) -> Sequence[float]:
        if (draws := tuple(outcome.draws)) not in known:
            known[draws] = chances_of(before.after(outcome)[0])
        return known[draws]

    twins = (before.copy(f"luck/{seed}/{number}".encode()) for number in range(samples))
    try:
        others = [chances_after(_again(twin, play)) for twin in twins]
    except IllegalAction:  # it was played under older rules
        return [0] * before.players
    usual = map(fmean, zip(*others, strict=True))
    return [got - mean for got, mean in zip(chances_after(play), usual, strict=True)]


def _again(match: Match, play: Play) -> Play:
    assert play.action is not None
    if play.seat is not None:
        return match.move(play.seat, play.key or "", play.action, play.ms)
    return match.expire(play.action["id"]) if play.action["type"] == "timer" else match.interrupt()
