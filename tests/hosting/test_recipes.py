"""The commands of docs/hosting.md, taken from its text. Each backup must hold the real games."""

import json
import re
import shlex
import shutil
import sys

import pytest

from tests.hosting import stand_ins
from tests.hosting.stand_ins import SYSTEM_PATH, image, moved
from tests.hosting.support import all_rows, glovebox, run, succeed
from tests.support.postgres import empty_database
from tests.support.server import PROJECT, Server

pytestmark = pytest.mark.slow

GUIDE = (PROJECT / "docs/hosting.md").read_text()


def blocks(heading):
    section = re.search(rf"^#+ {re.escape(heading)}\n(.*?)^#", GUIDE, re.DOTALL | re.MULTILINE)[1]
    return re.findall(r"```\w+\n(.*?)```", section, re.DOTALL)


def script(file, text):
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(f"#!/bin/sh\n{text}\n")
    file.chmod(0o755)


class Machine:
    """A shell whose /etc, /opt and /var/lib are under `root`."""

    def __init__(self, root):
        self.root = root
        (root / "etc/systemd/system").mkdir(parents=True)
        for program in stand_ins.PROGRAMS:
            start = shlex.join([sys.executable, stand_ins.__file__, str(root), program])
            script(root / "bin" / program, f'exec {start} "$@"')
        script(root / "bin/python3", f'exec {sys.executable} "$@"')

    def shell(self, recipe):
        path = f"PATH={self.root}/bin:{SYSTEM_PATH}"
        return ("env", "-u", "PYTHONPATH", path, "sh", "-ec", moved(recipe, self.root))

    async def follow(self, recipe, cwd=None):
        await succeed(*self.shell(recipe), cwd=cwd or self.root)

    def server(self, recipe, settings_file, **settings):
        server = Server("", command=self.shell(f"exec {recipe}"), cwd=self.root)
        settings |= {"host": "127.0.0.1", "port": server.port}
        self.configure(settings_file, **settings)
        return server

    def configure(self, file, **settings):
        lines = (f"GLOVEBOX_{name.upper()}={value}\n" for name, value in settings.items())
        (self.root / file).write_text("".join(lines))


@pytest.fixture
def machine(tmp_path):
    return Machine(tmp_path)


@pytest.fixture
async def new_url(postgres_server):
    async with empty_database(postgres_server) as url:
        yield url


async def a_table_on(server):
    return await (await server.guest()).create()


async def tables_in(url):
    return [row[0] for row in (await all_rows(url))["tables"]]


async def test_systemd_installs_serves_backs_up_and_restores(machine, postgres_url, new_url):
    (install,) = blocks("The first start")
    back_up, restore = blocks("With systemd")
    await machine.follow(install, cwd=PROJECT)

    units = list((machine.root / "etc/systemd/system").iterdir())
    assert len(units) == 3
    for unit in units:
        (machine.root / unit.name).write_text(moved(unit.read_text(), machine.root))
    checked = await run("systemd-analyze", "verify", *(machine.root / unit.name for unit in units))
    assert checked.returncode == 0 and b"glovebox" not in checked.stderr, checked.stderr

    settings = "etc/glovebox.env"
    service = machine.server("systemctl start glovebox", settings, database_url=postgres_url)
    async with service as server:
        table = await a_table_on(server)
        await machine.follow(back_up)
    (saved,) = (machine.root / "var/lib/glovebox").iterdir()
    assert re.fullmatch(r"night-\w{3}\.backup", saved.name)

    shutil.copy(saved, machine.root / "games.backup")
    machine.configure(settings, database_url=new_url)
    await machine.follow(restore)
    assert await tables_in(new_url) == [table]


async def test_compose_serves_is_healthy_backs_up_and_restores(machine, postgres_url, new_url):
    back_up, restore = blocks("With Compose")
    assert ">" not in back_up
    check = shlex.join(json.loads(image()["HEALTHCHECK"].partition("CMD")[2]))
    health = machine.shell(f"docker compose exec app {check}")
    (machine.root / "db").write_text(postgres_url)
    async with machine.server("docker compose up -d", ".env") as server:
        table = await a_table_on(server)
        await succeed(*health, cwd=machine.root)
        await machine.follow(back_up)
    assert (await run(*health, cwd=machine.root)).returncode == 1

    (machine.root / "db").write_text(new_url)
    await machine.follow(restore)
    assert await tables_in(new_url) == [table]


@pytest.fixture
def checkout(tmp_path):
    """As `make run` leaves it."""
    start = f'PYTHONPATH={PROJECT} exec {sys.executable} -m app "$@"'
    script(tmp_path / "checkout/.venv/bin/glovebox", start)
    return tmp_path / "checkout"


async def as_cron_does(crontab, home):
    """From the home folder, with next to no environment. A bare % would end the command."""
    *variables, job = crontab.splitlines()
    command = re.split(r"(?<!\\)%", job.split(maxsplit=5)[5])[0].replace("\\%", "%")
    bare = (f"HOME={home}", "LOGNAME=someone", "SHELL=/bin/sh", f"PATH={SYSTEM_PATH}")
    await succeed("env", "-i", *bare, *variables, "/bin/sh", "-c", command, cwd=home)


async def test_a_checkout_is_backed_up_by_hand_and_by_cron(checkout, postgres_url, tmp_path):
    back_up, restore, crontab = blocks("With `make run`")
    crontab = crontab.replace("/path/to/glovebox", str(checkout))
    command = [checkout / ".venv/bin/glovebox"]

    async def tables_that_cron_saves(crontab, name):
        await as_cron_does(crontab, home=tmp_path)
        (saved,) = checkout.glob("night-???.backup")
        await glovebox("restore", saved, "--database-url", f"sqlite:///{tmp_path}/{name}.db")
        saved.unlink()
        return await tables_in(f"sqlite:///{tmp_path}/{name}.db")

    async with Server("", command=command, cwd=checkout) as server:
        table = await a_table_on(server)
        await succeed("sh", "-ec", back_up + restore, cwd=checkout)
        assert await tables_in(f"sqlite:///{checkout}/restored.db") == [table]
        assert await tables_that_cron_saves(crontab, "first") == [table]

    async with Server(postgres_url, command=command, cwd=checkout) as server:
        table = await a_table_on(server)
        with pytest.raises(AssertionError, match="last used the database"):
            await as_cron_does(crontab, home=tmp_path)
        crontab = crontab.replace("=\n", f"={postgres_url}\n")
        assert await tables_that_cron_saves(crontab, "second") == [table]


@pytest.mark.parametrize("file", sorted(PROJECT.glob("deploy/*Caddyfile")), ids=lambda f: f.name)
async def test_caddy_accepts_each_file_as_it_stands(file, tmp_path):
    (settings,) = blocks("HTTPS")
    env = dict(line.split("=") for line in settings.splitlines())
    env |= dict.fromkeys(("XDG_CONFIG_HOME", "XDG_DATA_HOME"), str(tmp_path))
    await succeed("caddy", "validate", "--adapter", "caddyfile", "--config", file, env=env)
