"""The suite that ships, over each of our own games; and that it can fail."""

from dataclasses import replace
from pathlib import Path

import pytest

from engines.conformance import checks
from engines.registry import GAMES
from tests.engines.kit import conformance_of, package_of


def checks_of(game):
    return checks(game, conformance_of(game.id), Path(__file__).parent / package_of(game.id))


OURS = [game for game in GAMES.values() if game.files is None]
CHECKS = [
    pytest.param(check, marks=[pytest.mark.slow] if "worker" in check.name else [])
    for game in OURS
    for check in checks_of(game)
]


@pytest.mark.parametrize("check", CHECKS, ids=str)
def test_conformance(check):
    check.run()


def test_a_game_that_shows_its_secrets_fails():
    game = GAMES["scarlet-thunder"]
    leaky = checks_of(replace(game, public=game.revealed))
    with pytest.raises(AssertionError):
        next(check for check in leaky if "may_not_know" in check.name).run()
