import os
import re
import subprocess

import pytest

from tests.support.server import PROJECT
from tests.support.toy_game import EDITIONS, MANUAL, block, project_with_the_toy_game


@pytest.mark.slow
@pytest.mark.parametrize("manual", EDITIONS)
def test_the_manuals_toy_game_passes_the_conformance_checks(manual, tmp_path):
    copy = project_with_the_toy_game(tmp_path, manual)
    # The installed `glovebox` would otherwise run this checkout.
    env = os.environ | {"PYTHONPATH": str(copy)}
    run = subprocess.run(
        ["sh", "-ec", block("sh", manual)], cwd=copy, env=env, capture_output=True, text=True
    )
    assert run.returncode == 0, run.stdout + run.stderr
    assert " passed" in run.stdout


def test_the_examples_that_the_manual_points_to_exist():
    examples = re.findall(r"`(\w+/\w+\.py)` \|$", MANUAL, re.MULTILINE)
    assert examples
    assert [path for path in examples if not (PROJECT / "engines" / path).exists()] == []
