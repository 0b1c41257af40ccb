"""`glovebox doctor` against real nginx and Caddy, set up rightly and wrongly."""

import os
import re
import sys

import pytest

from tests.hosting.proxies import NGINX_DEFAULTS, Proxy
from tests.hosting.support import refusal_of, run
from tests.support.postgres import free_port
from tests.support.server import Server

pytestmark = pytest.mark.slow

UPSTREAM = r"(reverse_proxy \S+)"
# Stands in for a visitor from outside, at a proxy that adds to whatever the visitor claims.
APPENDING = (
    r"proxy_set_header X-Forwarded-For .*",
    'set $hops "198.51.100.9"; if ($http_x_forwarded_for) '
    '{ set $hops "$http_x_forwarded_for, 198.51.100.9"; } proxy_set_header X-Forwarded-For $hops;',
)
CASES = {
    "nginx as in the guide": ("nginx.conf", [], {}, {}),
    "Caddy as in the guide": ("Caddyfile", [], {}, {}),
    "nginx's defaults": (
        "nginx.conf",
        [NGINX_DEFAULTS],
        {},
        {
            "HTTPS": "X-Forwarded-Proto",
            "Links": "GLOVEBOX_PUBLIC_URL=https://localhost",
            "Sockets": "Upgrade",
            "Addresses": "X-Forwarded-For",
            "Uploads": "client_max_body_size",
        },
    ),
    "nginx dropping the port": (
        "nginx.conf",
        [(r"\$http_host", "$host")],
        {},
        {"Links": "GLOVEBOX_PUBLIC_URL=", "Sockets": "Host header"},
    ),
    "Caddy untrusted": (
        "Caddyfile",
        [],
        {"trusted_proxies": "10.0.0.1"},
        {
            "HTTPS": "127.0.0.1, to GLOVEBOX_TRUSTED_PROXIES",
            "Links": "http://localhost",
            "Addresses": "GLOVEBOX_TRUSTED_PROXIES",
        },
    ),
    "Caddy with a small limit, and a wrong public address": (
        "Caddyfile",
        [(UPSTREAM, r"request_body {\nmax_size 1MB\n}\n\1")],
        {"public_url": "https://elsewhere.test"},
        {"Links": "elsewhere.test", "Uploads": "GLOVEBOX_MAX_UPLOAD_BYTES"},
    ),
    "every address believed": (
        "nginx.conf",
        [APPENDING],
        {"trusted_proxies": "*"},
        {"Addresses": "can claim any address"},
    ),
    "a sub-path that the server is not told of": (
        "sub-path.nginx.conf",
        [(r"8000(/games)?/?;", "8000/;")],
        {},
        {"Links": "/games"},
    ),
}


def trusting(folder):
    return {"SSL_CERT_FILE": str(folder / "fullchain.pem"), "no_proxy": "*"}


async def wrong_findings(url, folder):
    done = await run(sys.executable, "-m", "app", "doctor", url, env=os.environ | trusting(folder))
    findings = re.findall(r"^(good|note|WRONG) +(\w+): (.*)", done.stdout.decode(), re.MULTILINE)
    wrong = {subject: text for mark, subject, text in findings if mark == "WRONG"}
    assert (len(findings), done.returncode) == (5, bool(wrong)), done.stderr
    return wrong


@pytest.mark.parametrize("case", CASES)
async def test_it_finds_exactly_what_is_wrong_and_names_the_cure(case, sqlite_url, tmp_path):
    recipe, mistakes, settings, expected = CASES[case]
    proxy = Proxy(recipe, tmp_path, *mistakes)
    async with Server(sqlite_url, **settings) as server, proxy.before(server):
        wrong = await wrong_findings(proxy.url, tmp_path)
    assert wrong.keys() == expected.keys(), wrong
    assert all(cure in wrong[subject] for subject, cure in expected.items()), wrong


async def test_a_server_at_home_is_fine_and_a_tables_link_will_do(server, tmp_path):
    assert await wrong_findings(f"{server.url}/t/{'a' * 20}", tmp_path) == {}


async def test_it_says_why_it_cannot_get_there(sqlite_url, tmp_path):
    assert "GLOVEBOX_PORT" in await refusal_of("doctor", f"http://127.0.0.1:{free_port()}")
    proxy = Proxy("nginx.conf", tmp_path)
    async with Server(sqlite_url) as server, proxy.before(server):
        assert "refuse its certificate" in await refusal_of("doctor", proxy.url)
        assert "sub-path" in await refusal_of("doctor", f"{server.url}/games/nothing")
        server.kill()
        env = os.environ | trusting(tmp_path)
        assert "A proxy is there" in await refusal_of("doctor", proxy.url, env=env)
