import os
import re
import subprocess

import pytest

from tests.support.server import PROJECT
from tests.support.toy_game import FIRST_MANUAL, block, project_with_the_toy_game

MANUAL = (PROJECT / "docs/adding-a-game.md").read_text()


@pytest.mark.slow
def test_the_first_manuals_game_still_passes_the_conformance_checks(tmp_path):
    copy = project_with_the_toy_game(tmp_path, FIRST_MANUAL)
    # The installed `glovebox` would otherwise run this checkout.
    env = os.environ | {"PYTHONPATH": str(copy)}
    run = subprocess.run(
        ["sh", "-ec", block("sh", FIRST_MANUAL)], cwd=copy, env=env, capture_output=True, text=True
    )
    assert run.returncode == 0, run.stdout + run.stderr
    assert " passed" in run.stdout


def test_the_manual_shows_the_examples_real_files():
    shown = re.findall(r"\((example-game/\S+)\):\n\n```\w+\n(.*?)```", MANUAL, re.DOTALL)
    assert len(shown) == MANUAL.count("```") // 2 - 1
    for path, text in shown:
        assert text == (PROJECT / "docs" / path).read_text(), path


def test_the_examples_that_the_manual_points_to_exist():
    examples = re.findall(r"`(\w+/[\w/]+\.py)` \|$", MANUAL, re.MULTILINE)
    assert examples
    assert [path for path in examples if not (PROJECT / "engines" / path).exists()] == []
