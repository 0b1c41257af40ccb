"""Grandstand: stock-car races run on percentile dice and charts."""

from engines.core import About, ContentKind, Game, Reports, Statistics
from engines.grandstand import championship, flow, measures, reports, setup, sheets, view
from engines.grandstand.asks import asks
from engines.grandstand.bot import BOT
from engines.grandstand.events import Event
from engines.grandstand.evolve import evolve
from engines.grandstand.generator import SHIPPED
from engines.grandstand.options import Options
from engines.grandstand.season import Season
from engines.grandstand.state import Table
from engines.grandstand.tell import tell

GAME: Game[Table, Event, Options] = Game(
    id="grandstand",
    about=About(
        name="Grandstand",
        tagline="Draft your drivers, then watch the dice run a whole stock-car race.",
        min_players=1,
        max_players=8,
        minutes=5,
        min_age=10,
    ),
    rules=1,
    options=Options,
    events=Event,
    initial=setup.initial,
    setup=setup.setup,
    decide=flow.decide,
    evolve=evolve,
    asks=asks,
    timers=flow.timers,
    expire=flow.expire,
    public=view.public,
    private=view.private,
    revealed=view.revealed,
    tell=tell,
    result=championship.result,
    leaders=championship.leaders,
    bot=BOT,
    option_words=setup.option_words,
    content=ContentKind("season", Season, SHIPPED, sheets.parse, sheets.export),
    reports=Reports(reports.titles, reports.build),
    statistics=Statistics(measures.measure, measures.summarise),
)
