"""What every game must satisfy, for each of its player counts and modes."""

import pickle
from pathlib import Path
from random import Random

import msgspec
import pytest

from engines.core import LEVELS, IllegalAction
from engines.core.dice import dice_key
from engines.core.match import Match, decode_events
from engines.core.record import encode_record
from engines.core.simulator import MAX_STEPS, BotGame
from engines.core.verify import verify
from engines.registry import GAMES
from tests.engines.kit import conformance_of, no_secrets, options_and_content, package_of

SEED = bytes(32)
encode = msgspec.json.encode

every_game = pytest.mark.parametrize("game_id", GAMES)
every_case = pytest.mark.parametrize(
    ("game_id", "case"),
    [
        pytest.param(game_id, case, id=f"{game_id}-{case.players}-{number}")
        for game_id in GAMES
        for number, case in enumerate(conformance_of(game_id).cases)
    ],
)


def new_match(game_id, case, number):
    options, content = options_and_content(game_id, case.options)
    key = dice_key(SEED, nonces(case, number))
    return Match(GAMES[game_id], options, content, case.players, key)


def nonces(case, number):
    return [str(number)] * case.players


def names(match):
    return [f"Player {seat}" for seat in range(match.players)]


def wander(match, rng):
    """Yields each play before applying it. Offers, timers and pauses all come up."""
    play = match.setup()
    for _ in range(MAX_STEPS):
        yield play
        match.apply(play)
        if match.result:
            return
        play = random_play(match, rng)
    raise AssertionError("the game does not end")


def random_play(match, rng):
    asks, timers = match.asks, match.timers
    assert asks or timers, "nothing is asked or timed"
    if rng.random() < 0.01:
        return match.interrupt()
    needed = [ask for ask in asks if not ask.optional]
    if rng.random() < 0.9 and (needed or timers):
        asks = needed
    if timers and (not asks or rng.random() < 0.1):
        return match.expire(rng.choice(timers).id)
    ask = rng.choice(asks)
    return match.move(ask.seat, ask.id, rng.choice(ask.actions), rng.randrange(9000))


def positions(game_id, case, share=1.0):
    """Yields a match and its next play, at that share of the steps of the case's games."""
    sample = Random(0)
    for number in range(case.games):
        match = new_match(game_id, case, number)
        for index, play in enumerate(wander(match, Random(number))):
            if index and (index < 5 or sample.random() < share):
                yield match, play


@every_game
def test_the_cases_cover_every_player_count(game_id):
    about = GAMES[game_id].about
    counts = {case.players for case in conformance_of(game_id).cases}
    assert counts == set(range(about.min_players, about.max_players + 1))


@every_game
def test_every_option_explains_itself(game_id):
    for name, field in GAMES[game_id].options.model_fields.items():
        assert field.title and field.description and not field.is_required(), name


@every_case
def test_random_games_end_and_their_records_verify(game_id, case):
    for number in range(case.games):
        match = new_match(game_id, case, number)
        plays = list(enumerate(wander(match, Random(number))))
        assert set(match.result["winners"]) <= set(range(case.players))
        assert verify(encode_record(match, names(match), SEED, nonces(case, number), plays), GAMES)


@every_case
def test_ids_are_unique_and_never_come_back(game_id, case):
    match = new_match(game_id, case, 0)
    was_open, closed = set(), set()
    for index, play in enumerate(wander(match, Random(0))):
        if index == 0:
            continue
        ids = [item.id for item in (*match.asks, *match.timers)]
        assert len(ids) == len(set(ids))
        assert not closed & set(ids)
        assert {timer.since for timer in match.timers} - {None} <= set(ids)
        closed |= (was_open - set(ids)) | {play.key or play.action.get("id")}
        was_open = set(ids)


@every_case
def test_every_offered_action_is_labelled_and_accepted(game_id, case):
    for match, _ in positions(game_id, case, share=0.1):
        for ask in match.asks:
            assert ask.prompt and ask.doing and ask.actions
            assert len({encode(action) for action in ask.actions}) == len(ask.actions)
            for action, hint in zip(ask.actions, ask.hints, strict=True):
                assert action["type"] and hint["label"]
                assert match.move(ask.seat, ask.id, msgspec.json.decode(encode(action))).events


@every_case
def test_anything_else_is_refused_and_changes_nothing(game_id, case):
    for match, _ in positions(game_id, case, share=0.05):
        before = pickle.dumps(match.state)
        for ask in match.asks:
            action = ask.actions[0]
            altered = [{**action, name: "nonsense"} for name in (*action, "extra")]
            attempts = [(ask.seat, ask.id, wrong) for wrong in ({}, *altered)]
            attempts += [(ask.seat + 1, ask.id, action), (ask.seat, f"{ask.id}?", action)]
            for attempt in attempts:
                with pytest.raises(IllegalAction):
                    match.move(*attempt)
            match.move(ask.seat, ask.id, action)
        assert match.state == pickle.loads(before)


@every_case
def test_stored_events_fold_to_the_same_state(game_id, case):
    game, match = GAMES[game_id], new_match(game_id, case, 0)
    state = match.state
    for play in wander(match, Random(0)):
        assert state == match.state
        for event in decode_events(game, encode(play.events)):
            state = game.evolve(state, event)
    assert state == match.state


@every_case
def test_everything_told_has_a_sentence_and_every_position_has_leaders(game_id, case):
    game = GAMES[game_id]
    for match, play in positions(game_id, case, share=0.2):
        assert set(game.leaders(match.state)) <= set(range(case.players))
        assert encode(game.revealed(match.state))
        state = match.state
        for event in play.events:
            state = game.evolve(state, event)
            for told in game.tell(state, event, names(match)):
                assert told.text and encode(told.data)
                assert not {"type", "text", "only"} & set(told.data)


def sent_to(game, state, seat):
    asks = [
        ask if ask.seat == seat else msgspec.structs.replace(ask, id="", actions=(), hints=())
        for ask in game.asks(state)
    ]
    shown = [timer for timer in game.timers(state) if timer.shown_as]
    private = None if seat is None else game.private(state, seat)
    return encode([game.public(state), private, asks, shown])


def told_to(game, state, event, seat, players):
    return encode([told for told in game.tell(state, event, players) if told.only in (None, seat)])


@every_case
def test_changing_what_a_seat_may_not_know_changes_nothing_it_is_sent(game_id, case):
    game, kit, rng = GAMES[game_id], conformance_of(game_id), Random(0)
    for match, play in positions(game_id, case, share=0.15):
        for seat in (None, rng.randrange(case.players)):
            state, players = match.state, names(match)
            assert sent_to(game, kit.disguise(state, seat, rng), seat) == sent_to(game, state, seat)
            for event in play.events:
                state = game.evolve(state, event)
                other = kit.disguise(state, seat, rng), kit.disguise_event(state, event, seat, rng)
                assert told_to(game, *other, seat, players) == told_to(
                    game, state, event, seat, players
                )


@every_game
def test_the_disguise_does_change_something(game_id):
    kit, rng = conformance_of(game_id), Random(0)
    assert kit.disguise is no_secrets or any(
        kit.disguise(match.state, None, rng) != match.state
        for case in kit.cases
        for match, _ in positions(game_id, case)
    )


@every_game
@pytest.mark.parametrize("level", LEVELS)
def test_bots_finish_a_game_and_play_it_the_same_in_a_worker(game_id, level):
    game, case = GAMES[game_id], conformance_of(game_id).cases[0]
    table = (game, *options_and_content(game_id, case.options), [level] * case.players, "same")
    in_worker = pickle.loads(pickle.dumps(game.bot.choose))
    here = BotGame(*table).run()
    there = BotGame(*table, lambda turn: in_worker(pickle.loads(pickle.dumps(turn)))).run()
    assert here.match.result
    assert here.record() == there.record()


@every_game
def test_a_committed_record_still_replays_to_its_result(game_id):
    records = list((Path(__file__).parent / package_of(game_id)).glob("record*.json"))
    assert records
    for record in records:
        assert verify(record.read_bytes(), GAMES)
