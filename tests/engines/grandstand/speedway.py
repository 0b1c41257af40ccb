"""A small season whose charts can be read at a glance, and a table that rolls as a test says."""

from engines.core import Dice, Move, replace
from engines.grandstand import GAME
from engines.grandstand.components import Card, Charts, Driver, RaceEvent, Range, Season
from engines.grandstand.options import Options
from engines.grandstand.season.generator.columns import column_of
from tests.engines.kit import LoadedDice

# The rolls for trouble, then for the track's range, then for the trouble chart.
MECH, CRASH = 98, 99
IN_RANGE, OUT_OF_RANGE = 27, 28
OUT, CONTINUES = 0, 99
CRASHES = (CRASH, IN_RANGE, OUT)
BLOWS_UP = (MECH, IN_RANGE, OUT, 0)
NAMES = ("Red", "Blue", "Gold")


def column(bonus=0):
    """A roll of 50 is worth `bonus`, and each number above or below it a point more or less."""
    return column_of([*(roll - 50 + bonus for roll in range(98)), "MECH", "CRASH"])


def fates(out):
    return column_of(["OUT"] * out + ["CONTINUES"] * (100 - out))


def driver(name, *, crew="A", rating="A", kinds=("speedway",), number=None):
    cards = {kind: Card(rating, column(0 if kind == "speedway" else 1)) for kind in kinds}
    return Driver(name, number or name, "Sedan", crew, cards)


def event(**changes):
    usual = RaceEvent(
        name="Test 100",
        track="Test Park",
        type="speedway",
        laps=100,
        miles=150,
        stops=0,
        field=43,
        crash=Range(0, IN_RANGE),
        mech=Range(0, IN_RANGE),
    )
    return replace(usual, **changes)


def season(drivers="Ann Bob Cat", events=None, grid=(3, 2, 1, 0)):
    if isinstance(drivers, str):
        drivers = map(driver, drivers.split())
    charts = Charts(
        qualifying={"A": column_of(range(100)), "B": column_of(range(1, 101))},
        start_grid=grid,
        pit_stop={"A": column(0), "B": column(-3)},
        mech_trouble={"A": fates(10), "B": fates(60)},
        crash_trouble={"A": fates(20), "B": fates(70)},
        charge={"A": column(0), "B": column(-4)},
        coast=column(-1),
        failure=column_of(["engine"] * 50 + ["brakes"] * 50),
    )
    return Season("Test", tuple(drivers), tuple(events or [event()]), charts)


class InOrder(Dice):
    """Qualifies the drivers, and orders the draft, as they are listed."""

    def __init__(self):
        super().__init__(b"")
        self.rolls = iter(range(100))

    def below(self, bound):
        return next(self.rolls) if bound == 100 else bound - 1


class Grandstand:
    def __init__(self, content=None, *, players=1, dice=None, **options):
        options = Options(**{"drivers_each": 0, "first_event": 1, **options})
        self.state = GAME.initial(options, content or season(), players)
        self.told = []
        self._apply(GAME.setup(self.state, dice or InOrder()))

    def _apply(self, events):
        for happened in events:
            self.state = GAME.evolve(self.state, happened)
            self.told += GAME.tell(self.state, happened, NAMES[: len(self.state.owners)])
        return self

    def tick(self, dice=None):
        (timer,) = GAME.timers(self.state)
        return self._apply(GAME.expire(self.state, timer, dice or InOrder()))

    def turn(self, *first, **by_name):
        """Each car gains the points given for it, or none; a tuple gives its rolls instead."""
        rolls = list(first)
        for car in self.state.race.running:
            given = by_name.pop(self.state.name_of(car.driver), 0)
            rolls += given if isinstance(given, tuple) else [50 + given]
        dice = LoadedDice(*rolls)
        self.tick(dice)
        assert not dice.values and not by_name, "some rolls were not used"
        return self

    def turns(self, count):
        for _ in range(count):
            self.turn()
        return self

    def finish(self):
        while not self.state.race.is_run:
            self.turn()
        return self.tick()

    def asks(self, kind=None):
        """Of that kind; or all that the table waits for."""
        return [a for a in GAME.asks(self.state) if (a.kind == kind if kind else not a.optional)]

    def offered(self, kind, seat=0):
        return [hint["label"] for a in self.asks(kind) if a.seat == seat for hint in a.hints]

    def press(self, label, seat=0, dice=None):
        for ask in GAME.asks(self.state):
            for action, hint in zip(ask.actions, ask.hints, strict=True):
                if ask.seat == seat and hint["label"] == label:
                    move = Move(seat, ask, action)
                    return self._apply(GAME.decide(self.state, move, dice or InOrder()))
        raise AssertionError(f"{label!r} is not offered to seat {seat}")

    def draft(self, *names):
        for name in names:
            self.press(name, self.asks("draft")[0].seat)
        return self

    def car(self, name):
        return next(car for car in self.state.race.cars if self.state.name_of(car.driver) == name)

    def on(self, chart):
        """Who rolled on that chart last turn."""
        cars = [car for car in self.state.race.cars if car.roll and car.roll.chart == chart]
        return sorted(self.state.name_of(car.driver) for car in cars)

    def stops_of(self, name):
        """Runs the rest of the race."""
        stops = []
        while not self.state.race.is_run:
            if name in self.turn().on("pit"):
                stops.append(len(self.state.race.turns))
        return stops

    @property
    def order(self):
        return " ".join(self.totals)

    @property
    def totals(self):
        return {self.state.name_of(car.driver): car.total for car in self.state.race.cars}

    @property
    def said(self):
        return self.told[-1].text

    @property
    def result(self):
        return GAME.result(self.state)
