"""Grandstand: stock-car races run on percentile dice and charts."""

from operator import attrgetter

from engines.core import About, ContentKind, Game, Reports, Statistics
from engines.core.game import League
from engines.core.slow import SlowPlay
from engines.grandstand import league, reports, rules, statistics, view
from engines.grandstand.asks import asks
from engines.grandstand.bot import BOT
from engines.grandstand.coach import COACH
from engines.grandstand.components import Season
from engines.grandstand.events import Event
from engines.grandstand.evolve import evolve
from engines.grandstand.narration import tell
from engines.grandstand.options import Options
from engines.grandstand.season import calendar, sheets
from engines.grandstand.season.generator import SHIPPED
from engines.grandstand.state import State
from engines.grandstand.trial import trial
from engines.grandstand.words import say

GAME: Game[State, Event, Options] = Game(
    id="grandstand",
    about=About(
        name=say("name"),
        tagline=say("tagline"),
        min_players=1,
        max_players=8,
        minutes=5,
        min_age=10,
    ),
    rules=1,
    options=Options,
    events=Event,
    initial=calendar.initial,
    setup=rules.setup,
    decide=rules.decide,
    evolve=evolve,
    asks=asks,
    timers=rules.timers,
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
    option_words=calendar.option_words,
    content=ContentKind(
        "season", Season, SHIPPED, sheets.parse, sheets.export, attrgetter("name"), trial
    ),
    reports=Reports(reports.titles, reports.build),
    league=League(league.correct, league.admit),
    slow=SlowPlay(unasked=league.unasked, turns=league.turns),
    statistics=Statistics(statistics.measure, statistics.summarise),
)
