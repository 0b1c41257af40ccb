"""Hints are `hard`'s own moves, know no secret, and have a reason in the catalogue."""

import pickle
from dataclasses import replace
from random import Random

import pytest

from engines.coaching.advice import LEVEL, adviser_of, gives_hints
from engines.conformance.cases import positions
from engines.core import Bot, Choice
from engines.core.fluent import MADE_UP
from engines.core.messages import translated
from engines.core.simulator import BotGame
from engines.registry import GAMES
from tests.engines.kit import conformance_of, options_and_content
from tests.support.made_up import unmarked_words

WITH_HINTS = [game.id for game in GAMES.values() if game.files is None and gives_hints(game)]


def test_a_race_and_a_bot_that_can_only_choose_give_no_hints():
    assert sorted(WITH_HINTS) == ["grandstand", "off-road", "road-builder", "scarlet-thunder"]
    game = GAMES["off-road"]
    older = replace(game, bot=Bot(game.bot.choose), coach=None)
    assert not gives_hints(older) and adviser_of(older) is None


@pytest.mark.slow
@pytest.mark.parametrize("game_id", WITH_HINTS)
def test_a_seat_that_follows_every_hint_plays_the_very_game_that_hard_plays(game_id):
    game = GAMES[game_id]
    adviser = pickle.loads(pickle.dumps(adviser_of(game)))

    def following(turn):
        choice = game.bot.choose(turn)
        return Choice(adviser(turn).action, choice.delay) if turn.level == LEVEL else choice

    table = (game, *options_and_content(game_id, {}), [LEVEL, "easy"], "hints")
    assert BotGame(*table, following).run().record() == BotGame(*table).run().record()


@pytest.mark.slow
@pytest.mark.parametrize("game_id", WITH_HINTS)
def test_advice_is_worded_by_the_catalogue_and_unchanged_by_what_the_seat_may_not_know(game_id):
    game, kit, rng = GAMES[game_id], conformance_of(game_id), Random(0)
    adviser, advised = adviser_of(game), 0
    for case in kit.cases:
        for match, _ in positions(game, case, share=0.05):
            for ask in (ask for ask in match.asks if not ask.optional):
                twin = match.copy()
                twin.state = kit.disguise(match.state, ask.seat, rng)
                advice = adviser(match.turn(ask, LEVEL, None, "seed"))
                assert advice == adviser(twin.turn(ask, LEVEL, None, "seed"))
                assert advice.action in ask.actions
                assert not unmarked_words(translated(advice.reason, MADE_UP))
                advised += 1
    assert advised > 10
