"""`make run` finds its Python. The old one is a stand-in: this one, giving another version."""

import shutil
import sys

import pytest

from tests.hosting.support import run
from tests.support.server import PROJECT

pytestmark = pytest.mark.slow

OLD_PYTHON = f"""#!/bin/sh
exec {sys.executable} -c "import sys; sys.version_info = (3, 9, 18); $2"
"""


async def test_an_old_python_is_named_and_a_newer_one_mends_what_it_left(tmp_path):
    shutil.copy(PROJECT / "Makefile", tmp_path)
    shutil.copytree(PROJECT / "scripts", tmp_path / "scripts")
    for old in (tmp_path / "bin/python3", tmp_path / ".venv/bin/python"):
        old.parent.mkdir(parents=True)
        old.write_text(OLD_PYTHON)
        old.chmod(0o755)
    made = tmp_path / ".venv/pyvenv.cfg"
    made.touch()

    async def make():
        env = {"PATH": str(tmp_path / "bin"), "PYTHON": "", "MAKEFLAGS": ""}
        return await run(shutil.which("make"), ".venv/pyvenv.cfg", cwd=tmp_path, env=env)

    refused = await make()
    assert refused.returncode != 0
    assert b"needs Python 3.11 or later" in refused.stderr

    (tmp_path / "bin/python3.12").symlink_to(sys.executable)
    assert (await make()).returncode == 0
    assert (await run(tmp_path / ".venv/bin/python", "-m", "pip", "--version")).returncode == 0

    first_made = made.stat().st_mtime_ns
    assert (await make()).returncode == 0
    assert made.stat().st_mtime_ns == first_made
