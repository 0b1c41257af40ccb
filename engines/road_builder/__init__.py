"""Road Builder: one player lays road, and the others try to drive off it."""

from engines.core import About, Game, OlderRules
from engines.road_builder import rules, state, view
from engines.road_builder.asks import asks
from engines.road_builder.bot import BOT
from engines.road_builder.coach import COACH
from engines.road_builder.events import Event
from engines.road_builder.evolve import evolve
from engines.road_builder.narration import tell
from engines.road_builder.options import Options, say, seat_labels
from engines.road_builder.slow import SLOW
from engines.road_builder.statistics import STATISTICS

GAME: Game[state.State, Event, Options] = Game(
    id="road-builder",
    about=About(
        name=say("name"),
        tagline=say("tagline"),
        min_players=2,
        max_players=4,
        minutes=15,
        min_age=7,
        rotates_on_rematch=True,
    ),
    rules=2,
    older_rules={1: OlderRules(new_fields=["counts_unfinished"])},
    options=Options,
    events=Event,
    initial=state.initial,
    setup=rules.deal,
    decide=rules.decide,
    evolve=evolve,
    asks=asks,
    timers=rules.timers,
    expire=rules.expire,
    public=view.public,
    revealed=view.revealed,
    tell=tell,
    result=rules.result,
    leaders=rules.leaders,
    merits=rules.merits,
    bot=BOT,
    coach=COACH,
    slow=SLOW,
    seat_labels=seat_labels,
    statistics=STATISTICS,
)
