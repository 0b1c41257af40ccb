from pathlib import Path

import pytest
from fill_up import GAME

from engines.conformance import Case, Conformance, checks
from engines.core import replace

CONFORMANCE = Conformance(
    cases=[Case(2), Case(3, {"most": 40})],
    disguise=lambda state, seat, rng: replace(state, holds=rng.randrange(40)),
)


@pytest.mark.parametrize("check", checks(GAME, CONFORMANCE, Path(__file__).parent), ids=str)
def test_conformance(check):
    check.run()
