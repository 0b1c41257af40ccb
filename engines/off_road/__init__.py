"""Off Road Fun: a memory race over dirt and asphalt."""

from engines.core import About, Game, OlderRules
from engines.off_road import asks, rules, state, view
from engines.off_road.bot import BOT
from engines.off_road.coach import COACH
from engines.off_road.events import Event
from engines.off_road.evolve import evolve
from engines.off_road.narration import tell
from engines.off_road.options import Options
from engines.off_road.slow import SLOW
from engines.off_road.statistics import STATISTICS
from engines.off_road.words import say

_LAYING = ("section_laid", "section_taken_back", "course_ready")

GAME: Game[state.State, Event, Options] = Game(
    id="off-road",
    about=About(
        name=say("name"),
        tagline=say("tagline"),
        min_players=2,
        max_players=4,
        minutes=10,
        min_age=6,
    ),
    rules=2,
    older_rules={
        1: OlderRules(changed_moves=dict.fromkeys(("lay", "take_back", "finish_course"), _LAYING))
    },
    options=Options,
    events=Event,
    initial=state.initial,
    setup=rules.setup,
    decide=rules.decide,
    evolve=evolve,
    asks=asks.asks,
    timers=asks.timers,
    expire=rules.expire,
    public=view.public,
    private=view.private,
    revealed=view.revealed,
    tell=tell,
    result=rules.result,
    leaders=rules.leaders,
    merits=rules.merits,
    bot=BOT,
    coach=COACH,
    slow=SLOW,
    statistics=STATISTICS,
)
