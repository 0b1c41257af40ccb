"""What can happen. These are stored for good."""

from typing import Literal, TypeAlias

from engines.core import BaseEvent, Seat
from engines.right_turn.components import Card, Symbol

Ending: TypeAlias = Literal["won", "all_wrong", "time_up", "paused"]


class CircleLaid(BaseEvent, frozen=True):
    circle: tuple[Symbol, ...]


class Readied(BaseEvent, frozen=True):
    seat: Seat


class CountdownBegan(BaseEvent, frozen=True):
    pass


class CountdownStopped(BaseEvent, frozen=True):
    pass


class CardTurned(BaseEvent, frozen=True):
    card: Card


class Called(BaseEvent, frozen=True):
    seat: Seat
    symbol: Symbol | None
    """None if the player buzzed and then tapped nobody."""
    ms: int
    """With the handicap."""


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
    | Called
    | RoundEnded
    | RouteTraced
    | GameEnded
)
