"""Road Builder on a table drawn as text. A tile is three characters by three.

.  grass        #  road          O  tunnel         S  the START space
a b c  cars     A B C  cars in a tunnel
*  a marked space or cell        @  a marked tunnel     $  START, marked
"""

from textwrap import dedent

from engines.core import replace
from engines.core.match import Match
from engines.road_builder import GAME
from engines.road_builder.components import ARMS, DIE, TUNNELS, WAYS, Tile, cell_of, step
from engines.road_builder.driving import Car
from engines.road_builder.events import RoundBegan
from engines.road_builder.options import Options
from tests.engines.kit import LoadedDice

NAMES = ["Ann", "Bob", "Cy", "Di"]
START_ALONE = """
    ...
    #O#
    .S.
"""


class Table(Match):
    """Ann builds first. `piles` are the builders' tiles, face-up ones first."""

    def __init__(
        self, picture=START_ALONE, *, piles=None, players=2, seat=None, cars="free", **options
    ):
        super().__init__(GAME, Options(**options), None, players, b"")
        piles = piles or ["straight " * 10] * (2 if self.state.mode == "teams" else 1)
        dealt = RoundBegan(tuple(tuple(p.split()) for p in piles), counts_unfinished=True)
        state = GAME.evolve(self.state, dealt)
        drawn = _read(picture)
        self.marked = {point for point, sign in drawn.items() if sign in "*@$"}
        self.marked_cells = set(map(cell_of, self.marked))
        parked = {sign.lower(): point for point, sign in drawn.items()}
        self.state = replace(
            state,
            tiles=_tiles(drawn),
            cars=tuple(
                Car(car.seats, cars, parked[letter]) if letter in parked else car
                for letter, car in zip("abc", state.cars, strict=False)
            ),
        )
        if seat is not None:
            self.state = replace(self.state, phase="roll", seat=seat)
        self.log = []
        self._loaded = None

    @property
    def turn_of(self):
        (ask,) = self.asks
        return f"{NAMES[ask.seat]} {ask.kind}"

    @property
    def destinations(self):
        return {action["to"] for action in self.asks[0].actions}

    @property
    def placements(self):
        return [Tile(one["tile"], one["at"], one["turn"]) for one in self.asks[0].actions]

    @property
    def sites(self):
        return {tile.at for tile in self.placements}

    @property
    def view(self):
        return GAME.public(self.state)

    def lay(self, kind, at, turn=0):
        return self.act({"type": "lay", "tile": kind, "at": at, "turn": turn})

    def roll(self, face):
        self._loaded = LoadedDice(DIE.index(face))
        return self.act({"type": "roll"})

    def drive(self, to=None):
        """Without `to` there must be just one way to go."""
        (to,) = [to] if to else self.destinations
        return self.act({"type": "drive", "to": to})

    def act(self, action):
        (ask,) = self.asks
        self.log += [told.text for told in self.apply(self.move(ask.seat, ask.id, action), NAMES)]
        return self

    def _dice(self):
        loaded, self._loaded = self._loaded, None
        return loaded or super()._dice()


def _read(picture):
    signs = {
        (x, y): sign
        for y, line in enumerate(dedent(picture).splitlines())
        for x, sign in enumerate(line)
        if sign != " "
    }
    left, top = next(point for point, sign in signs.items() if sign in "S$")
    return {(x - left, y - top + 1): sign for (x, y), sign in signs.items()}


def _tiles(drawn):
    tiles = [Tile("start", (0, 0), 0)]
    for cell in dict.fromkeys(cell_of(point) for point, sign in drawn.items() if sign == "."):
        centre = 3 * cell[0], 3 * cell[1]
        arms = {way for way in WAYS if drawn[step(centre, way)] != "."}
        tunnel = drawn[centre] in "O@ABC"
        if cell != (0, 0):
            (kind,) = (
                kind
                for kind, turnings in ARMS.items()
                if arms in turnings and (kind in TUNNELS) == tunnel
            )
            tiles.append(Tile(kind, cell, ARMS[kind].index(arms)))
    return tuple(tiles)
