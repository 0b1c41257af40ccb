"""The checks. Each raises AssertionError if the game fails it."""

import pickle
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from random import Random
from typing import Any

from msgspec.json import decode, encode

from engines.coaching.advice import LEVEL, adviser_of
from engines.coaching.review import portable, review, simulated
from engines.conformance.cases import (
    SEED,
    Case,
    Conformance,
    new_match,
    no_secrets,
    nonces,
    options_and_content,
    positions,
    wander,
)
from engines.core import LEVELS, AnyGame, Choice, IllegalAction, Level, Seat, Turn, replace
from engines.core.match import Match, decode_events
from engines.core.record import encode_record
from engines.core.simulator import BotGame
from engines.core.verify import verify


@dataclass(frozen=True)
class Check:
    name: str
    run: Callable[[], None]

    def __str__(self) -> str:
        return self.name


def checks(game: AnyGame, kit: Conformance, records: Path) -> list[Check]:
    """`records` is a folder with one or more `record*.json` of games played by earlier versions."""

    def check(function: Callable[..., None], label: str, *arguments: Any) -> Check:
        name = "-".join(filter(None, (game.id, label, function.__name__)))
        return Check(name, partial(function, game, *arguments))

    found = [check(function, "", kit) for function in _OF_THE_GAME]
    for number, case in enumerate(kit.cases):
        found += [check(each, f"{case.players}-{number}", kit, case) for each in _OF_EACH_CASE]
    found += [check(bots_finish_and_play_alike_in_a_worker, level, kit, level) for level in LEVELS]
    return [*found, check(a_committed_record_still_replays_to_its_result, "", records)]


def the_cases_cover_every_player_count(game: AnyGame, kit: Conformance) -> None:
    counts = {case.players for case in kit.cases}
    assert counts == set(range(game.about.min_players, game.about.max_players + 1))


def every_option_explains_itself(game: AnyGame, _: Conformance) -> None:
    for name, field in game.options.model_fields.items():
        assert field.title and field.description and not field.is_required(), name


def the_disguise_does_change_something(game: AnyGame, kit: Conformance) -> None:
    rng = Random(0)
    assert kit.disguise is no_secrets or any(
        kit.disguise(match.state, None, rng) != match.state
        for case in kit.cases
        for match, _ in positions(game, case)
    )


def random_games_end_and_their_records_verify(game: AnyGame, _: Conformance, case: Case) -> None:
    for number in range(case.games):
        match = new_match(game, case, number)
        plays = list(enumerate(wander(match, Random(number))))
        _check_places(match)
        record = encode_record(match, _names(match), SEED, nonces(case, number), plays)
        assert verify(record, {game.id: game})


def ids_are_unique_and_never_come_back(game: AnyGame, _: Conformance, case: Case) -> None:
    match = new_match(game, case, 0)
    was_open, closed = set[str](), set[str | None]()
    for play in wander(match, Random(0)):
        if play.action is None:
            continue
        ids = [ask.id for ask in match.asks] + [timer.id for timer in match.timers]
        assert len(ids) == len(set(ids))
        assert not closed & set(ids)
        assert {timer.since for timer in match.timers} - {None} <= set(ids)
        closed |= (was_open - set(ids)) | {play.key or play.action.get("id")}
        was_open = set(ids)


def every_offered_action_is_labelled_and_accepted(
    game: AnyGame, kit: Conformance, case: Case
) -> None:
    for match, _ in positions(game, case, share=0.1):
        for ask in match.asks:
            assert ask.prompt and ask.doing and ask.actions
            assert len({encode(action) for action in ask.actions}) == len(ask.actions)
            for action, hint in zip(ask.actions, ask.hints, strict=True):
                assert action["type"] and hint["label"]
                assert match.move(ask.seat, ask.id, decode(encode(action))).events


def anything_else_is_refused_and_changes_nothing(
    game: AnyGame, kit: Conformance, case: Case
) -> None:
    for match, _ in positions(game, case, share=0.05):
        before = pickle.dumps(match.state)
        for ask in match.asks:
            action = ask.actions[0]
            altered = [{**action, name: "nonsense"} for name in (*action, "extra")]
            attempts = [(ask.seat, ask.id, wrong) for wrong in ({}, *altered)]
            attempts += [(ask.seat + 1, ask.id, action), (ask.seat, f"{ask.id}?", action)]
            for attempt in attempts:
                with suppress(IllegalAction):
                    match.move(*attempt)
                    raise AssertionError(f"{attempt} was accepted")
            match.move(ask.seat, ask.id, action)
        assert match.state == pickle.loads(before)


def stored_events_fold_to_the_same_state(game: AnyGame, _: Conformance, case: Case) -> None:
    match = new_match(game, case, 0)
    state = match.state
    for play in wander(match, Random(0)):
        assert state == match.state
        for event in decode_events(game, encode(play.events)):
            state = game.evolve(state, event)
    assert state == match.state


def all_is_told_and_every_position_can_be_scored(
    game: AnyGame, kit: Conformance, case: Case
) -> None:
    for match, play in positions(game, case, share=0.2):
        _check_places(match.after(match.end(scored=True))[0])
        assert encode(game.revealed(match.state))
        for told in match.after(play, _names(match))[1]:
            assert told.text and encode(told.data)
            assert not {"type", "text", "only"} & set(told.data)


def what_a_seat_may_not_know_changes_nothing_it_is_sent(
    game: AnyGame, kit: Conformance, case: Case
) -> None:
    def sent(state: Any, seat: Seat | None) -> bytes:
        asks = [
            ask if ask.seat == seat else replace(ask, id="", actions=(), hints=())
            for ask in game.asks(state)
        ]
        shown = [timer for timer in game.timers(state) if timer.shown_as]
        private = None if seat is None else game.private(state, seat)
        return encode([game.public(state), private, asks, shown])

    def told(state: Any, event: Any, seat: Seat | None) -> bytes:
        return encode(
            [item for item in game.tell(state, event, names) if item.only in (None, seat)]
        )

    rng = Random(0)
    for match, play in positions(game, case, share=0.15):
        for seat in (None, rng.randrange(case.players)):
            state, names = match.state, _names(match)
            assert sent(kit.disguise(state, seat, rng), seat) == sent(state, seat)
            for event in play.events:
                state = game.evolve(state, event)
                other = kit.disguise(state, seat, rng), kit.disguise_event(state, event, seat, rng)
                assert told(*other, seat) == told(state, event, seat)


def a_move_made_unasked_is_offered_and_gives_no_secret_away(
    game: AnyGame, kit: Conformance, case: Case
) -> None:
    if game.slow is None:
        return
    rng = Random(0)
    for match, _ in positions(game, case, share=0.15):
        for ask in match.asks:
            if not ask.optional:
                action = game.slow.unasked(match.state, ask)
                assert action is None or action in ask.actions
                others = [seat for seat in range(case.players) if seat != ask.seat]
                disguised = kit.disguise(match.state, rng.choice([None, *others]), rng)
                assert (game.slow.unasked(disguised, ask) is None) == (action is None)


def bots_finish_and_play_alike_in_a_worker(game: AnyGame, kit: Conformance, level: Level) -> None:
    case = kit.cases[0]
    table = (game, *options_and_content(game, case.options), [level] * case.players, "same")
    in_worker = pickle.loads(pickle.dumps(game.bot.choose))
    here = BotGame(*table).run()
    there = BotGame(*table, lambda turn: in_worker(pickle.loads(pickle.dumps(turn)))).run()
    assert here.match.result
    assert here.record() == there.record()


def the_coach_advises_as_hard_plays_and_reviews_in_a_worker(
    game: AnyGame, kit: Conformance
) -> None:
    if (adviser := adviser_of(game)) is None:
        return

    def choose(turn: Turn[Any, Any]) -> Choice:
        choice = game.bot.choose(turn)
        if turn.level == LEVEL and not turn.ask.timed and len(turn.ask.actions) > 1:
            values, advice = adviser.evaluate(turn), adviser(turn)
            assert values[turn.ask.actions.index(choice.action)] >= max(values) - 1e-9
            assert advice.reason
        return choice

    case = kit.cases[0]
    levels: list[Level] = ["random" if seat else LEVEL for seat in range(case.players)]
    bots = BotGame(game, *options_and_content(game, case.options), levels, "coached", choose).run()
    found = review(pickle.loads(pickle.dumps(simulated(bots)._replace(game=portable(game)))))
    assert all(len(chances) == case.players for _, chances in found.chart)


def a_committed_record_still_replays_to_its_result(game: AnyGame, folder: Path) -> None:
    records = list(folder.glob("record*.json"))
    assert records, f"there is no record*.json in {folder}"
    for record in records:
        assert verify(record.read_bytes(), {game.id: game})


def _names(match: Match) -> list[str]:
    return [f"Player {seat}" for seat in range(match.players)]


def _check_places(match: Match) -> None:
    assert match.result is not None
    assert set(match.result["winners"]) <= set(range(match.players))
    assert len(match.game.merits(match.state)) in (0, match.players)
    assert len(match.result["places"]) == match.players and min(match.result["places"]) == 1


_OF_THE_GAME = (
    the_cases_cover_every_player_count,
    every_option_explains_itself,
    the_disguise_does_change_something,
    the_coach_advises_as_hard_plays_and_reviews_in_a_worker,
)
_OF_EACH_CASE = (
    random_games_end_and_their_records_verify,
    ids_are_unique_and_never_come_back,
    every_offered_action_is_labelled_and_accepted,
    anything_else_is_refused_and_changes_nothing,
    stored_events_fold_to_the_same_state,
    all_is_told_and_every_position_can_be_scored,
    what_a_seat_may_not_know_changes_nothing_it_is_sent,
    a_move_made_unasked_is_offered_and_gives_no_secret_away,
)
