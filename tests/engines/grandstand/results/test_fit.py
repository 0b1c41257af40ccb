"""A fitted season, raced by the real rules, goes as its results did."""

import pytest

from engines.core import Upload
from engines.grandstand import GAME
from engines.grandstand.season.comparison import Year, closeness
from tests.engines.grandstand.results.made_up import DRIVERS, as_csv, results, totals
from tests.engines.grandstand.sheets.files import driver_called, read


def mean_of(card):
    return sum((r.high - r.low + 1) * r.result for r in card.results if isinstance(r.result, int))


@pytest.mark.slow
@pytest.mark.parametrize(
    "rows",
    [results(races=24), results(1971, races=24, breaks=0.4), totals(results(races=24))],
    ids=range(3),
)
def test_twenty_seasons_go_as_the_real_one_did(rows):
    season = read(as_csv(rows))
    trials = [GAME.content.trial(season, number)["drivers"] for number in range(20)]
    fit = closeness(season, [{name: Year(**year) for name, year in t.items()} for t in trials])
    assert fit["drivers"] == 14
    assert fit["correlation"] >= 0.95 and fit["mean_error"] <= 0.7
    assert abs(fit["retired_percent"]["ours"] - fit["retired_percent"]["real"]) <= 3
    assert fit["their_mean_rank"] <= 3


def test_a_type_of_track_counts_for_more_the_more_starts_it_has():
    def road_edge(races):
        """Of a middling driver who wins every road race."""
        rows = results(races=races)
        for race in range(4, races + 1, 8):
            own = [row for row in rows if row["Race"] == race]
            ace = next(row for row in own if row["Driver"] == DRIVERS[8])
            own[0]["Driver"], ace["Driver"] = ace["Driver"], own[0]["Driver"]
        cards = driver_called(DRIVERS[8], read(as_csv(rows))).cards
        return mean_of(cards["road"]) - mean_of(cards["speedway"])

    assert road_edge(64) > 2 * abs(road_edge(8))


def test_progress_is_told_as_it_goes():
    shares = []
    GAME.content.parse(Upload("results", as_csv(results()).encode(), progress=shares.append))
    assert len(shares) > 10 and shares == sorted(shares) and 0.9 < shares[-1] <= 1
