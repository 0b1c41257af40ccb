from typing import Literal, TypeAlias

from engines.core import BaseEvent, Seat
from engines.road_builder.components import Kind, Point, Tile
from engines.road_builder.driving import Route

Ending: TypeAlias = Literal["escaped", "trapped", "all_laid", "stuck"]


class RoundBegan(BaseEvent, frozen=True):
    piles: tuple[tuple[Kind, ...], ...]
    """A secret: each builder's tiles, from the top."""
    counts_unfinished: bool = False
    """Whether its tiles score if the game is ended in the middle. Under rules 1 they did not."""


class Laid(BaseEvent, frozen=True):
    seat: Seat
    tile: Tile


class Redrew(BaseEvent, frozen=True):
    seat: Seat


class Passed(BaseEvent, frozen=True):
    seat: Seat
    partner: Seat


class Rolled(BaseEvent, frozen=True):
    seat: Seat
    roll: int


class Drove(BaseEvent, frozen=True):
    seat: Seat
    route: Route


class Tunnelled(BaseEvent, frozen=True):
    seat: Seat
    to: Point


class Ordered(BaseEvent, frozen=True):
    """A driver leaves the wheel to the table for the rest of the round, or takes it back."""

    seat: Seat
    on: bool


class RoundEnded(BaseEvent, frozen=True):
    ending: Ending
    points: int


Event: TypeAlias = (
    RoundBegan | Laid | Redrew | Passed | Rolled | Drove | Tunnelled | Ordered | RoundEnded
)
