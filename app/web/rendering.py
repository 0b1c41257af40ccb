"""Pages, from templates, in the visitor's language."""

from functools import cache, partial
from pathlib import Path
from typing import Any
from urllib.parse import quote

import msgspec
from babel.numbers import format_decimal
from jinja2 import Environment, FileSystemLoader, Template
from markupsafe import Markup, escape
from starlette.requests import Request
from starlette.responses import HTMLResponse

from app.files import STATIC, TEMPLATES
from app.web.addresses import base_url, root_path
from app.web.context import node_of
from app.web.languages import OFFERED, language_of
from app.web.static_files import START_SCRIPT, static_files_of
from engines.core import AnyGame, Catalogue
from engines.core.files import LOCALES
from engines.core.fluent import babel_locale, locale_of, source_for_browsers
from engines.core.messages import translated

_templates = Environment(loader=FileSystemLoader(TEMPLATES), autoescape=True, auto_reload=False)
_templates.policies["json.dumps_kwargs"] = {}  # unsorted, so that options keep their order
_templates.filters["as_json"] = lambda value: msgspec.json.encode(value).decode()
_templates.filters["bdi"] = Markup("<bdi>{}</bdi>").format  # a name, whichever way it is written


def render(request: Request, template: str, status_code: int = 200, **values: Any) -> HTMLResponse:
    """With a `game` among the values, the page also gets that game's rules and catalogue."""
    node, static, language = node_of(request), static_files_of(request), language_of(request)
    root = root_path(node.settings)
    game = node.games[values["game"]["id"]] if "game" in values else None
    shared = {
        "root": root,
        "base_url": base_url(request, node.settings),
        "build": static.build,
        "is_bundled": static.is_bundled,
        "start_script": Markup(START_SCRIPT),
        "static": lambda path: f"{root}/static/{static.build}/{path}",
        "drawing": _drawing,
        "inlined": _inlined,
        "language": language,
        "languages": OFFERED,
        "locale": locale_of(language),
        "number": partial(_number, language),
        "catalogues": lambda names: _for_the_browser(names, game, language),
        **_wording(Catalogue("pages"), language),
    }
    if game:
        rules = Catalogue(f"{game.id}/rules", game.located.locales)
        shared["rules"] = {"page": _rules_page(game.located.rules), **_wording(rules, language)}
    page = _templates.get_template(template).render(shared | translated(values, language))
    return HTMLResponse(page, status_code)


def _wording(catalogue: Catalogue, language: str) -> dict[str, Any]:
    def t(message_id: str, **arguments: Any) -> str:
        return str(translated(catalogue(message_id, **arguments), language))

    def t_html(message_id: str, **arguments: Any) -> Markup:
        """For a message with tags in it. Its arguments stay text, unless they are markup."""
        escaped = {name: _escaped(value) for name, value in arguments.items()}
        return Markup(t(message_id, **escaped))

    return {"t": t, "t_html": t_html}


def _number(language: str, value: float) -> str:
    """With as many decimals as it has, and no grouping, since it may be a year."""
    decimals = "0" * len(str(value).partition(".")[2])
    return format_decimal(value, f"0.{decimals}" if decimals else "0", babel_locale(language))


def _escaped(value: Any) -> Any:
    if isinstance(value, list | tuple):
        return list(map(_escaped, value))
    return str(escape(value)) if isinstance(value, str) else value


def _for_the_browser(names: list[str], game: AnyGame | None, language: str) -> list[str]:
    """A name such as "game/editor" is one of the game's own, as its board's always is."""
    files = [(f"browser/{name}", LOCALES) for name in names if "/" not in name]
    if game:
        own = ["board", *(name.removeprefix("game/") for name in names if "/" in name)]
        files += [(f"{game.id}/{name}", game.located.locales) for name in own]
    return [source_for_browsers(name, locales, language) for name, locales in files]


@cache
def _rules_page(file: Path) -> Template:
    return _templates.from_string(file.read_text(encoding="utf-8"))


@cache
def _drawing(path: str) -> Markup:
    """A small SVG file as part of the page."""
    return Markup((STATIC / path).read_text(encoding="utf-8"))


@cache
def _inlined(path: str) -> str:
    """A small SVG file as an address."""
    return f"data:image/svg+xml,{quote((STATIC / path).read_bytes())}"
