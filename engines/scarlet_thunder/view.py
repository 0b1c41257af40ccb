"""What may be seen. The only secrets are the black cards that are still face down."""

from engines.core import Frozen, Json, Seat
from engines.scarlet_thunder.components import Square
from engines.scarlet_thunder.road import ESCORT_ROWS, Road
from engines.scarlet_thunder.rules import Lead, lead
from engines.scarlet_thunder.state import Ending, Stage, State, Turn

_MYSTERON_PHASES = {
    Stage.REVEAL: 2,
    Stage.MYSTERONISE: 3,
    Stage.TRAFFIC: 4,
    Stage.MOVE: 5,
    Stage.SECOND_LEG: 5,
    Stage.SHOOT: 6,
}


class View(Frozen, frozen=True):
    round: int
    phase: int
    stage: Stage
    cards: list[int | None]
    """For each seat, the number on its black card once it is turned. 1 is the Mysteron."""
    turn: Turn | None
    road: Road
    hostile: list[int]
    jetcopter: Square | None
    guards: list[int]
    """For each seat, its armour within `escort_rows` of the President."""
    escorts: list[Seat]
    escort_rows: int
    held_back: bool
    safe_from: int
    finishers: tuple[Seat, ...]
    ending: Ending | None
    barred: list[Seat]
    """The seats that the escort rule would stop from driving the President off the end."""
    parting_guards: tuple[int, ...]
    lead: Lead


def public(state: State) -> View:
    return _view(state, state.order[: state.turned])


def revealed(state: State) -> View:
    return _view(state, state.order)


def private(state: State, seat: Seat) -> Json | None:
    return {"card": state.order.index(seat) + 1} if state.order else None


def _view(state: State, face_up: tuple[Seat, ...]) -> View:
    road, seats = state.road, range(state.players)
    guards = road.guards()
    escorts = road.escorts() if road.escort_rule else []
    return View(
        round=state.round,
        phase=_phase(state),
        stage=state.stage,
        cards=[face_up.index(seat) + 1 if seat in face_up else None for seat in seats],
        turn=state.turn if state.turned else None,
        road=road,
        hostile=[vehicle.id for vehicle in road.running if road.hostile(vehicle)],
        jetcopter=state.jetcopter,
        guards=[guards[seat] for seat in seats],
        escorts=escorts,
        escort_rows=ESCORT_ROWS,
        held_back=road.front < road.end and road.held_back,
        safe_from=road.safe_from(),
        finishers=state.finishers,
        ending=state.ending,
        barred=[seat for seat in seats if escorts and seat not in escorts],
        parting_guards=state.parting_guards,
        lead=lead(state),
    )


def _phase(state: State) -> int:
    """Its number on the reference sheet. Phase 8, the second card's turning, takes no time."""
    if state.stage is Stage.OVER or (
        state.stage is Stage.TURN_OVER and state.turned == state.players
    ):
        return 12
    if state.turned == 1:
        return _MYSTERON_PHASES.get(state.stage, 7)
    return 7 + state.turned if state.turned else 1
