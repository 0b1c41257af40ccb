"""The umpire runs the twelve phases, throws every die, and makes any move that is forced."""

from engines.core import Action, Dice
from engines.scarlet_thunder import choices, traffic
from engines.scarlet_thunder import events as e
from engines.scarlet_thunder.combat import FACES, aims, jetcopter_square, ram_strength
from engines.scarlet_thunder.components import MSV_ID, Vehicle
from engines.scarlet_thunder.driving import Going, Route, carry_on
from engines.scarlet_thunder.evolve import evolve
from engines.scarlet_thunder.road import BEST_BONUS, BOARDS_IN_PLAY, Edge
from engines.scarlet_thunder.state import Ending, Stage, State

_AFTER_FIRING = {
    Stage.SHOOT: Stage.MOVE,
    Stage.JETCOPTER_REAR: Stage.JETCOPTER_FRONT,
    Stage.JETCOPTER_FRONT: Stage.TURN_OVER,
}


class Umpire:
    """Gathers the events of one step, and keeps the state that they lead to."""

    def __init__(self, state: State, dice: Dice) -> None:
        self.state = state
        self.events: list[e.Event] = []
        self._dice = dice

    def note(self, event: e.Event) -> None:
        self.events.append(event)
        self.state = evolve(self.state, event)

    def deal(self) -> None:
        self.note(e.CardsDealt(tuple(self._dice.shuffled(range(self.state.players)))))

    def turn_card(self) -> None:
        seat = self.state.order[self.state.turned]
        dice = (self._roll(), self._roll(), self._roll())
        self.note(e.CardTurned(seat, dice, 1 + self._dice.below(BEST_BONUS)))

    def obey(self, action: Action) -> None:
        match action["type"]:
            case "mysteronise":
                self.note(e.Mysteronised(action["vehicle"]))
                self._move_traffic()
            case "pick":
                self.note(e.Picked(choices.going_of(self.state, action)))
            case "drive":
                going = choices.going_of(self.state, action)
                self._drive(going, choices.route_of(self.state, going, action))
            case _:
                if action["type"] == "shoot":
                    self._shoot(action["target"])
                self.note(e.Began(_AFTER_FIRING[self.state.stage]))

    def play_on(self) -> list[e.Event]:
        """Until the game is over, or there is a pause or a real decision."""
        while not (ended := _ending(self.state)) and self._do_what_is_forced():
            pass
        if ended:
            self.note(ended)
        return self.events

    def _do_what_is_forced(self) -> bool:
        state, before = self.state, len(self.events)
        match state.stage:
            case Stage.MOVE | Stage.SECOND_LEG:
                self._move_if_forced()
            case Stage.MYSTERONISE if len(neutrals := choices.neutrals(state.road)) <= 1:
                for vehicle in neutrals:
                    self.note(e.Mysteronised(vehicle.id))
                self.note(e.Began(Stage.MOVE))
            case Stage.JETCOPTER_REAR | Stage.JETCOPTER_FRONT if not choices.shots(state):
                self.note(e.Began(_AFTER_FIRING[state.stage]))
        return len(self.events) > before

    def _move_if_forced(self) -> None:
        state, turn = self.state, self.state.turn
        if turn.going:
            if route := choices.only_route(state, turn.going):
                self._drive(turn.going, route)
        elif not (goings := turn.goings(state.road)):
            self.note(e.Began(Stage.JETCOPTER_REAR if state.turned == 1 else Stage.TURN_OVER))
        elif len(goings) == 1:
            self.note(e.Picked(goings[0]))

    def _move_traffic(self) -> None:
        road = self.state.road
        paths = traffic.neutral_paths(road, self.state.turn.bonus)
        gone = tuple(
            number
            for number, lanes in paths.items()
            if len(lanes) == road.steps_to_edge(road.vehicles[number])
        )
        self.note(e.TrafficMoved(paths, gone))

    def _drive(self, going: Going, route: Route) -> None:
        drove = self._crash_through_wrecks(going, route)
        self.note(drove)
        vehicle = self._vehicle(going.vehicle)
        if drove.crashed:
            survives = vehicle.id == MSV_ID and not self.state.sudden_death
            armour = vehicle.armour - 1 if survives else 0
            self.note(e.Damaged(vehicle.id, armour, smoking=not armour))
        elif route.ram is not None:
            self._ram(vehicle, self._vehicle(route.ram))
        elif route.edge is Edge.EXIT:
            self.note(e.Left(vehicle))
            if vehicle.id == MSV_ID:
                self.note(e.Ended(Ending.ESCORTED, self.state.turn.seat))
        elif route.edge is Edge.NEW_BOARD and (rest := carry_on(going, route.lanes)):
            self._roll_road()
            self.note(e.Began(Stage.SECOND_LEG))
            self.note(e.Picked(rest))
        else:
            if route.edge is Edge.NEW_BOARD:
                self._roll_road()
            if aims(self.state.road, vehicle, vehicle.row, vehicle.lane):
                self.note(e.Began(Stage.SHOOT))

    def _crash_through_wrecks(self, going: Going, route: Route) -> e.Drove:
        vehicle = self._vehicle(going.vehicle)
        rolls: tuple[tuple[int, int], ...] = ()
        for step, square in enumerate(vehicle.path(route.lanes) if route.wrecks else (), 1):
            if square in self.state.road.wrecks:
                roll = self._roll()
                rolls += ((step, roll),)
                if roll <= vehicle.spec.wrecks_on:
                    return e.Drove(vehicle.id, going.die, route.lanes[:step], rolls, crashed=True)
        return e.Drove(vehicle.id, going.die, route.lanes, rolls, swipe=route.swipe)

    def _roll_road(self) -> None:
        road = self.state.road
        board = road.rear_board + BOARDS_IN_PLAY
        arrived = traffic.neutrals_for(board, self.state.sudden_death, self._dice)
        self.note(e.RoadRolled(tuple(road.on_rear_board()), arrived))

    def _ram(self, attacker: Vehicle, target: Vehicle) -> None:
        rolls = self._roll(), self._roll()
        own, other = rolls[0] + ram_strength(attacker), rolls[1] + ram_strength(target)
        self.note(e.Rammed(attacker.id, target.id, rolls, (own, other)))
        if own != other:
            self._damage(target if own > other else attacker)

    def _shoot(self, number: int) -> None:
        state, target, roll = self.state, self._vehicle(number), self._roll()
        need = dict(choices.shots(state))[number]
        if state.stage is Stage.SHOOT:
            self.note(e.Shot(state.turn.moved[-1], number, roll, need))
        else:
            self.note(e.Strafed(jetcopter_square(state.road, target), number, roll, need))
        if roll >= need:
            self._damage(target)

    def _damage(self, vehicle: Vehicle) -> None:
        self.note(e.Damaged(vehicle.id, vehicle.armour - 1))

    def _vehicle(self, number: int) -> Vehicle:
        return self.state.road.vehicles[number]

    def _roll(self) -> int:
        return self._dice.pick(FACES)


def _ending(state: State) -> e.Ended | None:
    """How the game ends without the President, if it does."""
    if state.ending or state.road.msv:
        return None
    if state.finishers:
        return e.Ended(Ending.FIRST_OFF, state.finishers[0])
    return None if state.road.team_vehicles else e.Ended(Ending.MYSTERONS)
