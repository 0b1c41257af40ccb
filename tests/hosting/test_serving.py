"""The server among real systems, proxies and monitors."""

import re
import sqlite3
import sys

import httpx
import psutil
import pytest
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from app.cli import sqlite_file
from app.cli.database import opened
from app.cli.serve import web_server_config
from app.failure import Failure
from app.files import STATIC
from app.settings import Settings
from app.store import database as database_module
from app.store.database import Database, Unavailable
from app.store.migrate import migrate
from tests.hosting.support import execute, glovebox, refusal_of
from tests.support.server import PROJECT, Server

SERVE = ("serve", "--host", "127.0.0.1", "--port", 0, "--database-url")
CADDY_IDLE_SECONDS = 120


async def test_a_monitor_may_ask_with_head(server):
    answer = await server.http.head("/healthz")
    assert (answer.status_code, answer.content) == (200, b"")


def test_an_idle_connection_outlasts_the_proxys(sqlite_url):
    config = web_server_config(Settings(), Database(sqlite_url))
    assert config.timeout_keep_alive > CADDY_IDLE_SECONDS


@pytest.mark.parametrize("gateway", ["172.18.0.1", "192.168.65.1"], ids=["Linux", "Desktop"])
async def test_the_guide_trusts_a_tunnel_that_comes_through_docker(gateway):
    guide = (PROJECT / "docs/hosting.md").read_text()
    (proxies,) = re.findall(r"^GLOVEBOX_TRUSTED_PROXIES=(.*)", guide, re.MULTILINE)
    scope = {"type": "http", "client": (gateway, 1), "headers": [(b"x-forwarded-for", b"10.1.2.3")]}

    async def app(*_):
        pass

    trusted = Settings(trusted_proxies=proxies).trusted_proxies
    await ProxyHeadersMiddleware(app, trusted)(scope, None, None)
    assert scope["client"][0] == "10.1.2.3"


@pytest.mark.slow
async def test_every_kind_of_file_has_its_type_whatever_the_system_says(sqlite_url):
    right = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
    right[".png"] = "image/png"
    files = {end: next(STATIC.glob(f"s*/*{end}")) for end in right}
    # As the Windows registry can.
    program = f"import mimetypes\nfor end in {list(files)}: mimetypes.add_type('text/plain', end)\n"
    command = (sys.executable, "-c", program + "from app.cli import main; main()")
    async with Server(sqlite_url, command=command) as server:
        for ending, file in files.items():
            answer = await server.http.get(f"/static/any/{file.relative_to(STATIC)}")
            assert answer.headers["content-type"].partition(";")[0] == right[ending]


@pytest.mark.slow
async def test_the_ipv6_wildcard_serves_both_families_and_knows_a_local_proxy(sqlite_url):
    command = ("sh", "-c", 'exec "$@" --host ::', "sh", sys.executable, "-m", "app")
    async with (
        Server(sqlite_url, command=command) as server,
        httpx.AsyncClient(headers={"x-forwarded-proto": "https"}, trust_env=False) as http,
    ):
        for host in ("127.0.0.1", "[::1]"):
            answer = await http.post(f"http://{host}:{server.port}/api/guests", json={"name": "Al"})
            assert "Secure" in answer.headers["set-cookie"]


def test_an_old_sqlite_is_refused_with_its_version(monkeypatch, tmp_path):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    monkeypatch.setattr(sqlite3, "sqlite_version", "3.34.1")
    with pytest.raises(Failure, match=r"SQLite 3\.34\.1.*3\.35"), sqlite_file.serving(tmp_path):
        pass


@pytest.mark.slow
async def test_a_sqlite_file_has_one_server_at_a_time(sqlite_url, tmp_path):
    (tmp_path / "alias.db").symlink_to(tmp_path / "glovebox.db")
    async with Server(sqlite_url) as server:
        for url in (sqlite_url, f"sqlite:///{tmp_path}/alias.db"):
            assert "Another Glovebox is already serving" in await refusal_of(*SERVE, url)
        await glovebox("backup", tmp_path / "games.backup", "--database-url", sqlite_url)
        await server.restart()
        assert await server.guest()


@pytest.mark.slow
async def test_a_folder_that_cannot_be_written_to_is_named(tmp_path):
    line = await refusal_of(*SERVE, f"sqlite:///{tmp_path}/missing/games.db")
    assert "missing/games.db: its folder must exist, and this user must be allowed to" in line


@pytest.mark.slow
async def test_a_read_only_database_is_refused_at_the_start(postgres_url):
    async with opened(postgres_url) as database:
        await migrate(database)
    name = postgres_url.rpartition("/")[2].partition("?")[0]
    await execute(postgres_url, f"ALTER DATABASE {name} SET default_transaction_read_only = on")
    assert "read-only" in await refusal_of(*SERVE, postgres_url)


@pytest.mark.slow
async def test_a_server_whose_disk_is_full_is_unhealthy_and_says_why(sqlite_url, tmp_path):
    async with Server(sqlite_url) as server:
        # No file of its may grow, as on a full disk.
        size = (tmp_path / "glovebox.db-wal").stat().st_size
        psutil.Process(server.process.pid).rlimit(psutil.RLIMIT_FSIZE, (size, size))
        assert (await server.http.post("/api/guests", json={"name": "Red"})).status_code == 503
        for method in ("GET", "HEAD"):
            assert (await server.http.request(method, "/healthz")).status_code == 503
        assert "The database cannot be written to: disk I/O error" in server.output


async def test_health_comes_back_once_nothing_has_been_refused_for_a_while(
    database_url, monkeypatch
):
    async with opened(database_url) as database:
        read_only = "SET TRANSACTION READ ONLY" if database.is_postgres else "PRAGMA query_only=ON"
        with pytest.raises(Unavailable):
            async with database.transaction() as transaction:
                await transaction.exec_driver_sql(read_only)
                await transaction.exec_driver_sql("CREATE TABLE notes (line TEXT)")
        with pytest.raises(Unavailable, match=r"read-?only"):
            await database.check()
        later = database_module.monotonic() + 31
        monkeypatch.setattr(database_module, "monotonic", lambda: later)
        await database.check()
