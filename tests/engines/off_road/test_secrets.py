import re

import msgspec
import pytest

from engines.core import LEVELS
from engines.core.simulator import BotGame
from engines.off_road import GAME
from engines.off_road.options import Options
from tests.engines.off_road.table import NAMES, race_on

A_FACE = re.compile("dirt|asphalt|oil|wreck|overturn", re.IGNORECASE)


def moments(course):
    """Each event of some whole games as it is told, with the state just after it."""
    options = Options(sections=24, course=course, second_chances=(2, 2))
    for name in "abcd":
        race = GAME.initial(options, None, 4)
        for event in BotGame(GAME, options, None, LEVELS, name).run().played().events:
            race = GAME.evolve(race, event)
            yield from ((race, told) for told in GAME.tell(race, event, NAMES))


@pytest.mark.parametrize("course", ["random", "by-hand"])
def test_no_sentence_names_a_face_or_a_section_and_only_guesses_carry_a_face(course):
    heard, with_a_face = set(), set()
    for _, told in moments(course):
        heard.add(told.type)
        assert not A_FACE.search(told.text)
        assert not re.search(r"\d", re.sub("rolls a [123]", "", told.text))
        if A_FACE.search(str(told.data)):
            with_a_face.add(told.type)
    assert with_a_face == {"guessed_right", "guessed_wrong"}
    assert heard >= {"skidded", "swapped_places", "peeked", "zoomed", "tried_again"}


def test_after_the_study_a_section_lies_face_up_exactly_while_a_car_is_on_it():
    for race, _ in moments("random"):
        view = GAME.public(race)
        if view.phase != "study":
            assert set(view.face_up) == set(view.cars) - {0, 25}


def test_a_second_chance_keeps_no_trace_of_the_wrong_guess():
    def shown(race):
        return msgspec.json.encode([race.view, race.asks, [told.text for told in race.told]])

    on_dirt = race_on("dirt", second_chances=[1]).roll(1).guess("asphalt")
    on_oil = race_on("oil", second_chances=[1]).roll(1).guess("dirt")
    assert shown(on_dirt) == shown(on_oil)
    assert shown(on_dirt.act("try_again")) == shown(on_oil.act("try_again"))


def test_the_replay_shows_every_face():
    race = race_on("asphalt oil").race
    assert tuple(GAME.revealed(race).face_up.values()) == race.faces


def test_a_view_is_small():
    assert max(len(msgspec.json.encode(GAME.public(race))) for race, _ in moments("random")) < 700
