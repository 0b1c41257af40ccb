"""What comes of a move or a timer, and who has won. The umpire plays each step out."""

from enum import StrEnum

from engines.core import Dice, Move, Result, Seat, Timer
from engines.scarlet_thunder import events as e
from engines.scarlet_thunder import traffic
from engines.scarlet_thunder.road import BOARDS_IN_PLAY
from engines.scarlet_thunder.state import Ending, Stage, State
from engines.scarlet_thunder.umpire import Umpire

_PAUSES = {Stage.DEAL: 1.4, Stage.REVEAL: 2.8, Stage.TRAFFIC: 1.4, Stage.TURN_OVER: 1.6}


class Lead(StrEnum):
    """What would decide a game that was ended now."""

    ESCORT = "escort"
    FIRST_OFF = "first_off"
    FURTHEST = "furthest"


def setup(state: State, dice: Dice) -> list[e.Event]:
    umpire = Umpire(state, dice)
    vehicles = traffic.convoy(state.players, state.sudden_death, dice)
    for board in range(1, BOARDS_IN_PLAY):
        vehicles += traffic.neutrals_for(board, state.sudden_death, dice)
    umpire.note(e.LinedUp(vehicles))
    umpire.deal()
    return umpire.events


def decide(state: State, move: Move, dice: Dice) -> list[e.Event]:
    umpire = Umpire(state, dice)
    umpire.obey(move.action)
    return umpire.play_on()


def timers(state: State) -> list[Timer]:
    if seconds := _PAUSES.get(state.stage):
        return [Timer(f"{state.events}.{state.stage}", seconds, for_show=True)]
    return []


def expire(state: State, _timer: Timer, dice: Dice) -> list[e.Event]:
    umpire = Umpire(state, dice)
    if state.stage is Stage.REVEAL:
        umpire.note(e.Began(Stage.MYSTERONISE))
    elif state.stage is Stage.TRAFFIC:
        umpire.note(e.Began(Stage.MOVE))
    elif state.turned < state.players:
        umpire.turn_card()
    else:
        umpire.deal()
    return umpire.play_on()


def result(state: State) -> Result | None:
    if state.ending is None:
        return None
    return {"winners": [] if state.winner is None else [state.winner], "ending": state.ending}


def lead(state: State) -> Lead:
    if state.road.escort_rule and state.road.escorts():
        return Lead.ESCORT
    return Lead.FIRST_OFF if state.finishers else Lead.FURTHEST


def leaders(state: State) -> list[Seat]:
    road = state.road
    match lead(state):
        case Lead.ESCORT:
            return road.escorts()
        case Lead.FIRST_OFF:
            return [state.finishers[0]]
    front = max((vehicle.row for vehicle in road.team_vehicles), default=0)
    ahead = {vehicle.team for vehicle in road.team_vehicles if vehicle.row == front}
    return [seat for seat in range(state.players) if seat in ahead]


def merits(state: State) -> list[int]:
    """Armour near the President where the escort decides, and otherwise progress."""
    seats = range(state.players)
    if state.ending is Ending.ESCORTED and state.road.escort_rule:
        return list(state.parting_guards)
    if lead(state) is Lead.ESCORT:
        return [state.road.guards()[seat] for seat in seats]
    return [_progress(state, seat) for seat in seats]


def _progress(state: State, seat: Seat) -> int:
    """Its leading row. Teams over the line are beyond the last row, in the order that they left."""
    if seat in state.finishers:
        return state.road.end + state.players - state.finishers.index(seat)
    return max((each.row for each in state.road.team_vehicles if each.team == seat), default=-1)
