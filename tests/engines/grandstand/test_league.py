"""Corrections, latecomers, calls in advance and race days."""

import json

import pytest

from engines.core import IllegalAction
from engines.core.simulator import BotGame
from engines.core.verify import UnsoundRecord, verify
from engines.grandstand import GAME
from engines.grandstand.options import Options
from tests.engines.grandstand.speedway import CRASHES, NAMES, Grandstand, event, season

SIX = "Ann Bob Cat Dan Eve Fay"


def league(drivers=SIX, races=3, **options):
    content = season(drivers, [event(name=f"Race {n}") for n in range(races)])
    table = Grandstand(content, players=2, races=0, drivers_each=1, **options)
    return table.draft("Ann", "Bob")


def rows(table, section):
    report = GAME.reports.build(table.state, "standings", NAMES)
    return next(each for each in report.sections if each.id == section)


def test_a_penalty_changes_the_standings_and_the_winner_and_keeps_its_reason():
    table = league(races=2).finish()
    table._apply(GAME.league.correct(table.state, 0, -100, "Too wide a spoiler"))
    assert table.said == "The host docks Red 100 points: “Too wide a spoiler”"
    table.press("Next race", 0).press("Next race", 1).finish()
    assert (table.result["scores"], table.result["winners"]) == ([270, 340], [1])
    assert [row[:3] for row in rows(table, "owners").rows] == [[1, "Blue", 340], [2, "Red", 270]]
    assert rows(table, "corrections").rows == [[1, "Red", -100, "Too wide a spoiler"]]
    gaps = {line.label: line.points for line in rows(table, "championship").chart.series}
    assert gaps == {"Blue": [(1, 0), (2, 0)], "Red": [(1, 85), (2, 70)]}


def test_a_latecomer_drafts_between_races_and_scores_from_the_next():
    table = league()
    with pytest.raises(IllegalAction, match="only between two races"):
        GAME.league.admit(table.state)
    before = {ask.id for ask in GAME.asks(table.finish().state)}
    table._apply(GAME.league.admit(table.state))
    assert table.offered("draft", 2) == ["Cat", "Dan", "Eve", "Fay"]
    table.draft("Cat")
    assert not before & {ask.id for ask in GAME.asks(table.state)}
    assert rows(table, "owners").rows[2][:4] == [3, "Gold", 0, 0]
    table.press("Next race", 0).press("Next race", 1).press("Next race", 2).finish()
    assert [owner.score for owner in table.state.owners] == [370, 340, 165]


def test_nobody_joins_a_league_with_too_few_cars():
    with pytest.raises(IllegalAction, match="Only 2 cars start Race 1"):
        GAME.league.admit(league("Ann Bob").finish().state)


@pytest.mark.parametrize(("order", "charging"), [("Always charge", ["Bob"]), ("Never charge", [])])
def test_a_charge_called_in_advance_is_not_asked_about(order, charging):
    table = league("Ann Bob").press(order, 1)
    assert table.said == "Blue leaves an order with the crew."
    table.turn(Ann=19).turns(8)
    assert table.asks() == []
    assert table.turn().on("charge") == charging


def test_an_order_can_be_taken_back():
    table = league("Ann Bob").press("Never charge", 1).turn(Ann=19).turns(8)
    assert [ask.kind for ask in table.press("Ask about charges", 1).asks()] == ["charge"]


def test_stops_called_in_advance_follow_the_tyres_or_the_field():
    def stops(order, crash_on=None):
        content = season("Ann Bob Cat", [event(turns=20, stops=3)])
        table = Grandstand(content, drivers_each=1, pit_strategy=True).draft("Ann").press(order)
        if crash_on:
            table.turns(crash_on - 1).turn(Cat=CRASHES)
        return table.press("Never charge").stops_of("Ann")

    assert stops("Pit with the field") == [3, 11, 18]
    assert stops("Pit on worn tyres") == [6, 12, 18]
    assert stops("Pit on worn tyres", crash_on=4) == [5, 11, 17]


def test_a_race_a_week_starts_by_itself_or_when_the_host_says():
    table = league(race_days=7).finish()
    assert table.asks() == []
    assert [timer.seconds for timer in GAME.timers(table.state)] == [7 * 86_400]
    assert table.tick().state.race_number == 2
    assert table.finish().press("Start the race now").state.race_number == 3


def test_a_record_with_a_correction_and_a_latecomer_verifies_and_a_forged_one_does_not():
    content = season(SIX, [event(), event()])
    game = BotGame(GAME, Options(races=0, drivers_each=1), content, ["easy"] * 2, "league")
    for _ in game.steps():
        if game.match.state.phase == "results" and game.match.players == 2:
            game.levels, game.names = ["easy"] * 3, list(NAMES)
            game.memories.append(None)
            game._apply(game.match.admit())
            game._apply(game.match.correct(2, 150, "A fair start"))
    assert len(game.match.result["places"]) == 3
    assert verify(game.record(), {GAME.id: GAME})

    record = json.loads(game.record())
    step = next(step for step in record["steps"] if (step["action"] or {}).get("type") == "correct")
    step["events"][0]["reason"] = "Something else"
    with pytest.raises(UnsoundRecord, match="other events"):
        verify(json.dumps(record).encode(), {GAME.id: GAME})
