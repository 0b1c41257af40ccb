import pytest

from engines.core import Turn, replace
from engines.core.simulator import BotGame
from engines.grandstand import GAME
from engines.grandstand.components import Card
from engines.grandstand.season.generator.columns import column_of
from tests.engines.grandstand.speedway import CRASHES, Grandstand, column, driver, event, season
from tests.engines.kit import options_and_content


def choice(table, level):
    (ask,) = table.asks()
    state = table.state
    turn = Turn(level, ask, GAME.public(state), None, None, state.options, state.season, "seed")
    return ask.hints[ask.actions.index(GAME.bot.choose(turn).action)]["label"]


def with_card(name, results):
    return replace(driver(name), cards={"speedway": Card("A", results)})


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_bots_draft_a_far_stronger_card_from_the_back_of_the_grid(level):
    drivers = [driver("Ann"), driver("Bob"), with_card("Cat", column(15))]
    assert choice(Grandstand(season(drivers), drivers_each=1), level) == "Cat"


def test_a_hard_bot_passes_over_a_quick_car_that_seldom_finishes():
    fragile = with_card("Ann", column_of([5] * 10 + ["CRASH"] * 90))
    content = season([fragile, with_card("Bob", column_of([0] * 100))], [event(turns=40)])
    assert choice(Grandstand(content, drivers_each=1), "hard") == "Bob"


@pytest.mark.parametrize("level", ["normal", "hard"])
@pytest.mark.parametrize(("card", "call"), [(-25, "Charge"), (25, "Race as usual")])
def test_bots_charge_when_the_chart_beats_their_card(level, card, call):
    content = season([driver("Ann"), with_card("Bob", column(card))], [event(turns=1)], (20, 0))
    assert choice(Grandstand(content, drivers_each=1).draft("Bob"), level) == call


@pytest.mark.parametrize("level", ["normal", "hard"])
@pytest.mark.parametrize(("cat", "call"), [(CRASHES, "Pit"), (0, "Stay out")])
def test_bots_stop_a_little_early_only_under_caution(level, cat, call):
    content = season(events=[event(turns=11, stops=2)])
    table = Grandstand(content, drivers_each=1, pit_strategy=True).draft("Ann")
    assert choice(table.turn().turn(Cat=cat), level) == call


@pytest.mark.slow
def test_a_hard_bot_beats_a_random_one():
    table = (GAME, *options_and_content("grandstand", {"pit_strategy": True}), ["random", "hard"])
    winners = [BotGame(*table, str(n)).run().match.result["winners"] for n in range(40)]
    assert winners.count([1]) >= 30
