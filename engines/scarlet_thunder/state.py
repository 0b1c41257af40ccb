from enum import StrEnum

from engines.core import Frozen, Seat
from engines.scarlet_thunder.components import MSV_ID, Square
from engines.scarlet_thunder.driving import Going, set_off
from engines.scarlet_thunder.options import Options
from engines.scarlet_thunder.road import Road


class Stage(StrEnum):
    DEAL = "deal"
    REVEAL = "reveal"
    MYSTERONISE = "mysteronise"
    TRAFFIC = "traffic"
    MOVE = "move"
    SECOND_LEG = "second_leg"
    SHOOT = "shoot"
    JETCOPTER_REAR = "jetcopter_rear"
    JETCOPTER_FRONT = "jetcopter_front"
    TURN_OVER = "turn_over"
    OVER = "over"


class Ending(StrEnum):
    ESCORTED = "escorted"
    FIRST_OFF = "first_off"
    MYSTERONS = "mysterons"


class Turn(Frozen, frozen=True):
    """One player's throw, and how much of it is used."""

    seat: Seat
    dice: tuple[int, ...] = ()
    bonus: int = 0
    unused: tuple[int, ...] = ()
    shared_die: int | None = None
    """The one die that moves every Mysteronised vehicle, once the first has taken it."""
    moved: tuple[int, ...] = ()
    going: Going | None = None

    def goings(self, road: Road) -> list[Going]:
        """Each vehicle that has still to move, with each die that it could take."""
        is_mysteron = self.seat == road.mysteron
        free_dice = sorted(set(self.unused), reverse=True)
        goings = []
        for vehicle in road.running:
            if vehicle.id in self.moved:
                continue
            if vehicle.team == self.seat:
                dice = free_dice
            elif vehicle.mysteronised and is_mysteron:
                dice = [self.shared_die] if self.shared_die else free_dice
            elif vehicle.id == MSV_ID and not is_mysteron:
                dice = [0]
            else:
                continue
            goings += [set_off(vehicle, die, self.bonus) for die in dice]
        return goings


class State(Frozen, frozen=True):
    players: int
    sudden_death: bool
    road: Road
    round: int = 0
    order: tuple[Seat, ...] = ()
    """Who holds black card 1, 2, 3 and 4. Secret beyond those turned."""
    turned: int = 0
    stage: Stage = Stage.DEAL
    turn: Turn = Turn(0)
    jetcopter: Square | None = None
    finishers: tuple[Seat, ...] = ()
    """The teams that have driven a vehicle off the far end, first first."""
    parting_guards: tuple[int, ...] = ()
    """Each seat's armour near the President as he last set off, which chose the escort."""
    ending: Ending | None = None
    winner: Seat | None = None
    events: int = 0
    """How many there have been, which names each ask and timer."""


def initial(options: Options, _content: None, players: int) -> State:
    road = Road({}, options.route(players), escort_rule=options.escort)
    return State(players, options.sudden_death, road)
