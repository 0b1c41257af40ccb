"""No sentence of an engine or of the server bypasses the catalogues."""

import ast

import pytest
from msgspec import to_builtins

from app.web.routes.games import describe_game
from engines.conformance.cases import positions
from engines.core.fluent import MADE_UP
from engines.core.messages import translated
from engines.registry import GAMES
from tests.engines.kit import conformance_of, package_of
from tests.support.made_up import unmarked_words
from tests.support.server import PROJECT

NAMES = ["Ann", "Ben", "Cy", "Gran", "Ann 2", "Ben 2", "Cy 2", "Gran 2"]
# Fields that look like words, but are codes that the board words.
CODES = {"bends", "cause"}
SHOWN_TO_PLAYERS = {
    "Refusal",
    "invalid",
    "past_limit",
    "CannotStart",
    "ContentError",
    "IllegalAction",
}


def texts_in(value):
    if isinstance(value, dict):
        value = [each for name, each in value.items() if name not in CODES]
    if isinstance(value, list | tuple):
        return [text for each in value for text in texts_in(each)]
    return [value] if isinstance(value, str) else []


def bypassing(sentences, data):
    """In `data`, a lone word in small letters is taken for a code, such as a phase."""
    sure, unsure = (texts_in(to_builtins(translated(each, MADE_UP))) for each in (sentences, data))
    worded = [text for text in unsure if " " in text or text[:1].isupper()]
    return {text for text in (*sure, *worded) if unmarked_words(text)}


@pytest.mark.slow
@pytest.mark.parametrize("game_id", GAMES)
def test_all_that_a_game_says_comes_from_its_catalogue(game_id):
    game, about = GAMES[game_id], describe_game(GAMES[game_id])
    found = bypassing([about["name"], about["tagline"]], about["options"]["properties"])
    for case in conformance_of(game_id).cases:
        for match, play in positions(game, case, share=0.15):
            names, state, asks = NAMES[: case.players], match.state, match.asks
            sentences = [
                [told.text for told in match.after(play, names)[1]],
                [(ask.prompt, ask.doing, [hint["label"] for hint in ask.hints]) for ask in asks],
            ]
            views = [game.revealed(state), game.private(state, 0), [ask.hints for ask in asks]]
            found |= bypassing(sentences, views)
        words = game.option_words(match.options, match.content)
        found |= bypassing([game.seat_labels(match.options, case.players), words], [])
        for report in (titles := game.reports.titles(state) if game.reports else {}):
            found |= bypassing(titles[report], game.reports.build(state, report, names))
    assert sorted(found)[:10] == []


@pytest.mark.parametrize(
    "folder", ["app", "engines/core", *(f"engines/{package_of(g)}" for g in GAMES)]
)
def test_no_refusal_is_worded_in_code(folder):
    def has_prose(node):
        constants = (each.value for each in ast.walk(node) if isinstance(each, ast.Constant))
        return any(isinstance(text, str) and " " in text.strip() for text in constants)

    assert [
        f"{file.name}:{node.lineno}"
        for file in (PROJECT / folder).rglob("*.py")
        for node in ast.walk(ast.parse(file.read_text()))
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") in SHOWN_TO_PLAYERS
        if has_prose(node)
    ] == []
