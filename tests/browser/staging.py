"""Holds any moment of a seeded game on a real table page.

The server keeps its seed to itself and lets no phase stand still, so here the page's socket is
answered by the engine, in the server's own words. All else comes from the real server.
"""

import asyncio
import json

from msgspec.json import encode
from playwright.async_api import expect

from app.tables.model.state_message import describe_ask, describe_told
from app.web.context import COOKIE
from engines.core.match import Match
from engines.core.messages import translated
from engines.core.simulator import BotGame
from engines.registry import GAMES
from tests.engines.kit import options_and_content
from tests.support.client import seated_table

NAMES = [
    f"{first} Wolfeschlegelsteinhausen-Montgomery-Ward"[:40]
    for first in ("Ann", "Bartholomew", "Cy", "Wilhelmina", "Edmund", "Flo", "Gwendolyn", "Hal")
]
NAMES[1] = "W" * 40
PING_SECONDS = 5


def asked(kind):
    """The moment at which somebody is asked this kind of thing."""
    return lambda match: any(ask.kind == kind for ask in match.asks)


def offered(**fields):
    """The moment at which an action with these fields is offered."""
    return lambda match: any(
        fields.items() <= action.items() for ask in match.asks for action in ask.actions
    )


def finished(match):
    return match.result is not None


class Staged:
    """`match` is the game, `page` shows it, and `moves` lists the actions that the page sent."""

    def __init__(self, page, frame, game_id, options, seed, level, names):
        self.page, self.moves = page, []
        self._frame, self._names = frame, names
        table = (GAMES[game_id], *options_and_content(game_id, options))
        bots = BotGame(*table, [level] * len(names), seed)
        self.match, self._steps = bots.match, bots.steps()
        self._narrator = Match(*table, len(names), b"")
        self._told, self._you, self._changes = [], [0], {}
        self._seq, self._socket, self._pinging = 0, None, None
        self._hear(next(self._steps))

    @classmethod
    async def open(
        cls,
        browsers,
        server,
        game_id,
        *,
        seats=None,
        options=None,
        seed="staged",
        level="random",
        names=NAMES,
        **device,
    ):
        """A phone at the start of a game, by default with the most seats and the longest names."""
        seats = seats or GAMES[game_id].about.max_players
        table_id, (host, *_) = await seated_table(server, game_id, seats, options=options)
        async with host.connect(table_id, headers={"accept-language": browsers.language}) as socket:
            frame = socket.state
        page = await browsers.device(**{"phone": True, **device})
        staged = cls(page, frame, game_id, options or {}, seed, level, names[:seats])
        staged._language = browsers.language
        await page.context.add_cookies([{"name": COOKIE, "value": host.token, "url": server.url}])
        await page.route_web_socket("**/ws", staged._connect)
        await page.goto(f"{server.url}/t/{table_id}")
        await staged._shown()
        staged._pinging = asyncio.create_task(staged._ping())
        return staged

    def close(self):
        self._pinging.cancel()

    async def reach(self, moment, you=None, **changes):
        """Bots play on until `moment(match)` holds, which it may already. Then as `show`."""
        while not moment(self.match):
            play = next(self._steps, None)
            assert play, "The game ended before that moment. Try another seed."
            self._hear(play)
        await self.show(you, **changes)

    async def show(self, you=None, **changes):
        """Shows the game to the seats `you`, by default to whoever is asked first.

        `changes` replace fields of the state, such as `paused=True`.
        """
        awaited = [ask.seat for ask in self.match.asks if not ask.optional]
        self._you, self._changes = (awaited[:1] or [0]) if you is None else you, changes
        self._send_state()
        await self._shown()

    async def end_early(self, *, scored=True):
        self.match.apply(play := self.match.end(scored=scored))
        self._hear(play)
        await self.show()

    async def settled(self):
        """Returns once all that the page has sent so far is answered and drawn."""
        await self.show(self._you, **self._changes)
        await self._shown()

    async def _shown(self):
        await self.page.wait_for_function(
            "(seq) => Number(document.querySelector('#page').dataset.seq) >= seq",
            arg=max(self._seq, 1),
        )
        if self.match.result:
            await expect(self.page.locator("#result h2")).to_be_attached()

    def _hear(self, play):
        told = self._narrator.apply(play, self._names)
        self._told += told
        return told

    def _connect(self, socket):
        self._socket = socket
        socket.on_message(self._answer)
        self._send_state()

    async def _ping(self):
        while True:
            await asyncio.sleep(PING_SECONDS)
            self._socket.send(json.dumps({"type": "ping", "n": 0}))

    def _answer(self, text):
        message = json.loads(text)
        if message["type"] != "act":
            return
        self.moves.append(message["action"])
        play = self.match.move(message["seat"], message["key"], message["action"], 0)
        self.match.apply(play)
        self._send_state(self._hear(play))
        self._socket.send(json.dumps({"type": "ack", "id": message["id"], "seq": self._seq}))

    def _send_state(self, news=None):
        match, you, me = self.match, self._you, self._frame["me"]
        self._seq += 1
        private = {seat: match.game.private(match.state, seat) for seat in you}
        told = [each for each in news or self._told if each.only is None or each.only in you]
        state = {
            **self._frame,
            "seq": self._seq,
            "status": "finished" if match.result else "playing",
            "resting": False,
            "seats": [
                player
                | {"name": name, "display_name": name, "connected": True}
                | {"member": me if seat in you else f"guest-{seat}"}
                for seat, (player, name) in enumerate(
                    zip(self._frame["seats"], self._names, strict=True)
                )
            ],
            "you": you,
            "view": match.game.public(match.state),
            "private": {seat: view for seat, view in private.items() if view is not None},
            "asks": [describe_ask(ask, own=ask.seat in you) for ask in match.asks],
            "timers": [
                {"name": timer.shown_as, "left_ms": ms, "total_ms": ms}
                for timer in match.timers
                if timer.shown_as and (ms := round(timer.seconds * 1000))
            ],
            "events": [describe_told(each) for each in told] if news else [],
            "log": [each.text for each in told[-50:] if each.text],
            "result": match.result,
            **self._changes,
        }
        if news is not None:
            del state["log"]
        self._socket.send(encode(translated(state, self._language)).decode())
