"""A stretch of motorway drawn as text. The race runs up the page, and lanes 3 and 4 are oncoming.

S0 P0   seat 0's SPV and patrol car         M   the MSV       x   a wreck
c l     a car, a light lorry                !c  Mysteronised  a/b two on one square
b h     a coach, a heavy lorry              =   its rear
*  +    a destination; one that needs the road bonus
"""

from engines.core import Move, replace
from engines.scarlet_thunder import GAME
from engines.scarlet_thunder.components import MSV_ID, Kind, Vehicle, full_armour
from engines.scarlet_thunder.road import Road
from engines.scarlet_thunder.state import Stage, State, Turn
from tests.engines.kit import LoadedDice

KINDS = dict(zip("clbhPSM", Kind, strict=True))
LETTERS = {kind: letter for letter, kind in KINDS.items()}
NAMES = ["Ann", "Bo", "Cy", "Di"]
# Three lanes drawn, then a car on row 1 of each: lanes 1, 2 and 3.
QUIET_BOARD = (3, 2, 1, 0, 0, 0, 0, 0, 0)


def grid(picture):
    return [line.split() for line in picture.strip().splitlines()]


def token(vehicle):
    if not vehicle.armour:
        return "x"
    team = "" if vehicle.team is None else vehicle.team
    return f"{'!' * vehicle.mysteronised}{LETTERS[vehicle.kind]}{team}"


def parse(picture, first_row, sudden_death):
    cells = {
        (row, lane): cell.split("/")
        for row, line in enumerate(reversed(grid(picture)), first_row)
        for lane, cell in enumerate(line)
    }
    found = [(*at, word) for at, words in cells.items() for word in words if word not in ".="]
    for number, (row, lane, word) in enumerate(found, 1):
        letter, *team = word.lstrip("!")
        kind = KINDS.get(letter, Kind.CAR)
        heading = -1 if letter in "clbh" and lane in (3, 4) else 1
        behind = [
            to for to in (lane, lane - 1, lane + 1) if "=" in cells.get((row - heading, to), ())
        ]
        yield Vehicle(
            id=MSV_ID if letter == "M" else number,
            kind=kind,
            row=row,
            lane=lane,
            armour=0 if letter == "x" else full_armour(kind, sudden_death),
            heading=heading,
            tail=behind[0] if letter in "bh" else None,
            team=int(team[0]) if team else None,
            mysteronised=word[0] == "!",
        )


class Scene:
    """Seat 0 is to move, as Spectrum unless it is the `mysteron`. The bottom line is row `at`.

    An MSV that is not drawn is parked on row 12's verge, and has already moved.
    """

    def __init__(
        self, picture, *, at=0, dice=(1, 2, 3), bonus=1, mysteron=1, stage=Stage.MOVE, boards=8,
        escort=True, sudden_death=False, finishers=(), armour=(),
    ):  # fmt: skip
        self.rows = range(at, at + len(grid(picture)))
        vehicles = {each.id: each for each in parse(picture, at, sudden_death)}
        moved = () if MSV_ID in vehicles else (MSV_ID,)
        vehicles.setdefault(MSV_ID, Vehicle(MSV_ID, Kind.MSV, 12, 0, 3))
        order = (0, 1, 2) if mysteron == 0 else (mysteron, 0, 3 - mysteron)
        self.state = State(
            players=3,
            sudden_death=sudden_death,
            road=Road(vehicles, boards, 0, mysteron, escort),
            round=1,
            order=order,
            turned=order.index(0) + 1,
            stage=stage,
            turn=Turn(0, dice, bonus, dice, moved=moved),
            finishers=finishers,
        )
        self.said = []
        for word, left in dict(armour).items():
            road = self.state.road.placing(replace(self[word], armour=left))
            self.state = replace(self.state, road=road)

    def __getitem__(self, word):
        (found,) = (each for each in self.state.road.vehicles.values() if token(each) == word)
        return found

    @property
    def view(self):
        return GAME.public(self.state)

    @property
    def result(self):
        return GAME.result(self.state)

    @property
    def ask(self):
        return next(iter(GAME.asks(self.state)), None)

    def offers(self, kind, **fields):
        return [
            (ask, action, hint)
            for ask in GAME.asks(self.state)
            for action, hint in zip(ask.actions, ask.hints, strict=True)
            if action["type"] == kind and fields.items() <= action.items()
        ]

    def act(self, kind, rolls=(), draws=(), **fields):
        ((ask, action, _),) = self.offers(kind, **fields)
        return self._step(GAME.decide, Move(ask.seat, ask, action), rolls, draws)

    def wait(self, rolls=(), draws=()):
        (timer,) = GAME.timers(self.state)
        return self._step(GAME.expire, timer, rolls, draws)

    def pick(self, word, die=0):
        return self.act("pick", vehicle=self[word].id, die=die)

    def _destination(self, steps, lane, swipe):
        vehicle = self.state.road.vehicles[self.state.turn.going.vehicle]
        place = {"vehicle": vehicle.id, "row": vehicle.row + vehicle.heading * steps, "lane": lane}
        die = self.state.turn.going.die
        (offer,) = (o for o in self.offers("drive", die=die, **place) if o[1].get("swipe") == swipe)
        return offer

    def hint(self, steps, lane, swipe=None):
        return self._destination(steps, lane, swipe)[2]

    def drive(self, steps, lane, *, swipe=None, rolls=(), draws=()):
        ask, action, _ = self._destination(steps, lane, swipe)
        return self._step(GAME.decide, Move(ask.seat, ask, action), rolls, draws)

    def shoot(self, word, roll):
        return self.act("shoot", [roll], target=self[word].id)

    def _step(self, rule, cause, rolls, draws):
        dice = LoadedDice(*(roll - 1 for roll in rolls), *draws)
        events = rule(self.state, cause, dice)
        assert not dice.values, "a die was not thrown"
        for event in events:
            self.state = GAME.evolve(self.state, event)
            self.said += [told.text for told in GAME.tell(self.state, event, NAMES)]
        return self

    @property
    def movers(self):
        """Each vehicle that may move next, with the dice that it may take."""
        found = {}
        for going in self.state.turn.goings(self.state.road):
            found.setdefault(token(self.state.road.vehicles[going.vehicle]), []).append(going.die)
        return found

    @property
    def targets(self):
        """What may be shot at, with the roll that it needs."""
        vehicles = self.state.road.vehicles
        return {token(vehicles[a["target"]]): hint["need"] for _, a, hint in self.offers("shoot")}

    @property
    def picture(self):
        cells = {}
        for vehicle in self.state.road.vehicles.values():
            words = token(vehicle), "=" if vehicle.armour else "x"
            for square, word in zip(vehicle.squares, words, strict=False):
                cells.setdefault(square, []).append(word)
        if self.state.turn.going:
            for action, hint in zip(self.ask.actions, self.ask.hints, strict=True):
                if "swipe" not in action:
                    mark = "+" if hint.get("bonus") else "*"
                    cells.setdefault((action["row"], action["lane"]), []).append(mark)
        return [
            ["/".join(sorted(cells.get((row, lane), "."), key=sort_key)) for lane in range(6)]
            for row in reversed(self.rows)
        ]


def sort_key(word):
    return word in "*+", word
