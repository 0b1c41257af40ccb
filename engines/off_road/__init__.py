"""Off Road Fun: a memory race over dirt and asphalt."""

from engines.core import About, Game
from engines.off_road import preparation, state, view
from engines.off_road.asks import asks
from engines.off_road.bot import BOT
from engines.off_road.events import Event
from engines.off_road.narration import tell
from engines.off_road.options import Options
from engines.off_road.rules import decide
from engines.off_road.statistics import STATISTICS

GAME: Game[state.Race, Event, Options] = Game(
    id="off-road",
    about=About(
        name="Off Road Fun",
        tagline="Dirt or asphalt? Remember the road and race to the flag.",
        min_players=2,
        max_players=4,
        minutes=10,
        min_age=6,
    ),
    rules=2,
    options=Options,
    events=Event,
    initial=state.initial,
    setup=preparation.setup,
    decide=decide,
    evolve=state.evolve,
    asks=asks,
    timers=preparation.timers,
    expire=preparation.expire,
    public=view.public,
    private=view.private,
    revealed=view.revealed,
    tell=tell,
    result=state.result,
    leaders=state.leaders,
    bot=BOT,
    statistics=STATISTICS,
)
