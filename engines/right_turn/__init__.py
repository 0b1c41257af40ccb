"""Right Turn, Left Turn: everyone works out the same route at once, and the fastest takes it."""

from engines.core import About, Bot, Game, OlderRules, Statistics
from engines.right_turn import asks, bot, narration, rules, state, statistics, view
from engines.right_turn.coach import COACH
from engines.right_turn.events import Event
from engines.right_turn.evolve import evolve
from engines.right_turn.options import Options
from engines.right_turn.words import say

GAME: Game[state.State, Event, Options] = Game(
    id="right-turn",
    about=About(
        name=say("name"),
        tagline=say("tagline"),
        min_players=2,
        max_players=8,
        minutes=10,
        min_age=6,
    ),
    rules=2,
    older_rules={1: OlderRules(new_fields=["must_score_to_win"])},
    options=Options,
    events=Event,
    initial=state.initial,
    setup=rules.setup,
    decide=rules.decide,
    evolve=evolve,
    asks=asks.asks,
    timers=asks.timers,
    expire=rules.expire,
    interrupt=rules.interrupt,
    public=view.public,
    revealed=view.public,
    tell=narration.tell,
    result=rules.result,
    leaders=rules.leaders,
    merits=rules.merits,
    bot=Bot(bot.choose, evaluate=bot.evaluate),
    coach=COACH,
    slow=None,
    statistics=Statistics(statistics.measure, statistics.summarise),
)
