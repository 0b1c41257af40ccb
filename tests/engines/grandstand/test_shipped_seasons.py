from collections import Counter
from functools import reduce
from random import Random

import msgspec
import pytest

from engines.core import Dice, Played
from engines.core.simulator import BotGame
from engines.grandstand import GAME
from engines.grandstand.bot.odds import odds_on
from engines.grandstand.components import TRACK_TYPES, Range, look_up
from engines.grandstand.events import ModeSet
from engines.grandstand.race.qualifying import entrants, field_size
from engines.grandstand.season.generator import ERAS, GRADES, SHIPPED, generate, make_driver
from tests.engines.kit import options_and_content

both = pytest.mark.parametrize("name", SHIPPED)


@both
def test_the_seed_gives_the_same_season(name):
    assert generate(ERAS[name]) == SHIPPED[name]()


@pytest.mark.parametrize(("name", "starters"), [("modern", 43), ("seventies", 35)])
def test_every_race_has_a_full_field_and_sends_someone_home(name, starters):
    options, season = options_and_content("grandstand", {"season": name})
    assert len(season.events) >= 24
    assert {event.type for event in season.events} == set(TRACK_TYPES)
    assert any(len(driver.cards) < len(TRACK_TYPES) for driver in season.drivers)
    for event in season.events:
        assert (
            len(entrants(season, event, options)) > field_size(season, event, options) == starters
        )


def test_modern_has_the_figures_that_the_rulebook_shows():
    season = SHIPPED["modern"]()
    cards = [d.cards["superspeedway"].results for d in season.drivers if "superspeedway" in d.cards]
    assert any((look_up(card, 45), look_up(card, 15)) == (-5, 5) for card in cards)
    assert any(event.mech == Range(0, 27) for event in season.events)
    big = {e.laps: (e.turn_count, e.stops) for e in season.events if e.type == "superspeedway"}
    assert (big[200], big[160][0]) == ((20, 5), 16)


@both
def test_a_charge_gains_on_average_at_three_times_the_risk(name):
    season = SHIPPED[name]()
    for driver in (make_driver("Gran", grade, ERAS[name]) for grade in GRADES):
        charge, card = (odds_on(c, driver, season.events[0], season) for c in ("charge", "card"))
        assert charge.mean > 0
        assert charge.retirement / card.retirement == pytest.approx(3)


def test_a_better_grade_gets_a_better_card():
    season = SHIPPED["modern"]()
    means = [odds_on("card", make_driver("Gran", g), season.events[1], season).mean for g in GRADES]
    assert means == sorted(set(means), reverse=True)


@pytest.mark.slow
def test_messages_do_not_grow_over_a_season():
    options, season = options_and_content("grandstand", {"races": 0})
    game, largest = BotGame(GAME, options, season, ["easy"] * 2, "sizes"), Counter()
    for _ in game.steps():
        if (view := GAME.public(game.match.state)).race:
            size = len(msgspec.json.encode([view, game.match.asks]))
            largest[view.race.number] = max(largest[view.race.number], size)
    assert largest[len(season.events)] < 2 * largest[1]


class QuickDice(Dice):
    """As fair as the real ones, without the cost of being provable."""

    def __init__(self):
        self.random = Random(0).random

    def below(self, bound):
        return int(self.random() * bound)


def a_season_of(name, dice):
    table = options_and_content("grandstand", {"season": name, "races": 0, "drivers_each": 0})
    state = GAME.initial(*table, 1)
    events = [*GAME.setup(state, dice), ModeSet("skip_season")]
    while (state := reduce(GAME.evolve, events, state)).phase != "over":
        events = GAME.expire(state, None, dice)
    return GAME.statistics.measure(Played(state, [], []))


@pytest.mark.slow
@pytest.mark.parametrize(("name", "seasons"), [("modern", 56), ("seventies", 67)])
def test_two_thousand_races_go_like_the_real_ones(name, seasons):
    dice = QuickDice()
    stats = GAME.statistics.summarise([a_season_of(name, dice) for _ in range(seasons)])

    def error(figure):
        return abs(figure["ours"] - figure["real"])

    for kind, track in stats["tracks"].items():
        assert error(track["crash_percent"]) <= 2, kind
        assert error(track["failure_percent"]) <= (3 if name == "seventies" else 2), kind
        drafting = (name, kind) == ("modern", "superspeedway")
        assert error(track["correlation"]) <= (0.12 if drafting else 0.08), kind
    assert all(error(figure) <= 10 for figure in stats["won_from_percent"].values())
    for figure in (stats["a_season"]["different_winners"], stats["a_season"]["top_driver_wins"]):
        low, high = map(int, figure["real"].split("–"))
        assert low <= figure["ours"] <= high
    assert stats["races_with_a_charge_percent"] > 80
    assert 3 <= stats["races_with_a_coast_percent"] <= 30
