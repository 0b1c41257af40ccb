"""Reasons for hints, who is ahead, and the guided game."""

from engines.core import Action, Ask, Catalogue, Coach, Json, Lesson, Turn, replace
from engines.scarlet_thunder.bot.chances import Chances
from engines.scarlet_thunder.components import MSV_ID
from engines.scarlet_thunder.road import ESCORT_ROWS, Edge, Road
from engines.scarlet_thunder.state import Stage, State
from engines.scarlet_thunder.view import View, public

say = Catalogue("scarlet-thunder/coach")

_ROUNDS_TAUGHT = 2


def explain(turn: Turn[View, None], action: Action) -> str:
    road = turn.view.road
    match action["type"]:
        case "mysteronise":
            return say("take-over")
        case "hold_fire":
            return say("hold-fire")
        case "shoot":
            return _why_attack(road, action["target"])
        case "pick":
            return say("move-president") if action["vehicle"] == MSV_ID else say("share-dice")
    return _why_drive(road, action, turn.ask.hints[turn.ask.actions.index(action)])


def _why_attack(road: Road, target: int) -> str:
    if target == MSV_ID:
        return say("hit-president")
    return say("hit-traitor") if road.vehicles[target].team is None else say("hit-rival")


def _why_drive(road: Road, action: Action, hint: Json) -> str:
    vehicle, msv = road.vehicles[action["vehicle"]], road.msv
    if vehicle.id == MSV_ID:
        return say("bring-home") if hint.get("edge") == Edge.EXIT else say("move-president")
    if "ram" in hint:
        return say("ram", wins=hint["ram"]["win"][0], throws=hint["ram"]["win"][1])
    if vehicle.team is None:
        return say("take-aim") if "shots" in hint else say("nothing-in-reach")
    if hint.get("edge") == Edge.EXIT:
        return say("first-off", president=msv is not None)
    if "shots" in hint:
        return say("take-aim")
    if msv and abs(action["row"] - msv.row) <= ESCORT_ROWS:
        return say("guard", rows=ESCORT_ROWS)
    return say("catch-up") if msv and action["row"] < msv.row else say("race", president=bool(msv))


def chances(state: State) -> list[float]:
    view = public(_with_the_dice_spent(state))
    # Each seat's estimate is its own, and one may see a win that the others do not.
    own = [Chances(view, seat).now for seat in range(state.players)]
    if 1 in own:
        return [float(chance == 1) for chance in own]
    return [chance / max(1, sum(own)) for chance in own]


def _with_the_dice_spent(state: State) -> State:
    """A throw counts when it falls: the leading vehicle is taken on by the best die."""
    turn, road = state.turn, state.road
    waiting = [v for v in road.team_vehicles if v.team == turn.seat and v.id not in turn.moved]
    if not (waiting and turn.unused) or state.stage in (Stage.DEAL, Stage.TURN_OVER):
        return state
    leader = max(waiting, key=lambda vehicle: vehicle.row)
    row = min(leader.row + max(turn.unused) + turn.bonus, road.end - bool(road.msv))
    return replace(state, road=road.placing(replace(leader, row=row)))


def teach(view: View, ask: Ask | None, action: Action | None) -> str | None:
    if view.round > _ROUNDS_TAUGHT:
        return None
    is_traitor = view.road.mysteron == 0
    if ask is None or action is None:
        if view.turn is None:
            return say("lesson-deal")
        return say("lesson-watch", traitor=is_traitor)
    if ask.kind in ("mysteronise", "shoot", "jetcopter"):
        return say(f"lesson-{ask.kind}", traitor=is_traitor)
    vehicle = view.road.vehicles[action["vehicle"]]
    if vehicle.id == MSV_ID:
        return say("lesson-president")
    if vehicle.mysteronised:
        return say("lesson-taken-over")
    if action["type"] == "pick":
        return say("lesson-pick")
    return say("lesson-drive", traitor=is_traitor, rows=ESCORT_ROWS)


COACH = Coach(explain=explain, slight=0.01, chances=chances, lesson=Lesson(seed="14", teach=teach))
