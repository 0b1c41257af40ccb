"""A seat at a table on any server, kept through lost connections and restarts."""

import json
import re
import secrets
import sys
import time
from collections.abc import Callable
from http.client import HTTPException
from typing import Any, NamedTuple
from urllib.error import HTTPError
from urllib.request import Request, urlopen

from websockets.exceptions import ConnectionClosed, InvalidStatus, WebSocketException
from websockets.sync.client import ClientConnection, connect

from app.failure import Failure
from engines.core import Choice, Json

_LINK = re.compile(r"(?P<site>https?://[^?#]+?)/t/(?P<table>[a-z0-9]+)/?([?#].*)?", re.IGNORECASE)
_SECONDS = 15
_SILENCE_SECONDS = 30
_LONGEST_WAIT_SECONDS = 5
_SECONDS_A_MESSAGE = 0.04
_RETRY_SECONDS = 1
_FOR_GOOD = {4404: "The table is gone.", 4403: "The bot was put out of the table."}


class _Answer(NamedTuple):
    due: float
    message: Json


class RemoteTable:
    def __init__(self, link: str) -> None:
        link = link.strip()
        if not link.lower().startswith(("http://", "https://")):
            raise Failure("Give the table's whole link, which starts with http:// or https://.")
        if "/join/" in link:
            link = _answered(link, lambda: urlopen(link, timeout=_SECONDS).url)
        if (found := _LINK.fullmatch(link)) is None:
            raise Failure("That is not a table's link. It looks like https://example.org/t/abc123.")
        self._site, self._path = found["site"], f"tables/{found['table'].lower()}"
        self._headers = {"Content-Type": "application/json"}
        self._answers: dict[str, _Answer] = {}
        """By the key of each open ask. A move keeps its id when it is sent again."""

    def get(self, route: str = "") -> Any:
        return self._call(self._path + route)

    def sit_down(self, name: str) -> int:
        self._headers["Authorization"] = f"Bearer {self._call('guests', {'name': name})['token']}"
        seat: int = self._call(f"{self._path}/seats", {"nonce": secrets.token_hex(16)})["seat"]
        return seat

    def leave(self) -> None:
        self._call(f"{self._path}/leave", {})

    def play(self, hear: Callable[[Json], None], choose: Callable[[Json, Json], Choice]) -> Json:
        """Returns the last state."""
        address = "ws" + self._site[len("http") :]
        wait = 0.0
        while True:
            try:
                with connect(
                    f"{address}/api/{self._path}/ws",
                    additional_headers={"Authorization": self._headers["Authorization"]},
                    open_timeout=_SECONDS,
                    max_size=None,
                ) as socket:
                    wait = 0
                    return self._play_on(socket, hear, choose)
            except ConnectionClosed as closed:
                if closed.rcvd and closed.rcvd.code in _FOR_GOOD:
                    raise Failure(_FOR_GOOD[closed.rcvd.code]) from None
            except InvalidStatus as refused:
                if (status := refused.response.status_code) < 500 and status != 429:
                    raise Failure(f"The server refused the WebSocket with {status}.") from None
            except (OSError, WebSocketException):
                pass
            if not wait:
                print("The connection was lost. Trying again…", file=sys.stderr)
            wait = min(2 * wait + 0.2, _LONGEST_WAIT_SECONDS)
            time.sleep(wait)
            self._send_again(0)

    def _play_on(
        self,
        socket: ClientConnection,
        hear: Callable[[Json], None],
        choose: Callable[[Json, Json], Choice],
    ) -> Json:
        while True:
            if (message := self._next(socket)) is None:
                continue
            if message["type"] == "ping":
                socket.send(json.dumps({"type": "pong", "n": message["n"]}))
            elif message["type"] == "error" and message["code"] != "stale":
                self._send_again(_RETRY_SECONDS)  # such as a pause, or the database being away
            elif message["type"] == "state":
                if message["result"]:
                    return message
                if message["fault"]:
                    raise Failure(message["fault"])
                if not message["you"]:
                    raise Failure("The bot's seat was taken away.")
                hear(message)
                self._answer(message, choose)

    def _answer(self, state: Json, choose: Callable[[Json, Json], Choice]) -> None:
        asks = {a["key"]: a for a in state["asks"] if "key" in a and not a.get("optional")}
        self._answers = {key: kept for key, kept in self._answers.items() if key in asks}
        for key, ask in asks.items():
            if key not in self._answers:
                seat, is_race, began = ask["seat"], ask.get("timed"), time.monotonic()
                choice = choose(state, ask)
                act = {"type": "act", "id": secrets.token_hex(8), "seat": seat, "key": key}
                due = began + (choice.delay if is_race else _SECONDS_A_MESSAGE)
                self._answers[key] = _Answer(due, act | {"action": choice.action})

    def _next(self, socket: ClientConnection) -> Json | None:
        """Sends what is due, and waits for a message or for the next thing to be."""
        now = time.monotonic()
        for key, answer in self._answers.items():
            if answer.due <= now:
                socket.send(json.dumps(answer.message))
                self._answers[key] = answer._replace(due=float("inf"))
        wait = min([_SILENCE_SECONDS, *(answer.due - now for answer in self._answers.values())])
        try:
            message: Json = json.loads(socket.recv(wait))
        except TimeoutError:
            if wait == _SILENCE_SECONDS:
                raise
            return None
        return message

    def _send_again(self, seconds: float) -> None:
        due = time.monotonic() + seconds
        for key, answer in self._answers.items():
            if answer.due == float("inf"):
                self._answers[key] = answer._replace(due=due)

    def _call(self, path: str, body: Json | None = None) -> Any:
        data = None if body is None else json.dumps(body).encode()

        def call() -> Any:
            request = Request(f"{self._site}/api/{path}", data, self._headers)
            with urlopen(request, timeout=_SECONDS) as response:
                return json.load(response)

        return _answered(self._site, call)


def _answered(site: str, call: Callable[[], Any]) -> Any:
    try:
        return call()
    except HTTPError as refusal:
        with refusal:
            try:
                raise Failure(json.load(refusal)["error"]["message"]) from None
            except (ValueError, LookupError, TypeError):
                raise Failure(f"{site} answered {refusal.code} {refusal.reason}.") from None
    except (OSError, HTTPException) as problem:
        raise Failure(f"{site} cannot be reached: {getattr(problem, 'reason', problem)}") from None
    except ValueError:
        raise Failure(f"{site} does not answer as a Glovebox server does.") from None
