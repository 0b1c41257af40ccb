import os

import pytest

from tests.support.postgres import Postgres, empty_database
from tests.support.server import Server

pytest.register_assert_rewrite("engines.conformance")

BOTH_DATABASES = ["sqlite", pytest.param("postgres", marks=pytest.mark.postgres)]


@pytest.fixture(scope="session")
def postgres_server():
    if url := os.environ.get("GLOVEBOX_TEST_DATABASE_URL"):
        yield url
    else:
        with Postgres() as postgres:
            yield postgres.url


@pytest.fixture
async def postgres_url(postgres_server):
    async with empty_database(postgres_server) as url:
        yield url


@pytest.fixture
def sqlite_url(tmp_path):
    return f"sqlite:///{tmp_path / 'glovebox.db'}"


@pytest.fixture(params=BOTH_DATABASES)
def database_url(request):
    """An empty database of each kind in turn."""
    return request.getfixturevalue(f"{request.param}_url")


@pytest.fixture(scope="session")
async def server(tmp_path_factory):
    """One SQLite server that many tests share. A test that kills a server makes its own."""
    async with Server(f"sqlite:///{tmp_path_factory.mktemp('server') / 'glovebox.db'}") as running:
        yield running
        assert "Traceback" not in running.output, running.output


@pytest.fixture(scope="session")
async def server_on_postgres(postgres_server):
    async with empty_database(postgres_server) as url, Server(url) as running:
        yield running
        assert "Traceback" not in running.output, running.output


@pytest.fixture(params=BOTH_DATABASES)
def either_server(request):
    """The shared server on each database in turn."""
    return request.getfixturevalue("server" if request.param == "sqlite" else "server_on_postgres")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if "postgres_server" in item.fixturenames:
            item.add_marker(pytest.mark.postgres)
