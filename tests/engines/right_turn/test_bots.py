from itertools import product
from statistics import mean

import pytest

from engines.core import replace
from engines.right_turn import GAME
from engines.right_turn.components import Card, destination
from tests.engines.right_turn.sitting import RULEBOOK_CIRCLE, Sitting


def calls(level):
    """Yields a card and the bot's choice: ten tries at each card of the deck."""
    game = Sitting()
    for _ in range(43):
        match = game.turn_card().match
        for seed in range(10):
            yield game.view.card, GAME.bot.choose(match.turn(match.asks[0], level, None, str(seed)))
        game.run_out("round")


@pytest.mark.parametrize(
    ("level", "seconds", "right"),
    [("random", 10, 1 / 7), ("easy", 10, 0.7), ("normal", 5.5, 0.85), ("hard", 3, 0.95)],
)
def test_each_level_has_its_pace_and_its_share_of_mistakes(level, seconds, right):
    made = list(calls(level))
    hits = [call.action["symbol"] == destination(RULEBOOK_CIRCLE, card) for card, call in made]
    assert mean(call.delay for _, call in made) == pytest.approx(seconds, rel=0.1)
    assert mean(hits) == pytest.approx(right, abs=0.06)
    assert not all(hits)


def test_a_mistake_is_a_mirrored_step():
    for card, call in calls("easy"):
        mirrored = (
            Card(
                card.start,
                tuple(replace(s, side=side) for s, side in zip(card.steps, sides, strict=True)),
            )
            for sides in product(("left", "right"), repeat=3)
        )
        assert call.action["symbol"] in {destination(RULEBOOK_CIRCLE, other) for other in mirrored}
