"""A table at which the test chooses the road and the rolls."""

from engines.core import replace
from engines.core.dice import Dice
from engines.core.types import Move
from engines.off_road import GAME
from engines.off_road.components import DIE
from engines.off_road.options import Options
from tests.engines.kit import LoadedDice

NAMES = ["Red", "Blue", "Yellow", "Green"]


class Table:
    def __init__(self, players=2, seed=b"", **options):
        self.dice = Dice(seed)
        self.race = GAME.initial(Options(**options), None, players)
        self.told = []
        self.apply(GAME.setup(self.race, self.dice))

    def apply(self, events):
        for event in events:
            self.race = GAME.evolve(self.race, event)
            self.told += GAME.tell(self.race, event, NAMES)
        return self

    def act(self, kind, by=None, dice=None, **fields):
        action = {"type": kind, **fields}
        ask = next(ask for ask in self.asks if action in ask.actions and by in (None, ask.seat))
        return self.apply(GAME.decide(self.race, Move(ask.seat, ask, action), dice or self.dice))

    def roll(self, *rolls):
        for roll in rolls:
            self.act("roll", dice=LoadedDice(DIE.index(roll)))
        return self

    def guess(self, *surfaces):
        for surface in surfaces:
            self.act("guess", surface=surface)
        return self

    def all_ready(self):
        for seat in range(len(self.race.cars)):
            self.act("ready", by=seat)
        return self

    @property
    def asks(self):
        return GAME.asks(self.race)

    @property
    def asked(self):
        """Such as "Blue: roll"."""
        (ask,) = self.asks
        return f"{NAMES[ask.seat]}: {ask.kind}"

    @property
    def view(self):
        return GAME.public(self.race)

    @property
    def cars(self):
        return list(self.view.cars)

    @property
    def winners(self):
        return (GAME.result(self.race) or {}).get("winners")


def race_on(road, cars=(0, 0), sections=24, **options):
    """Red is to roll. The road starts as written, and is dirt from there on."""
    table = Table(len(cars), sections=sections, **options).all_ready().roll("car")
    faces = (*road.split(), *["dirt"] * sections)[:sections]
    table.race = replace(table.race, faces=faces, cars=tuple(cars))
    return table
