import json
import pickle

import msgspec
import pytest

from engines.core import Catalogue, Told, sentences
from engines.core.fluent import MADE_UP, MARK, source_for_browsers
from engines.core.messages import as_data, from_data, translated
from tests.support.made_up import unmarked_words

ENGLISH = """
# A comment.
rolled = { $names } { $count ->
        [one] rolls
       *[other] roll
    } { $what }.
car = the car
either = { CAPITAL($first) }: { OR($words) }, or { JOIN($words, separator: "/") }
place = { $n }{ ORDINAL($n) ->
        [one] st
        [two] nd
       *[other] th
    }
sure = { $really ->
        [yes] <b>Yes</b>
       *[no] No
    }
"""
GERMAN = "rolled = { $names }: { $what }!\ncar = das Auto\nplace = { $wrong }\n"


@pytest.fixture
def say(tmp_path):
    for language, text in (("en", ENGLISH), ("de", GERMAN)):
        (tmp_path / language).mkdir()
        (tmp_path / language / "test.ftl").write_text(text)
    return Catalogue("test", tmp_path)


def rolled(say):
    return say("rolled", names=["Ann", "Ben", "{ $what }"], count=3, what=say("car"))


def test_to_a_program_a_message_is_its_english(say):
    message, english = rolled(say), "Ann, Ben and { $what } roll the car."
    assert (message, f"{message}", {english: 1}[message]) == (english, english, 1)
    assert msgspec.json.encode([message]).decode() == json.dumps([message]) == f'["{english}"]'


def test_plurals_lists_and_ordinals_come_from_the_catalogue(say):
    assert say("rolled", names=["Ann"], count=1, what="a 2") == "Ann rolls a 2."
    assert say("either", first=say("car"), words=["a", "b"]) == "The car: a or b, or a/b"
    assert [say("place", n=n) for n in (1, 11, 22)] == ["1st", "11th", "22nd"]


def test_a_message_is_translated_wherever_it_is_and_after_any_journey(say):
    german = "Ann, Ben und { $what }: das Auto!"
    stored = json.loads(json.dumps(as_data(rolled(say))))
    for message in (rolled(say), pickle.loads(pickle.dumps(rolled(say))), from_data(say, stored)):
        told = translated({"events": (Told("rolled", sentences(message, "Plain.")),)}, "de")
        assert told["events"][0].text == f"{german} Plain."


def test_a_name_that_reads_like_a_message_is_not_taken_for_one(say):
    rolled(say)
    plain = say("rolled", names=["Ann", "Ben", "{ $what }"], count=3, what="the car")
    assert translated(plain, "de").endswith("the car!")


def test_what_a_language_lacks_comes_in_english_and_what_english_lacks_is_an_error(say):
    assert translated([say("sure", really=False), say("place", n=2)], "de") == ["No", "2nd"]
    in_browser = source_for_browsers(*say, "de")
    assert "das Auto" in in_browser and "sure" in in_browser and "comment" not in in_browser
    for mistake in (lambda: say("nothing"), lambda: say("rolled", count=1)):
        with pytest.raises(ValueError, match=r"test\.ftl"):
            mistake()


def test_the_made_up_language_marks_every_word_but_those_of_tags_and_arguments(say):
    assert translated(say("sure", really=True), MADE_UP) == f"<b>Yes{MARK}</b>"
    message = say("rolled", names=["Ann"], count=1, what="six")
    assert translated(message, MADE_UP) == f"Ann rolls{MARK} six."
    assert unmarked_words(translated(message, MADE_UP)) == {"six"}


def test_an_argument_may_be_of_any_length(say):
    assert say("either", first="x" * 9000, words=["a"]).startswith("X" + "x" * 8999)
