"""Scarlet Thunder: escort the President up the motorway, with a new traitor every round."""

from engines.core import About, Game
from engines.core.slow import SlowPlay
from engines.scarlet_thunder import rules, view
from engines.scarlet_thunder.asks import asks
from engines.scarlet_thunder.bot import BOT
from engines.scarlet_thunder.coach import COACH
from engines.scarlet_thunder.events import Event
from engines.scarlet_thunder.evolve import evolve
from engines.scarlet_thunder.narration import tell
from engines.scarlet_thunder.options import Options
from engines.scarlet_thunder.state import State, initial
from engines.scarlet_thunder.statistics import STATISTICS, hand_overs
from engines.scarlet_thunder.wording import say

GAME: Game[State, Event, Options] = Game(
    id="scarlet-thunder",
    about=About(
        name=say("name"),
        tagline=say("tagline"),
        min_players=2,
        max_players=4,
        minutes=25,
        min_age=10,
    ),
    rules=1,
    options=Options,
    events=Event,
    initial=initial,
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
    # The umpire makes the forced moves at every table, and a turn is all one player's.
    slow=SlowPlay(turns=hand_overs),
    statistics=STATISTICS,
)
