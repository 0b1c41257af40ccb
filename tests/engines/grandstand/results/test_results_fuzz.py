"""Big files of results are read, and damaged ones are raced or refused, in bounded memory."""

from random import Random

import pytest

from tests.engines.grandstand.results.made_up import as_csv, changed, results, totals
from tests.engines.grandstand.sheets.files import read
from tests.engines.grandstand.sheets.programs import package
from tests.engines.grandstand.sheets.test_fuzz import SEEDS, accepted, mangled_bytes, mangled_cells
from tests.support.capped import MIB, capped

pytestmark = pytest.mark.slow


def mangled_results(seed):
    chance, rows = Random(seed), [row for row in results(races=3) if row["Pos"] < 5]
    fuller = changed(
        rows, Date=lambda r: f"1987-03-0{r['Race']}", Length=lambda _: 2, DNF=lambda _: 0
    )
    files = [as_csv(rows), as_csv(fuller), as_csv(changed(totals(rows), DNF=lambda _: 1))]
    outcomes = [accepted(mangled_cells(chance.choice(files), chance)) for _ in range(200)]
    outcomes += [accepted(mangled_bytes(chance.choice(files).encode(), chance)) for _ in range(50)]
    return set(outcomes)


@pytest.mark.parametrize("seed", SEEDS)
def test_mangled_results_are_raced_or_refused_within_a_cap(seed):
    assert capped(mangled_results, seed, memory=100 * MIB, cpu_seconds=60) == {True, False}


def as_workbook(rows):
    def cell(value):
        return (
            f'<c t="str"><v>{value}</v></c>' if isinstance(value, str) else f"<c><v>{value}</v></c>"
        )

    lines = (list(rows[0]), *(row.values() for row in rows))
    body = "".join(f"<row>{''.join(map(cell, line))}</row>" for line in lines)
    return package({"results": f"<sheetData>{body}</sheetData>"}, ())


def one_year_of(file):
    return read(file, year="1987")


@pytest.mark.parametrize("save", [as_csv, as_workbook])
def test_thirty_thousand_rows_of_twenty_five_columns_are_ordinary(save):
    chance = Random(0)
    rows = [row for year in range(1950, 2010) for row in results(year, races=32)]
    rows = changed(rows, **{f"Note {n}": lambda _: chance.randrange(10**6) for n in range(14)})
    assert (len(rows), len(rows[0])) == (30_720, 25)
    season = capped(one_year_of, save(rows), memory=120 * MIB, cpu_seconds=60)
    assert season == read(as_csv(results(races=32)))
