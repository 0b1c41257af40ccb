"""Glovebox installed outside the checkout. The libraries are borrowed from the tests' own."""

import re
import shutil
import sys
import sysconfig
from pathlib import Path

from tests.hosting.support import succeed
from tests.support.server import PROJECT, Server

PIP = (sys.executable, "-m", "pip", "--disable-pip-version-check")


def copy_source(folder):
    """What .dockerignore lets into an image, which must be enough to build from."""
    source = folder / "source"
    for name in re.findall(r"^!(.+)", (PROJECT / ".dockerignore").read_text(), re.MULTILINE):
        (source / name).parent.mkdir(parents=True, exist_ok=True)
        if (PROJECT / name).is_dir():
            shutil.copytree(PROJECT / name, source / name, ignore=lambda *_: ["__pycache__"])
        else:
            shutil.copy(PROJECT / name, source / name)
    return source


async def installed(folder, *requirements):
    """The server that `pip install` makes of them."""
    home = folder / "venv"
    await succeed(sys.executable, "-m", "venv", "--without-pip", home)
    await succeed(*PIP, "--python", home, "install", "--no-deps", "--no-compile", *requirements)
    # A path in a .pth file is not searched for more of them, so the checkout stays out of reach.
    libraries = Path(sysconfig.get_path("purelib", vars={"base": home}))
    (libraries / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    return Server(f"sqlite:///{folder}/glovebox.db", command=[home / "bin/glovebox"], cwd=folder)
