"""After the study, the screen must not do the remembering."""

import json
import re
from contextlib import AsyncExitStack
from copy import deepcopy
from random import Random

import pytest

from tests.support.client import seated_table

pytestmark = pytest.mark.slow

A_FACE = re.compile(r"\b(dirt|asphalt|oil|wreck)\b", re.IGNORECASE)
GUESSES = [{"type": "guess", "surface": "dirt"}, {"type": "guess", "surface": "asphalt"}]
ON_OIL = "Oil! You miss your next turn, but you may peek first."
OPTIONS = {"sections": 12, "second_chances": [2, 2]}


def is_guess(event):
    return event["type"] in ("guessed_right", "guessed_wrong")


def assert_keeps_the_secrets(frame):
    """Takes out each place that may name a face. No other may."""
    rest = deepcopy(frame)
    if rest["type"] == "state":
        view = rest["view"]
        assert {int(section) for section in view.pop("face_up")} <= set(view["cars"])
        for ask in rest["asks"]:
            if ask["kind"] == "guess":
                assert ask.pop("prompt") == "Dirt or asphalt?"
                assert ask.pop("actions", GUESSES) == GUESSES
                assert ask.pop("hints", None) in (None, [{"label": "Dirt"}, {"label": "Asphalt"}])
            elif ask["kind"] == "peek" and ask["seat"] in view["skidded"]:  # in everyone's sight
                assert ask.pop("prompt") == ON_OIL
        for event in filter(is_guess, rest["events"]):
            del event["face"]
        if view["phase"] == "look" and view["seat"] in rest["you"]:
            assert rest["private"].pop(str(view["seat"]))["peek"]["section"] == view["peeked"]
    assert not A_FACE.search(json.dumps(rest)), rest


async def come_back(server, table_id, guests):
    """Everyone's first messages on a new connection, and all that HTTP will say."""
    for socket in (server.watch(table_id), *(guest.connect(table_id) for guest in guests)):
        async with socket:
            first = socket.of_type("state")[0]
        assert first["log"] and not first["events"]
        for frame in socket.frames:
            assert_keeps_the_secrets(frame)
    if first["asks"] and first["asks"][0]["seat"] < len(guests):
        for route in ("", "/content", "/reports", "/record", "/replay"):
            answer = await guests[0].request("GET", f"/api/tables/{table_id}{route}")
            assert not A_FACE.search(answer.text)


async def play_a_game(server, rng):
    """Returns the kinds of ask at which everyone reconnected."""
    table_id, guests = await seated_table(server, bots=["hard"], options=OPTIONS)
    reconnected_at = set()
    async with AsyncExitStack() as stack:
        players = [await stack.enter_async_context(guest.connect(table_id)) for guest in guests]
        watcher = await stack.enter_async_context(server.watch(table_id))
        assert len(watcher.state["view"]["face_up"]) == 12
        for player in players:
            await player.act(player.my_asks[0])

        def a_person_is_asked(state):
            return state["view"]["phase"] != "study" and state["view"]["seat"] < len(players)

        while not (await watcher.until(lambda s: s["result"] or a_person_is_asked(s)))["result"]:
            player = players[watcher.state["view"]["seat"]]
            await player.reach(watcher.state["seq"])
            (ask,) = player.my_asks
            if ask["kind"] not in reconnected_at or rng.random() < 0.2:
                reconnected_at.add(ask["kind"])
                await come_back(server, table_id, guests)
                refusal = await player.act(ask, {"type": "guess", "surface": "mud"})
                assert refusal["code"] == "illegal"
            await watcher.reach((await player.act(ask, rng.choice(ask["actions"])))["seq"])

        record = await guests[0].call("GET", f"/api/tables/{table_id}/record")
        guesses = [e for step in record["steps"] for e in step["events"] if is_guess(e)]
        for socket in (*players, watcher):
            await socket.until(lambda state: state["result"])
            states = socket.of_type("state")
            for state in states:
                if state["view"]["phase"] != "study":
                    assert_keeps_the_secrets(state)
            for error in socket.of_type("error"):
                words = A_FACE.findall(error["message"].replace(ON_OIL, "").lower())
                assert set(words) in (set(), {"dirt", "asphalt"})
            # Each guess is shown once, and never again.
            shown = [event for state in states for event in state["events"] if is_guess(event)]
            assert [(e["section"], e["face"]) for e in shown] == [
                (e["section"], e["face"]) for e in guesses
            ]
    return reconnected_at


async def test_nothing_sent_after_the_study_tells_a_face_down_surface(server):
    rng, unseen = Random(0), {"roll_off", "roll", "guess", "second_chance", "peek", "look"}
    # The dice are the server's own, so it may take several games for every ask to come up.
    while unseen:
        unseen -= await play_a_game(server, rng)
