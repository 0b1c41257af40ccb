"""How the result card ranks what a board tells it."""

import pytest

from tests.browser.support import shell_module

pytestmark = pytest.mark.browser

RANK = """async ([module, points, winners, lowestWins]) => {
  const { standingsOf, marginOf } = await import(module);
  const scores = points.map((score, seat) => ({ seats: [seat], score }));
  const verdict = { scores, unit: "point", lowestWins };
  const standings = standingsOf(verdict, winners);
  return [standings.map(({ seats, place }) => [seats[0], place]), marginOf(verdict, standings)];
}"""
CASES = [
    (([2, 9, 8], [1], False), [[1, 1], [2, 2], [0, 3]], "Won by 1 point"),
    (([2, 9, 5], [0], True), [[0, 1], [2, 2], [1, 3]], "Won by 3 points"),
    (([4, 4, 1], [0, 1], False), [[0, 1], [1, 1], [2, 3]], "Level on 4 points"),
    (([7, 3, 3], [0], False), [[0, 1], [1, 2], [2, 2]], "Won by 4 points"),
    (([7, 3], [1], False), [[1, 1], [0, 2]], None),
    (([7, 3], [], False), [[0, 1], [1, 2]], None),
    (([7], [0], False), [[0, 1]], None),
]


async def test_winners_come_first_ties_share_a_place_and_the_margin_is_never_untrue(browsers):
    [page] = await browsers.table("off-road", seats=2, start=False)
    for game, places, margin in CASES:
        assert await page.evaluate(
            RANK, [await shell_module(page, "after/result-scores.js"), *game]
        ) == [places, margin]
