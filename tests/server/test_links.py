"""Links and codes survive people, and proxies."""

import re
from collections import Counter
from math import log2

import pytest

from app.tables.model.short_code import new_code
from engines.registry import GAMES
from tests.hosting.support import execute
from tests.support.client import seated_table
from tests.support.server import Server


@pytest.mark.parametrize("more", [".", ",", ")", "!", "/", " ", "%20and%20hurry", ").", "’", "/."])
async def test_a_link_is_forgiven_whatever_came_after_it_and_capitals(server, more):
    table, _ = await seated_table(server, start=False)
    for path in (f"/t/{table}{more}", f"/t/{table}{more}".upper(), f"/t/{table.upper()}"):
        page = await server.http.get(path, follow_redirects=True)
        assert (page.status_code, page.url.path) == (200, f"/t/{table}")
    dice = await server.http.get(f"/t/{table}/dice{more}", follow_redirects=True)
    assert dice.url.path == f"/t/{table}/dice"


@pytest.mark.parametrize("game", GAMES)
async def test_a_links_preview_has_the_games_name_and_picture(server, game):
    page = await server.http.get(f"/t/{await (await server.guest()).create(game)}")
    preview = dict(re.findall(r'property="og:(\w+)" content="(.*?)"', page.text))
    assert GAMES[game].about.name in preview["title"] and game in preview["image"]
    assert (await server.http.get(preview["image"])).content.startswith(b"\x89PNG")


async def test_a_code_leads_to_its_table_however_it_is_typed_until_it_runs_out(either_server):
    table, (host, blue) = await seated_table(either_server, start=False)
    code = (await host.do(table, "code"))["code"]
    assert await blue.do(table, "code") == {"code": code}
    assert (await host.call("GET", f"/api/tables/{table}/invite"))["code"] == code
    for path in (
        f"/join/{code}",
        f"/join/{code.lower().replace('-', ' ')}",
        f"/join?code= {code}.",
    ):
        assert (await either_server.http.get(path)).headers["location"] == f"/t/{table}"
    shouted = await either_server.http.head(f"/JOIN/{code}", follow_redirects=True)
    assert shouted.url.path == f"/t/{table}"
    await execute(
        either_server.database_url, f"UPDATE codes SET expires_at = 0 WHERE table_id = '{table}'"
    )
    assert (await either_server.http.get(f"/join/{code}")).status_code == 404
    assert (await host.do(table, "code"))["code"] not in (code, None)


def test_a_code_has_forty_bits_and_neither_vowels_nor_look_alikes():
    codes = [new_code() for _ in range(5000)]
    letters = Counter("".join(codes))
    shares = [count / letters.total() for count in letters.values()]
    assert -sum(share * log2(share) for share in shares) * len(codes[0]) > 40
    assert not letters.keys() & set("AEIOUY01L5S8BZG")
    assert not [code for code in codes if "FCK" in code or "KKK" in code]


@pytest.mark.slow
async def test_only_wrong_codes_count_for_an_address_and_for_the_server(sqlite_url):
    async with Server(sqlite_url, wrong_codes_per_hour=2, all_wrong_codes_per_hour=3) as server:
        table, (host, _) = await seated_table(server, start=False)
        right = (await host.do(table, "code"))["code"]

        async def tries(address, *codes):
            headers = {"x-forwarded-for": address}
            return [
                (await server.http.get(f"/join/{c}", headers=headers)).status_code for c in codes
            ]

        assert await tries("192.0.2.1", *[right] * 5, "X", "X", right) == [303] * 5 + [
            404,
            404,
            429,
        ]
        assert await tries("192.0.2.2", right, "X", right) == [303, 404, 429]


OURS, THEIRS = "http://games.test:8080", "http://games.test:9090"


@pytest.mark.parametrize(
    ("headers", "is_taken"),
    [
        ({"origin": OURS, "x-glovebox-origin": OURS}, True),
        ({"origin": OURS, "sec-fetch-site": "same-origin"}, True),
        ({"origin": OURS, "x-forwarded-host": "games.test:8080"}, True),
        ({"origin": THEIRS, "x-forwarded-host": "games.test:8080"}, False),
        ({"origin": THEIRS, "host": "games.test"}, False),
        ({"origin": THEIRS, "x-glovebox-origin": OURS}, False),
        ({"origin": THEIRS, "x-glovebox-origin": THEIRS, "sec-fetch-site": "same-site"}, False),
        ({"origin": THEIRS, "host": "games.test:9090", "sec-fetch-site": "same-site"}, False),
        ({"origin": "null", "x-glovebox-origin": "null"}, False),
    ],
)
async def test_a_page_is_ours_only_on_evidence_that_another_cannot_forge(server, headers, is_taken):
    answer = await server.http.post("/api/guests", json={"name": "Red"}, headers=headers)
    assert answer.status_code == (201 if is_taken else 403)


@pytest.mark.slow
async def test_a_refusal_tells_the_visitor_and_the_operator_what_may_be_wrong(sqlite_url):
    async with Server(sqlite_url) as server:
        for _ in range(3):
            refused = await server.http.post("/api/guests", headers={"origin": OURS})
        assert "set up wrongly" in refused.json()["error"]["message"]
        (line,) = [line for line in server.output.splitlines() if "Origin" in line]
        assert "Host header" in line and "GLOVEBOX_PUBLIC_URL" in line
        asking = {"origin": THEIRS, "access-control-request-method": "POST"}
        preflight = await server.http.options("/api/guests", headers=asking)
        assert "access-control-allow-origin" not in preflight.headers
