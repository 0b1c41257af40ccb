import pytest

from engines.core import counted, highest, listed, menu


def test_everyone_level_with_the_best_is_highest():
    assert highest([3, 7, 0, 7]) == [1, 3]


def test_a_menu_keeps_each_hint_beside_its_action():
    offers = [({"type": "go"}, {"label": "Go"}), ({"type": "stop"}, {"label": "Stop"})]
    assert list(zip(*menu(offers), strict=True)) == offers


@pytest.mark.parametrize(("number", "text"), [(0, "0 rows"), (1, "1 row"), (2, "2 rows")])
def test_counting(number, text):
    assert counted(number, "row") == text


@pytest.mark.parametrize(("words", "text"), [("a", "a"), ("ab", "a and b"), ("abc", "a, b and c")])
def test_listing(words, text):
    assert listed(words) == text
