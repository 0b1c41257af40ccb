"""A game in progress, and who has which role in it."""

from typing import Literal, TypeAlias

from engines.core import Frozen, Seat
from engines.road_builder.components import START_TILE, Kind, Tile
from engines.road_builder.driving import Car
from engines.road_builder.events import Ending
from engines.road_builder.options import BUILDS, Mode, Options, mode_for

Phase: TypeAlias = Literal["lay", "roll", "drive", "tunnel", "scored"]


class State(Frozen, frozen=True):
    mode: Mode
    players: int
    rounds: int
    grass_may_touch: bool
    standing_orders: bool = False

    pad: tuple[int, ...] = ()
    """The points of each finished round. The sides take turns to build."""
    round: int = 0
    """Counts from 1."""
    tiles: tuple[Tile, ...] = (START_TILE,)
    piles: tuple[tuple[Kind, ...], ...] = ()
    """One for each builder: the face-up tiles, then the stack from the top."""
    cars: tuple[Car, ...] = ()
    phase: Phase = "scored"
    seat: Seat = 0
    roll: int | None = None
    ending: Ending | None = None
    counts_unfinished: bool = False
    orders: tuple[Seat, ...] = ()
    """Whose standing order was given or taken back this round, once for each time."""

    @property
    def laid(self) -> int:
        return len(self.tiles) - 1

    @property
    def hand_size(self) -> int:
        return 2 if self.mode == "teams" else 3

    @property
    def sides(self) -> list[tuple[Seat, ...]]:
        return [(0, 2), (1, 3)] if self.mode == "teams" else [(s,) for s in range(self.players)]

    @property
    def order(self) -> list[Seat]:
        """Round the table from whoever starts this round."""
        return [(self.round - 1 + place) % self.players for place in range(self.players)]

    @property
    def builders(self) -> list[Seat]:
        return self.order[::2] if self.mode == "teams" else self.order[:1]

    @property
    def drivers(self) -> list[Seat]:
        return self.order[1::2] if self.mode == "teams" else self.order[1:]

    @property
    def totals(self) -> list[int]:
        count = len(self.sides)
        return [sum(self.pad[side::count]) for side in range(count)]

    @property
    def standings(self) -> list[int]:
        """The totals if the game were ended now, with the tiles of the round in play."""
        standings = self.totals
        if self.counts_unfinished and self.phase != "scored":
            standings[(self.round - 1) % len(standings)] += self.laid
        return standings

    def pile(self, builder: Seat) -> tuple[Kind, ...]:
        return self.piles[self.builders.index(builder)]

    def hand(self, builder: Seat) -> tuple[Kind, ...]:
        return self.pile(builder)[: self.hand_size]

    def is_driven_for(self, driver: Seat) -> bool:
        return self.orders.count(driver) % 2 == 1

    def car(self, driver: Seat) -> Car:
        return next(car for car in self.cars if driver in car.seats)


def initial(options: Options, content: None, players: int) -> State:
    mode = mode_for(options, players)
    sides = 2 if mode == "teams" else players
    rounds = (options.rounds or BUILDS[mode]) * sides
    return State(mode, players, rounds, options.grass_may_touch, options.standing_orders)
