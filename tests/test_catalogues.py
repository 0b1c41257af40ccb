"""The catalogues and the code that uses them fit each other."""

import re
import subprocess

import pytest
from fluent.syntax import ast, parse

from engines.core.files import LOCALES
from engines.registry import GAMES
from tests.support.server import PROJECT

USERS = {
    "core": ["engines/core/**/*.py"],
    "server": [
        "app/*.py",
        "app/cli/*.py",
        "app/coach/*.py",
        "app/tables/**/*.py",
        "app/web/**/*.py",
    ],
    "clubs": ["app/clubs/**/*.py", "app/web/routes/clubs/*.py"],
    "alerts": ["app/alerts/*.py"],
    "coach": ["engines/coaching/*.py"],
    "server-coach": ["app/coach/*.py"],
    "browser/coach": ["static/coach/*.js"],
    "pages": [
        "templates/*.*",
        "templates/parts/*",
        "templates/admin/*",
        "templates/clubs/*",
        "app/web/**/*.py",
    ],
    **{f"browser/{folder}": [f"static/{folder}/**/*.js"] for folder in ("kit", "table", "club")},
    "browser/site": ["static/site/*.js", "static/site/keeping/*.js", "static/site/settings/*.js"],
    "browser/me": ["static/site/me/*.js"],
    "browser/dice": ["static/site/dice/*.js"],
}
for game in GAMES:
    USERS[f"{game}/engine"] = [f"engines/{game.replace('-', '_')}/**/*.py"]
    USERS[f"{game}/coach"] = [f"engines/{game.replace('-', '_')}/coach.py"]
    USERS[f"{game}/board"] = [f"static/games/{game}/**/*.js"]
    USERS[f"{game}/rules"] = [f"templates/rules/{game}.html"]
USERS["grandstand/editor"] = [
    "static/games/grandstand/editor.js",
    "static/games/grandstand/editor/*.js",
]

CALL = re.compile(r"""\b(?:(?<!\.)t|t_html|tWithNodes)\(\s*["']([a-z][\w-]*)["'](?!\s*~)""")
NAME = re.compile(r"""["'`]([a-z][\w-]*)["'`]""")
# The start of a name that the code finishes: f"car-{kind}", `car-${kind}`, "car-" ~ kind
START = re.compile(r"""["'`]([a-z][\w-]*-)(?:\$?\{|["'] ~)""")


def entries(name):
    file = LOCALES / "en" / f"{name}.ftl"
    body = parse(file.read_text()).body if file.exists() else []
    assert [entry.content for entry in body if isinstance(entry, ast.Junk)] == []
    return [entry.id.name for entry in body if isinstance(entry, ast.Message)]


def code_of(name):
    """With Python's `say` spelt as the others' `t`."""
    files = [file for pattern in USERS[name] for file in PROJECT.glob(pattern)]
    return "\n".join(
        re.sub(r"\bsay\(", "t(", file.read_text()) if file.suffix == ".py" else file.read_text()
        for file in files
    )


def test_every_catalogue_is_known():
    found = {
        str(f.relative_to(LOCALES / "en").with_suffix("")) for f in LOCALES.glob("en/**/*.ftl")
    }
    assert found <= USERS.keys()


@pytest.mark.parametrize("name", USERS)
def test_no_message_is_missing_doubled_or_unused(name):
    code, defined = code_of(name), entries(name)
    assert len(defined) == len(set(defined))
    # A page's scripts share one bundle, and the web's Python speaks from three catalogues.
    beside = {
        "browser/site": ["browser/kit"],
        "pages": ["server", "clubs"],
        "server": ["pages", "clubs", "server-coach"],
    }.get(name, [])
    if "/" in name and name.endswith(("/engine", "/coach")):
        beside = [name.replace("/coach", "/engine"), name.replace("/engine", "/coach")]
    if name in ("browser/table", "browser/club") or name.endswith("/board"):
        beside = ["browser/kit", "browser/site"]
    if name.startswith("grandstand/") and name.endswith(("/board", "/editor")):
        beside = ["browser/kit", "browser/site", "grandstand/board", "grandstand/editor"]
    assert set(CALL.findall(code)) - set(defined).union(*map(entries, beside)) == set()

    source = (LOCALES / "en" / f"{name}.ftl").read_text() if defined else ""
    named, starts = (
        {*NAME.findall(code), *re.findall(r"\{ ([\w-]+) \}", source)},
        START.findall(code),
    )
    assert [id for id in defined if id not in named and not id.startswith(tuple(starts))] == []


@pytest.mark.parametrize("game", GAMES)
def test_no_two_messages_on_one_page_have_the_same_name(game):
    names = [
        id
        for name in (
            "browser/kit",
            "browser/site",
            "browser/table",
            "browser/coach",
            f"{game}/board",
        )
        for id in entries(name)
    ]
    assert sorted({id for id in names if names.count(id) > 1}) == []


@pytest.mark.slow
def test_the_browsers_copy_of_the_library_is_the_locked_version():
    made = subprocess.run([PROJECT / "scripts/vendor"], capture_output=True, text=True, check=True)
    assert made.stdout == (PROJECT / "static/vendor/fluent-bundle.js").read_text()
