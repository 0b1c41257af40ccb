"""What can happen. These are stored for good."""

from typing import Literal, TypeAlias

from engines.core import BaseEvent, Seat
from engines.right_turn.components import Card, Symbol

Ending: TypeAlias = Literal["won", "all_wrong", "time_up", "paused"]


class CircleLaid(BaseEvent, frozen=True):
    circle: tuple[Symbol, ...]
    must_score_to_win: bool = False
    """Under the first rules, a game in which nobody held a card was a shared win."""


class Readied(BaseEvent, frozen=True):
    seat: Seat


class CountdownBegan(BaseEvent, frozen=True):
    pass


class CountdownStopped(BaseEvent, frozen=True):
    pass


class CardTurned(BaseEvent, frozen=True):
    card: Card


class Buzzed(BaseEvent, frozen=True):
    seat: Seat
    ms: int
    """With the handicap."""


class Called(BaseEvent, frozen=True):
    seat: Seat
    symbol: Symbol | None
    """None if the player buzzed and then tapped nobody."""
    ms: int
    """With the handicap."""


class RoundHeldOpen(BaseEvent, frozen=True):
    """Its time is up, but whoever has buzzed may still call."""


class RoundEnded(BaseEvent, frozen=True):
    ending: Ending
    winner: Seat | None = None
    penalised: tuple[Seat, ...] = ()


class RouteTraced(BaseEvent, frozen=True):
    pass


class GameEnded(BaseEvent, frozen=True):
    pass


Event: TypeAlias = (
    CircleLaid
    | Readied
    | CountdownBegan
    | CountdownStopped
    | CardTurned
    | Buzzed
    | Called
    | RoundHeldOpen
    | RoundEnded
    | RouteTraced
    | GameEnded
)
