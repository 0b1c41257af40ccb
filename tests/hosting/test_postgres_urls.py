"""URLs as hosts of Postgres hand them out."""

import shutil

import pytest

from app.cli.database import opened
from app.failure import Failure
from app.store.postgres_url import PostgresUrl
from tests.hosting.support import succeed
from tests.support.postgres import Postgres

pytestmark = pytest.mark.postgres


@pytest.fixture(scope="module")
async def secure():
    """A Postgres whose own certificate is for 127.0.0.1."""
    with Postgres() as postgres:
        postgres.stop()
        data = postgres.folder / "data"
        await succeed(
            *("openssl", "req", "-x509", "-nodes", "-newkey", "rsa:2048", "-subj", "/CN=database"),
            *("-addext", "subjectAltName=IP:127.0.0.1", "-keyout", "server.key"),
            *("-out", "server.crt"),
            cwd=data,
        )
        shutil.chown(data / "server.key", data.owner())
        (data / "postgresql.auto.conf").write_text("ssl = on")
        postgres.start()
        yield postgres


async def ask(url, query="SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()"):
    async with opened(url) as database:
        return await database.express(query)


@pytest.mark.parametrize(
    "query",
    [
        "sslmode=require&channel_binding=require",
        "connect_timeout=10",
        "connect_timeout=0&gssencmode=disable&sslsni=1",
        "keepalives=1&keepalives_idle=30&keepalives_interval=10&keepalives_count=5",
    ],
)
async def test_what_only_libpq_knows_is_not_sent_to_the_server(secure, query):
    assert await ask(f"{secure.url}?{query}") is True


async def test_what_the_server_knows_still_reaches_it(secure):
    url = f"{secure.url}?keepalives=1&application_name=a%2Bb&options=-c%20work_mem%3D7MB"
    assert await ask(url, "SHOW work_mem") == "7MB"
    assert await ask(url, "SHOW application_name") == "a+b"


@pytest.mark.parametrize("query", ["sslrootcert=system", "sslmode=verify-full&sslrootcert=system"])
async def test_the_systems_roots_check_the_certificate_and_its_name(secure, query, monkeypatch):
    url = f"{secure.url}?{query}"
    with pytest.raises(Failure, match="certificate verify failed"):
        await ask(url)
    monkeypatch.setenv("SSL_CERT_FILE", str(secure.folder / "data/server.crt"))
    assert await ask(url) is True
    with pytest.raises(Failure, match="not valid for 'localhost'"):
        await ask(url.replace("127.0.0.1", "localhost"))


def test_a_check_that_cannot_be_made_is_warned_of_unless_another_does_its_work():
    url = "postgresql://127.0.0.1/games?channel_binding=require"
    assert "no channel_binding" in PostgresUrl(f"{url}&sslmode=require").cautions[0]
    assert PostgresUrl(f"{url}&sslrootcert=system").cautions == []
    assert PostgresUrl(f"{url}&connect_timeout=42").connect_seconds == 42
