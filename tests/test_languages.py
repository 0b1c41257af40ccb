"""Each language says all that the English does, of the same facts."""

import re
import shutil

import pytest
from fluent.syntax import ast, parse
from msgspec.json import encode

from app.web.languages import OFFERED
from engines.conformance.cases import positions
from engines.core import Catalogue, fluent
from engines.core.files import LOCALES
from engines.core.messages import translated
from engines.registry import GAMES
from tests.engines.kit import conformance_of
from tests.support.client import seated_table

OTHERS = [language for language in OFFERED if language != "en"]
PLURALS = {"zero", "one", "two", "few", "many", "other"}
FUNCTIONS = {"CAPITAL", "JOIN", "NUMBER", "OR", "ORDINAL"}


def catalogues(language):
    folder = LOCALES / language
    return {
        str(file.relative_to(folder)): parse(file.read_text()) for file in folder.rglob("*.ftl")
    }


def nodes(node):
    if isinstance(node, ast.BaseNode | list):
        yield node
        for child in node if isinstance(node, list) else vars(node).values():
            yield from nodes(child)


def shape(message):
    """What a translation must keep: its arguments, its tags, and the cases that code chooses."""
    parts = list(nodes(message.value))
    keys = (each.key for each in parts if isinstance(each, ast.Variant))
    text = "".join(each.value for each in parts if isinstance(each, ast.TextElement))
    return {
        "arguments": {each.id.name for each in parts if isinstance(each, ast.VariableReference)},
        "tags": set(re.findall(r"<[^>]+>", text)),
        "cases": {key.name for key in keys if isinstance(key, ast.Identifier)} - PLURALS,
    }


def faults_in(resource, english):
    messages = [each for each in resource.body if isinstance(each, ast.Message)]
    wanted = {each.id.name: shape(each) for each in english.body if isinstance(each, ast.Message)}
    names = [message.id.name for message in messages]
    terms = {each.id.name for each in resource.body if isinstance(each, ast.Term)}
    yield from (
        f"malformed: {each.content}" for each in resource.body if isinstance(each, ast.Junk)
    )
    yield from (f"missing: {name}" for name in wanted if name not in names)
    yield from (f"unused: {name}" for name in names if name not in wanted)
    yield from (f"doubled: {name}" for name in set(names) if names.count(name) > 1)
    for message in messages:
        if (name := message.id.name) in wanted and shape(message) != wanted[name]:
            yield f"{name} has {shape(message)}, not {wanted[name]}"
    known = {ast.FunctionReference: FUNCTIONS, ast.TermReference: terms}
    known[ast.MessageReference] = {
        *names,
        *(each.id.name for each in nodes(english) if isinstance(each, ast.MessageReference)),
    }
    for node in nodes(resource):
        if type(node) in known and node.id.name not in known[type(node)]:
            yield f"unknown: {node.id.name}"


def test_the_promised_languages_ship():
    assert {"de", "en", "es", "fr"} <= OFFERED.keys()


@pytest.mark.parametrize("language", OTHERS)
def test_no_message_is_missing_unused_malformed_or_of_other_arguments(language):
    english, own = catalogues("en"), catalogues(language)
    assert own.keys() == english.keys()
    faults = [f"{file}, {fault}" for file in own for fault in faults_in(own[file], english[file])]
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("", "missing"),
        ("a = { $n }\nb = x", "unused"),
        ("a = { $n }\n}", "malformed"),
        ("a = { $m }", "has"),
        ("a = <b>{ $n }</b>", "has"),
        ("a = { BIG($n) }", "unknown"),
    ],
)
def test_each_kind_of_fault_is_found(text, fault):
    [found] = faults_in(parse(text), parse("a = { $n }"))
    assert fault in found


@pytest.mark.parametrize("game_id", GAMES)
def test_no_sentence_of_a_game_falls_back_to_english(game_id, monkeypatch):
    """Only a fallback calls the function by this name, which is how it is seen."""
    game, case = GAMES[game_id], conformance_of(game_id).cases[-1]
    names = [f"{game_id} {seat}" for seat in range(case.players)]
    said = [
        (match.after(play, names)[1], match.asks, game.public(match.state))
        for match, play in positions(game, case, share=0.1)
    ]
    monkeypatch.setattr(fluent, "format_message", lambda *wanted: pytest.fail(str(wanted)))
    for language in OTHERS:
        assert encode(translated(said, language)) != encode(said)


def test_at_run_time_a_missing_or_broken_message_comes_in_english(tmp_path):
    (tmp_path / "en").mkdir()
    (tmp_path / "en/own.ftl").write_text("a = One\nb = Two\nc = Three")
    shutil.copytree(tmp_path / "en", tmp_path / "de")
    (tmp_path / "de/own.ftl").write_text("a = Eins\nb = { $nothing }")
    say = Catalogue("own", tmp_path)
    assert translated([say("a"), say("b"), say("c")], "de") == ["Eins", "Two", "Three"]


def test_a_right_to_left_name_does_not_turn_its_sentence_round():
    say = Catalogue("server")
    assert say("moves-to-seat", name="שרה", seat=2) == "\u2068שרה\u2069 moves to seat 2."
    assert say("names", names=["שרה"]) == "שרה"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("header", "language"),
    [
        ("de-AT,de;q=0.9,en;q=0.8", "de"),
        ("fr;q=0.3, ES ; q=0.9", "es"),
        ("ja, fr-CA;q=0.5", "fr"),
        ("de;q=0", "en"),
        ("*", "en"),
        (";;,q=", "en"),
    ],
)
async def test_pages_follow_the_browser(server, header, language):
    page = await server.http.get("/", headers={"accept-language": header})
    assert f'<html lang="{language}"' in page.text


@pytest.mark.slow
async def test_each_person_at_a_table_reads_their_own_language(server):
    table, (red, blue) = await seated_table(server)
    picked = await red.request("POST", "/api/guests/language", {"language": "fr"})
    cookie = picked.headers["set-cookie"].partition(";")[0]
    async with (
        red.connect(table, headers={"accept-language": "de", "cookie": cookie}) as french,
        blue.connect(table, headers={"accept-language": "de"}) as german,
        server.watch(table) as program,
    ):
        begins = Catalogue("server")("game-begins")
        for socket, language in (french, "fr"), (german, "de"), (program, "en"):
            assert translated(begins, language) in socket.of_type("state")[0]["log"]
        assert len({each.state["asks"][0]["prompt"] for each in (french, german, program)}) == 3
    refused = await red.request("POST", "/api/guests/language", {"language": "../en"})
    assert refused.status_code == 422


@pytest.mark.slow
async def test_a_report_is_translated_but_its_csv_is_not(server):
    table, (host,) = await seated_table(server, "grandstand", 1, options={"drivers_each": 0})
    async with host.connect(table) as socket:
        [control] = (ask for ask in socket.state["asks"] if ask["kind"] == "control")
        await socket.act(control, {"type": "skip_race"})
        await socket.until(lambda state: state["result"])
    path = f"/api/tables/{table}/reports"
    path += "/" + (await host.call("GET", path))[0]["id"]
    section = (await host.call("GET", path))["sections"][0]["id"]
    for address, is_translated in (path, True), (f"{path}/{section}.csv", False):
        german = await server.http.get(address, headers={"accept-language": "de"})
        assert (german.text != (await server.http.get(address)).text) == is_translated


@pytest.mark.slow
async def test_each_poll_is_answered_in_its_own_language(server):
    table, (red, _) = await seated_table(server)
    path = f"/api/tables/{table}/state"
    german = (await red.request("GET", path, headers={"accept-language": "de"})).json()
    assert german["asks"][0]["doing"] != (await red.call("GET", path))["asks"][0]["doing"]
