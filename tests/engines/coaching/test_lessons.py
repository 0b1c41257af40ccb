"""Each guided game, played as its hand points, with the dice and the rival of a real table."""

import pytest

from engines.coaching.lessons import LEARNER, guidance, lesson_of
from engines.core import Choice
from engines.core.dice import bot_seed_of
from engines.core.simulator import BotGame
from engines.registry import GAMES
from tests.engines.kit import options_and_content

SECONDS_A_DECISION = {"roll": 2, "roll_off": 3, "ready": 3, "lay": 9, "draft": 12, "call": 20}
SECONDS_OTHERWISE = 6
MUST_TEACH = {
    "off-road": ["face down", "this one was dirt", "this one was asphalt", "roll again", "peek"],
    "road-builder": ["you build", "you are the driver", "tunnel", "drive off"],
    "scarlet-thunder": ["guard the president", "escort", "you are the traitor!", "jetcopter"],
    "right-turn": ["three steps", "officer’s own", "wrong call"],
    "grandstand": ["hire", "every car rolls", "pit stops", "points", "charge"],
}


def rehearse(game, lesson):
    """The ideas that are said, the game, and the seconds that it takes an unhurried learner."""

    def choose(turn):
        if turn.seat != LEARNER:
            return game.bot.choose(turn)
        advised = guidance(bots.match, turn.memory, bots.bot_seed).action
        return Choice(advised, SECONDS_A_DECISION.get(turn.ask.kind, SECONDS_OTHERWISE))

    table = options_and_content(game.id, lesson.options)
    bots = BotGame(game, *table, ["hard", lesson.rival], lesson.seed, choose)
    bots.bot_seed, ideas = bot_seed_of(bots.seed), []
    for _ in bots.steps():
        if (idea := guidance(bots.match, bots.memories[LEARNER], bots.bot_seed).idea) is None:
            break
        ideas.append(idea)
    return " ".join(ideas).lower(), bots.match, bots.now / 1000


@pytest.mark.parametrize("game_id", MUST_TEACH)
def test_it_says_every_idea_in_under_three_minutes_and_is_never_lost(game_id):
    said, match, seconds = rehearse(GAMES[game_id], lesson_of(GAMES[game_id]))
    assert [idea for idea in MUST_TEACH[game_id] if idea not in said] == []
    assert said.index(MUST_TEACH[game_id][0]) == min(map(said.index, MUST_TEACH[game_id]))
    assert seconds < 180
    assert match.result is None or match.result["winners"] == [LEARNER]
