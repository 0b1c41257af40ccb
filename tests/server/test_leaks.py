"""Two real tables that differ only in a secret must send everyone else the very same bytes.

Seat 0 is the host, who then tries every power that they have. Seat 1 holds the secret.
"""

import re
import sys
from collections.abc import Callable
from contextlib import AsyncExitStack
from dataclasses import dataclass, field
from random import Random

import pytest

from app.cli.database import opened
from app.settings import Settings
from app.store import Store
from app.tables.commands import host_game
from app.tables.model.roster import Roster, Sitter, TableSettings, member_handle
from app.tables.model.step import Proposal
from app.tables.node.node import Node
from app.web.routes import host as host_routes
from app.web.routes import knocks
from engines.core import replace
from engines.registry import GAMES
from tests.engines.kit import conformance_of
from tests.support.client import act_message
from tests.support.server import Server

pytestmark = pytest.mark.slow

SHORT_RACE = {"season": "seventies", "first_event": 11, "drivers_each": 1}


@dataclass(frozen=True)
class Secret:
    game: str
    options: dict = field(default_factory=dict)
    is_ready: Callable = lambda match: True
    """Until this holds, both games go on by the first choice or timer that there is."""
    disguise: Callable | None = None
    """Changes an event of the second table's set-up."""
    choices: Callable | None = None
    """From the position: seat 1's action at each table, or None to do nothing there."""
    ended_by: str | None = None
    """A power that ends the secret for everyone alike."""


def with_the_piles_reshuffled(state, event):
    return conformance_of("road-builder").disguise_event(state, event, 0, Random(1))


def with_the_others_cards_swapped(state, event):
    if not hasattr(event, "order"):
        return event
    return replace(event, order=tuple((0, 3, 2, 1)[seat] for seat in event.order))


def with_another_last_face(state, event):
    if not hasattr(event, "faces"):
        return event
    return replace(event, faces=(*event.faces[:-1], "oil" if event.faces[-1] != "oil" else "dirt"))


def offered(match, kind):
    actions = (action for ask in match.asks if ask.seat == 1 for action in ask.actions)
    return [action for action in actions if action["type"] == kind]


def a_right_and_a_wrong_call(match):
    ask = next(ask for ask in match.asks if ask.seat == 1)
    by_rightness = {
        bool(match.after(match.move(1, ask.id, action, 900))[0].state.right_calls()): action
        for action in offered(match, "call")
    }
    return by_rightness[True], by_rightness[False]


SECRETS = {
    "a face-down section": Secret(
        "off-road",
        is_ready=lambda match: match.state.phase not in ("lay", "study"),
        disguise=with_another_last_face,
    ),
    "a face-down tile": Secret("road-builder", disguise=with_the_piles_reshuffled),
    "a black card": Secret("scarlet-thunder", disguise=with_the_others_cards_swapped),
    "a call in a race": Secret(
        "right-turn",
        is_ready=lambda m: offered(m, "call"),
        choices=a_right_and_a_wrong_call,
        ended_by="/pause",
    ),
    "whether a stop was called": Secret(
        "grandstand",
        SHORT_RACE,
        is_ready=lambda match: offered(match, "pit_next_turn"),
        choices=lambda match: (offered(match, "pit_next_turn")[0], None),
    ),
    "which way a stop was answered": Secret(
        "grandstand",
        SHORT_RACE | {"pit_strategy": True},
        is_ready=lambda match: offered(match, "call"),
        choices=lambda match: offered(match, "call")[:2],
    ),
}


def powers(member):
    """Each route that is the host's alone. Ending or deleting a game leaves no secret to keep."""
    return [
        ("POST", "/hand-over", {"seat": 1, "member": member(0)}),
        ("POST", "/hand-over", {"seat": 1, "member": member(0), "stand_in": True}),
        ("POST", "/hand-over", {"seat": 1, "member": member(2)}),
        ("PATCH", "", {"settings": {"turn_seconds": 500, "pace": "fast"}}),
        ("POST", "/knock", {"member": member(1)}),
        ("POST", "/bots", {"seat": 1}),
        ("POST", "/start", {}),
        ("POST", "/pause", {}),
        ("POST", "/resume", {}),
        ("POST", "/remove", {"seat": 1}),
        ("POST", "/hand-over", {"seat": 1, "member": member(0)}),
        # A host who has left their own seat still knows what they saw from it.
        ("POST", "/leave", {"seat": 0}),
        ("POST", "/hand-over", {"seat": 1, "member": member(0)}),
        ("POST", "/knock", {"member": member(1)}),
        ("POST", "/let-in", {"member": member(0), "allow": True}),
        ("POST", "/host", {"member": member(2)}),
    ]


def test_every_game_has_a_secret_here_and_every_power_is_tried():
    assert {secret.game for secret in SECRETS.values()} == GAMES.keys()
    prefix = host_routes.router.prefix
    routes = {
        (*route.methods, route.path.removeprefix(prefix))
        for route in (*host_routes.router.routes, *knocks.router.routes)
    }
    assert routes - {power[:2] for power in powers(str)} == {("POST", "/end"), ("DELETE", "")}


class Hands:
    """The server's clock, for the test's own node too."""

    def __init__(self, link):
        self.link, self._time = link, 1_800_000_000_000
        self.advance()

    def advance(self):
        self._time += 700
        new = self.link.with_suffix(".new")
        new.symlink_to(str(self._time))
        new.replace(self.link)

    def now(self):
        return self._time

    ticks = now


@pytest.fixture(scope="module")
async def still(tmp_path_factory):
    folder = tmp_path_factory.mktemp("leaks")
    hands, command = Hands(folder / "clock"), (sys.executable, "-m", "tests.support.still_server")
    settings = {"test_clock": hands.link, "away_seconds": 3600, "silence_seconds": 3600}
    async with Server(f"sqlite:///{folder}/glovebox.db", command=command, **settings) as server:
        yield server, hands


async def deal(server, hands, secret, guests, *, disguised):
    """Writes a game's start straight into the server's database, always from the same seed."""
    game = GAMES[secret.game]
    async with opened(server.database_url) as database:
        node = Node(Settings(), GAMES, Store(database, "test"), hands)
        options = game.options.model_validate(secret.options).model_dump(mode="json")
        seats = (*(Sitter(guest.name, guest.id) for guest in guests), Sitter("Bot", bot="easy"))
        settings, content = TableSettings(turn_seconds=600), await node.content.pin(game, options)
        opening = node.opening(Roster(guests[0].id, seats, options, settings, content))
        node.opening = lambda _: replace(opening, seed=bytes(32))
        room = await node.room(await node.open_table(game, opening.roster))

        def start(table):
            proposal = host_game.start(table)
            if not (disguised and secret.disguise):
                return proposal
            state = table.new_match(proposal.roster).after(proposal.play)[0].state
            events = [secret.disguise(state, event) for event in proposal.play.events]
            assert events != list(proposal.play.events)
            return replace(proposal, play=replace(proposal.play, events=events))

        await room.perform(start)
        while not secret.is_ready(match := room.table.match):
            ask = next((ask for ask in match.asks if not ask.optional), None)
            play = (
                match.move(ask.seat, ask.id, ask.actions[0])
                if ask
                else match.expire(match.timers[0].id)
            )
            await room.perform(lambda _, play=play: Proposal(play=play))
        node.close()
    return room.id, match


class Watched:
    """One table, and all that it shows to the host, the third player and a spectator."""

    def __init__(self, table, guests, sockets):
        self.table, self.guests, self.sockets = table, guests, sockets
        self.answers = []

    def member(self, seat):
        return member_handle(self.table, self.guests[seat].id)

    async def request(self, method, route, body=None):
        answer = await self.guests[0].request(method, f"/api/tables/{self.table}{route}", body)
        self.answers.append(f"{answer.status_code} {answer.text}")

    async def look_around(self):
        for route in ("", f"/state?session={len(self.answers)}", "/reports", "/record", "/replay"):
            await self.request("GET", route)
        mine = await self.guests[0].call("GET", "/api/guests/me/tables")
        self.answers += [str(listed) for listed in mine if listed["id"] == self.table]
        for socket in self.sockets:
            await socket.say("Anything new?", id=str(len(self.answers)))

    def shown(self):
        """With the table's id and handles, which are random and of a fixed length, blanked out."""
        frames = [
            [text for text in socket.texts if '"type":"ping"' not in text]
            for socket in self.sockets
        ]
        names = {self.table: "table"} | {self.member(seat): f"seat {seat}" for seat in range(3)}
        return [
            [re.sub("|".join(names), lambda found: names[found[0]], text) for text in texts]
            for texts in (self.answers, *frames)
        ]


async def settle(sockets, connected):
    for socket in sockets:
        await socket.until(lambda state: [s["connected"] for s in state["seats"][:3]] == connected)


@pytest.mark.parametrize("name", SECRETS)
async def test_nothing_that_others_are_sent_depends_on_a_secret(still, name):
    (server, hands), secret = still, SECRETS[name]
    guests = [await server.guest(each) for each in ("Host", "Keeper", "Third")]
    twins = []
    async with AsyncExitStack() as stack:
        for disguised in (False, True):
            table, match = await deal(server, hands, secret, guests, disguised=disguised)
            openings = (server.watch(table), guests[0].connect(table), guests[2].connect(table))
            sockets = [await stack.enter_async_context(opening) for opening in openings]
            await settle(sockets, [True, False, True])
            for socket in sockets:
                del socket.texts[1:]  # arrivals are gathered in real time
            twins.append(Watched(table, guests, sockets))

        async with AsyncExitStack() as visit:
            keepers = [await visit.enter_async_context(guests[1].connect(t.table)) for t in twins]
            for twin in twins:
                await settle(twin.sockets, [True, True, True])
            hands.advance()
            for keeper, action in zip(
                keepers, secret.choices(match) if secret.choices else (), strict=False
            ):
                if action:
                    ask = next(
                        ask for ask in keeper.state["asks"] if action in ask.get("actions", ())
                    )
                    assert (await keeper.send(act_message(ask, action)))["type"] == "ack"
            hands.advance()
            for twin in twins:
                await twin.look_around()
        for twin in twins:
            await settle(twin.sockets, [True, False, True])

        for power in [n for n, each in enumerate(powers(str)) if each[1] != secret.ended_by]:
            hands.advance()
            for twin in twins:
                await twin.request(*powers(twin.member)[power])
                await twin.look_around()
        for twin in twins:
            async with guests[0].connect(twin.table) as again:
                twin.answers.append(again.texts[0])
            for socket in twin.sockets:
                await socket.send("{}")  # answered after all that was sent before it
        for ours, theirs in zip(twins[0].shown(), twins[1].shown(), strict=True):
            assert ours == theirs
