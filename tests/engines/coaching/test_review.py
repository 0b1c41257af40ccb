"""Reviews find the mistakes that were made, and luck that adds up to nothing."""

import pickle
from math import sqrt
from statistics import fmean, stdev

import pytest

from engines.coaching.review import portable, review, simulated
from engines.core import Choice
from engines.core.match import Match
from engines.core.simulator import BotGame
from engines.registry import GAMES
from tests.engines.kit import options_and_content

OURS = [game.id for game in GAMES.values() if game.files is None]
SHORT = {"road-builder": {"rounds": 1}, "off-road": {"sections": 24}}


def played(game_id, levels, name="0", choose=None, **options):
    table = options_and_content(game_id, SHORT.get(game_id, {}) | options)
    return BotGame(GAMES[game_id], *table, levels, name, choose).run()


def reviews(game_id, levels, count):
    games = [played(game_id, levels, str(number)) for number in range(count)]
    return [(review(simulated(game)), game.match.result["winners"]) for game in games]


@pytest.mark.parametrize("game_id", OURS)
def test_each_moment_is_the_seats_own_move_with_a_better_one_that_was_offered(game_id):
    game = played(game_id, ["random", "random"])
    finished = simulated(game)._replace(game=portable(GAMES[game_id]))
    found = review(pickle.loads(pickle.dumps(finished)))
    match, asked = Match(GAMES[game_id], game.match.options, game.match.content, 2, b""), {}
    for made in finished.steps:
        asked[made.seq] = made.play, match.asks if made.move else ()
        match.apply(made.play)
    for seat, own in enumerate(found.seats):
        losses = [moment.loss for moment in own.moments]
        assert 1 <= len(losses) <= 3 and losses == sorted(losses, reverse=True) and losses[-1] > 0
        for moment in own.moments:
            play, asks = asked[moment.seq]
            assert (play.seat, play.action) == (seat, moment.action) != (seat, moment.better)
            assert moment.better in next(ask for ask in asks if ask.id == play.key).actions
    moves, chances = zip(*found.chart, strict=True)
    assert list(moves) == sorted(set(moves)) and len(moves) <= 122
    assert all(0 <= chance <= 1 for each in chances for chance in each)
    assert chances[-1] == [seat in match.result["winners"] for seat in range(2)]


def test_one_planted_blunder_is_the_only_moment_and_a_good_move_is_praised():
    game, blunders = GAMES["road-builder"], []

    def stays_on_the_road_once(turn):
        stays = [
            a for a in turn.ask.actions if a.get("to", turn.view.exits[0]) not in turn.view.exits
        ]
        if not blunders and turn.ask.kind == "drive" and 0 < len(stays) < len(turn.ask.actions):
            blunders.append((turn.seat, stays[0]))
            return Choice(stays[0])
        return game.bot.choose(turn)

    found = review(simulated(played("road-builder", ["hard"] * 2, choose=stays_on_the_road_once)))
    ((seat, action),) = blunders
    (moment,) = found.seats[seat].moments
    assert moment.action == action and "leaves the road" in moment.text
    assert found.seats[1 - seat].moments == []
    assert found.seats[seat].best.text.startswith("Well played")


def test_a_move_that_a_clock_made_is_nobodys_mistake():
    finished = simulated(played("off-road", ["random", "random"]))
    steps = [made._replace(is_own=made.play.seat == 1) for made in finished.steps]
    first, second = review(finished._replace(steps=steps)).seats
    assert first.decisions == 0 and second.mistakes > 0


def test_a_pick_that_was_changed_is_not_held_against_the_player():
    game = GAMES["scarlet-thunder"]
    bots = BotGame(game, *options_and_content(game.id, {}), ["hard"] * 2, "0")
    next(_ for _ in bots.steps() if [ask.kind for ask in bots.match.asks] == ["pick"])
    before = sum(seat.decisions for seat in review(simulated(bots)).seats)
    for kind in "pick", "change":
        ask = next(ask for ask in bots.match.asks if ask.kind == kind)
        pick = next(action for action in ask.actions if action["type"] == "pick")
        bots.plays.append(bots.match.move(ask.seat, ask.id, pick))
        bots.match.apply(bots.plays[-1])
    assert sum(seat.decisions for seat in review(simulated(bots)).seats) == before


def test_right_turn_has_a_line_for_each_card_with_its_time_or_its_route():
    game = played("right-turn", ["easy", "easy"])
    cards = game.match.options.cards - len(game.match.state.deck)
    lines = [line for seat in review(simulated(game)).seats for line in seat.remarks]
    assert len(lines) == 2 * cards
    assert all(" s" in line.text for line in lines if line.went_well)
    assert any("missed in" in line.text and "The way goes" in line.text for line in lines)


@pytest.mark.slow
@pytest.mark.parametrize("game_id", OURS)
def test_reviews_find_three_times_more_loss_in_random_play_than_in_hard(game_id):
    def loss(level):
        """The coach's whims, such as what it forgets, are not those of the bot that played."""
        games = [simulated(played(game_id, [level] * 2, str(number))) for number in range(3)]
        found = [review(game._replace(bot_seed="another")) for game in games]
        return sum(seat.loss for each in found for seat in each.seats)

    assert loss("random") > 3 * loss("hard")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game_id", "count"),
    [("off-road", 120), ("road-builder", 30), ("scarlet-thunder", 16), ("grandstand", 16)],
)
def test_luck_averages_to_nothing_and_is_on_the_winners_side(game_id, count):
    found = reviews(game_id, ["normal", "normal"], count)
    lucks = [each.seats[0].luck for each, _ in found]
    assert abs(fmean(lucks)) < 3 * stdev(lucks) / sqrt(count)
    assert fmean(each.seats[winners[0]].luck for each, winners in found if winners) > 0.02
