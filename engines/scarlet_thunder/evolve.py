"""What each event does to the state."""

from typing import assert_never

from engines.core import replace
from engines.scarlet_thunder import events as e
from engines.scarlet_thunder.components import MSV_ID, Vehicle
from engines.scarlet_thunder.state import Stage, State, Turn


def evolve(state: State, event: e.Event) -> State:
    return replace(_changed(state, event), events=state.events + 1)


def _changed(state: State, event: e.Event) -> State:
    road = state.road
    match event:
        case e.Picked(going):
            return replace(state, turn=replace(state.turn, going=going))
        case e.Drove():
            vehicle = road.vehicles[event.vehicle].after(event.lanes)
            if event.swipe is not None:
                vehicle = replace(vehicle, tail=event.swipe)
            if vehicle.id == MSV_ID:
                guards = road.guards()
                parting = tuple(guards[seat] for seat in range(state.players))
                state = replace(state, parting_guards=parting)
            turn = _spend(state.turn, vehicle, event.die)
            return replace(state, road=road.placing(vehicle), turn=turn, stage=Stage.MOVE)
        case e.Began(stage):
            return replace(state, stage=stage)
        case e.CardTurned(seat, dice, bonus):
            state = replace(state, turn=Turn(seat, dice, bonus, dice), turned=state.turned + 1)
            if state.turned == 1:
                return replace(state, road=replace(road, mysteron=seat), stage=Stage.REVEAL)
            return replace(state, jetcopter=None, stage=Stage.MOVE)
        case e.CardsDealt(order):
            road, number = replace(road, mysteron=None), state.round + 1
            return replace(state, road=road, round=number, order=order, turned=0, stage=Stage.DEAL)
        case e.Mysteronised(number):
            vehicle = replace(road.vehicles[number], mysteronised=True)
            return replace(state, road=road.placing(vehicle))
        case e.TrafficMoved(paths, gone):
            moved = (road.vehicles[number].after(lanes) for number, lanes in paths.items())
            return replace(state, road=road.placing(*moved).without(*gone), stage=Stage.TRAFFIC)
        case e.Strafed(square):
            return replace(state, jetcopter=square)
        case e.Shot() | e.Rammed():
            return state
        case e.Damaged(number, armour, smoking):
            vehicle = replace(road.vehicles[number], armour=armour, smoking=smoking)
            return replace(state, road=road.placing(vehicle))
        case e.Left(vehicle):
            if vehicle.team is not None and vehicle.team not in state.finishers:
                state = replace(state, finishers=(*state.finishers, vehicle.team))
            return replace(state, road=road.without(vehicle.id))
        case e.RoadRolled(lifted, arrived):
            road = road.without(*(vehicle.id for vehicle in lifted)).placing(*arrived)
            return replace(state, road=replace(road, rear_board=road.rear_board + 1))
        case e.LinedUp(vehicles):
            return replace(state, road=road.placing(*vehicles))
        case e.Ended(ending, winner):
            return replace(state, ending=ending, winner=winner, stage=Stage.OVER)
        case _:
            assert_never(event)


def _spend(turn: Turn, vehicle: Vehicle, die: int) -> Turn:
    if vehicle.id in turn.moved:  # A second leg.
        return replace(turn, going=None)
    unused, shared_die = list(turn.unused), turn.shared_die
    if die and not (vehicle.mysteronised and shared_die):
        unused.remove(die)
    return replace(
        turn,
        unused=tuple(unused),
        shared_die=die if vehicle.mysteronised else shared_die,
        moved=(*turn.moved, vehicle.id),
        going=None,
    )
