import csv

import pytest

from engines.core.csv_text import unguarded, write_csv


def written(*cells):
    return next(csv.reader([write_csv([cells]).decode("utf-8-sig")]))


@pytest.mark.parametrize("text", ["=1+1", "+Ann", "-Bo", "@SUM(A1)", " =1", "\t=1", "'=1"])
def test_text_like_a_formula_is_written_behind_an_apostrophe_and_reads_back(text):
    assert written(text) == [f"'{text}"]
    assert unguarded(f"'{text}") == text


def test_numbers_and_other_text_are_written_as_they_are():
    assert written(-5, "'Tis", "a=b", None) == ["-5", "'Tis", "a=b", ""]
    assert unguarded("'Tis") == "'Tis"
