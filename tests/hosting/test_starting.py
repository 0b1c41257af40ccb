import re
import socket
import sys

import psutil
import pytest

from app.cli.database import opened
from app.failure import Failure
from app.settings import Settings, load_settings, misspelt_settings
from app.store.migrate import migrate
from tests.hosting.support import refusal_of
from tests.support.postgres import free_port
from tests.support.server import PROJECT, Server

SERVE = ("serve", "--host", "127.0.0.1")


@pytest.mark.parametrize(
    ("name", "value", "cause"),
    [
        ("PORT", "eighty", "valid integer"),
        ("PORT", "70000", "65535"),
        ("PUBLIC_URL", "games.example.org", "such as https://"),
        ("PUBLIC_URL", "https://games.example.org:https", "such as https://"),
        ("TRUSTED_PROXIES", "caddy", "10.0.0.0/8"),
        ("RETENTION_DAYS", "0", "greater than 0"),
        ("SILENCE_SECONDS", "inf", "finite"),
        ("LOG_FORMAT", "xml", "'text' or 'json'"),
    ],
)
def test_a_wrong_setting_is_named(monkeypatch, name, value, cause):
    monkeypatch.setenv(f"GLOVEBOX_{name}", value)
    with pytest.raises(Failure, match=f"^GLOVEBOX_{name} is wrong.*{cause}.*$"):
        load_settings()


def test_a_misspelt_setting_is_noticed(monkeypatch):
    monkeypatch.setenv("GLOVEBOX_CREATE_PASPHRASE", "x")
    monkeypatch.setenv("GLOVEBOX_TEST_DATABASE_URL", "x")
    assert misspelt_settings() == {"GLOVEBOX_CREATE_PASPHRASE": "GLOVEBOX_CREATE_PASSPHRASE"}


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("mysql://me:secret@127.0.0.1/games", "must be sqlite:///FILE or postgresql://"),
        ("postgresql://me:secret#1@127.0.0.1:{port}/games", "percent-encoded"),
        ("postgresql://me:secret@127.0.0.1:{port}/games", r"database 127.0.0.1:\d+/games: "),
        ("postgresql://me:secret@127.0.0.1:{port}/games?sslmode=maybe", "sslmode"),
        ("sqlite:///{folder}/missing/games.db", "missing/games.db: unable to open"),
        ("sqlite:///{folder}/letter.txt", "not a database"),
    ],
)
async def test_a_database_that_cannot_be_used_is_named_without_its_password(tmp_path, url, cause):
    (tmp_path / "letter.txt").write_text("Dear Gran, " * 100)
    with pytest.raises(Failure, match=cause) as refusal:
        async with opened(url.format(port=free_port(), folder=tmp_path)) as database:
            await migrate(database)
    assert "secret" not in str(refusal.value)


@pytest.mark.slow
async def test_a_busy_port_or_an_unreachable_database_gives_one_line(sqlite_url):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        line = await refusal_of(*SERVE, "--port", port, "--database-url", sqlite_url)
    assert line.startswith(f"Cannot listen on 127.0.0.1 port {port}: Address already in use.")
    nobody = f"postgresql://127.0.0.1:{port}/games"
    line = await refusal_of(*SERVE, "--port", 0, "--database-url", nobody)
    assert line.startswith(f"Cannot use the database 127.0.0.1:{port}/games: ")


@pytest.mark.slow
async def test_the_server_raises_its_limit_on_open_files(sqlite_url):
    command = ("sh", "-c", 'ulimit -Sn 256 && exec "$@"', "sh", sys.executable, "-m", "app")
    async with Server(sqlite_url, command=command) as server:
        soft, hard = psutil.Process(server.process.pid).rlimit(psutil.RLIMIT_NOFILE)
    assert soft == hard > 256


def test_the_docs_list_every_setting_with_its_default():
    page = (PROJECT / "docs/settings.md").read_text()
    listed = dict(re.findall(r"^\| `GLOVEBOX_(\w+)` \| (?:`(.*?)` )?\|", page, re.MULTILINE))
    assert listed.keys() == {name.upper() for name in Settings.model_fields}
    documented = Settings(**{name.lower(): value or None for name, value in listed.items()})
    assert dict(documented) == dict(Settings.model_construct())
