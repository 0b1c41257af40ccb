"""What `simulate` says of each bot: how often it won, and what the reviews of its games found."""

from collections.abc import Sequence
from math import sqrt
from statistics import fmean, stdev

from engines.coaching.review import SeatReview
from engines.core import Json

_Z = 1.96
"""Margins hold 19 times in 20."""


def win_rate(bot: str, wins: int, games: int) -> Json:
    """The margin reaches the far end of Wilson's interval, which is not 0 for a clean sweep."""
    rate, spread = wins / games, _Z**2 / games
    centre = (rate + spread / 2) / (1 + spread)
    half = _Z * sqrt(rate * (1 - rate) / games + spread / (4 * games)) / (1 + spread)
    return {"bot": bot, "rate": round(rate, 4), "margin": round(half + abs(centre - rate), 4)}


def reviewed(bot: str, games: Sequence[tuple[SeatReview, bool]]) -> Json:
    """`games` has the bot's part of each review, and whether it won."""
    loss = sum(seat.loss for seat, _ in games)
    return {
        "bot": bot,
        "loss_a_game": round(loss / len(games), 4),
        "loss_a_decision": round(loss / max(1, sum(seat.decisions for seat, _ in games)), 4),
        "luck": _mean([seat.luck for seat, _ in games]),
        "luck_when_winning": _mean([seat.luck for seat, won in games if won]),
        "luck_when_losing": _mean([seat.luck for seat, won in games if not won]),
    }


def _mean(values: Sequence[float]) -> Json | None:
    if len(values) < 2:
        return None
    margin = _Z * stdev(values) / sqrt(len(values))
    return {"mean": round(fmean(values), 4), "margin": round(margin, 4)}
