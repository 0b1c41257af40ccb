"""A program written against any release keeps working: today has all that it had."""

import re

import pytest

from app.settings import Settings
from tests.releases.fields import fields_of_games
from tests.releases.names import names, needed_arguments
from tests.releases.tour import tour
from tests.support.server import Server


def is_a_raised_limit(promise):
    """Whatever fitted the old one still fits."""
    limit = re.fullmatch(r"setting GLOVEBOX_(MAX_\w+) = (\d+)", promise)
    return limit and Settings.model_fields[limit[1].lower()].default > int(limit[2])


def test_routes_commands_settings_options_functions_and_the_kit_are_all_still_there(release):
    changed = release.promises("names") - names()
    assert sorted(promise for promise in changed if not is_a_raised_limit(promise)) == []


def test_no_function_needs_a_new_argument(release):
    today = needed_arguments()
    for function, needed in release.load("arguments").items():
        assert set(today.get(function, ())) <= set(needed), function


@pytest.mark.slow
async def test_every_answer_and_message_has_all_its_fields(release, sqlite_url):
    async with Server(sqlite_url) as server:
        assert sorted(release.promises("answers") - await tour(server)) == []


@pytest.mark.slow
def test_every_games_views_asks_and_events_have_all_their_fields(release):
    assert sorted(release.promises("games") - fields_of_games(release.records())) == []
