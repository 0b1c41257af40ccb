"""Road Builder over days."""

from engines.core import Action, Ask, Json
from engines.core.slow import SlowPlay
from engines.road_builder.bot import where_it_may_end
from engines.road_builder.options import BUILDS, Options, mode_for
from engines.road_builder.outlook import Outlook
from engines.road_builder.road import Road
from engines.road_builder.state import State

_HAND_OVERS_A_ROUND = {"duel": {2: 13}, "teams": {4: 11}, "one-against-all": {3: 17, 4: 23}}
"""Between `normal` and `hard` play, with no standing order given."""


def unasked(state: State, ask: Ask) -> Action | None:
    """Only the road and the cars are looked at, never the stack."""
    if len(ask.actions) == 1:
        return ask.actions[0]
    if ask.kind == "lay" or not state.is_driven_for(ask.seat):
        return None
    outlook = Outlook(Road(state.tiles), state.grass_may_touch)

    def distance(offer: tuple[Action, Json]) -> float:
        spaces = where_it_may_end(outlook.road.exits, *offer)
        return min(map(outlook.at_a_glance, spaces), default=-1)

    return min(zip(ask.actions, ask.hints, strict=True), key=distance)[0]


def turns(options: Options, players: int) -> int:
    mode = mode_for(options, players)
    rounds = (options.rounds or BUILDS[mode]) * (2 if mode == "teams" else players)
    return rounds * _HAND_OVERS_A_ROUND[mode][players]


SLOW = SlowPlay(options={"rounds": 1, "standing_orders": True}, unasked=unasked, turns=turns)
