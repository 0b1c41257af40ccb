"""All that programs and operators call by name, as lines."""

import argparse
import inspect
import pkgutil
import re
from importlib import import_module

from fastapi import FastAPI

import engines.core
from app.cli import COMMANDS
from app.main import create_app
from app.settings import Settings
from app.store.database import Database
from engines.registry import GAMES
from tests.support.server import PROJECT

_PLAIN = (str, int, float, tuple, type(None))


def names():
    return {*_routes(), *_commands(), *_settings(), *_options(), *_python(), *_kit()}


def needed_arguments():
    """Unlike names, these may only become fewer."""
    return {
        name: [p.name for p in parameters if p.default is p.empty and "VAR" not in p.kind.name]
        for name, thing in _public()
        if (parameters := _parameters(thing)) is not None
    }


def _routes():
    gate = create_app(Settings(), Database("sqlite:///never-opened.db"), GAMES)
    (app,) = (part for part in vars(gate).values() if isinstance(part, FastAPI))
    routes = list(app.routes)
    for route in routes:
        if included := getattr(route, "original_router", None):
            routes += included.routes
        else:
            for method in getattr(route, "methods", ["SOCKET"]):
                yield f"route {method} {re.sub('{.*?}', '{}', route.path)}"


def _commands():
    for name in COMMANDS:
        parser = argparse.ArgumentParser()
        import_module(f"app.cli.{name}").configure(parser)
        yield from _flags(f"command {name}", parser)


def _flags(command, parser):
    needed = [flag for flag in parser._actions if flag.required]
    yield f"{command} needs {len(needed)} arguments"
    for flag in parser._actions:
        if isinstance(flag.choices, dict) and flag.nargs == argparse.PARSER:
            for verb, inner in flag.choices.items():
                yield from _flags(f"{command} {verb}", inner)
        for spelling in set(flag.option_strings) - {"-h", "--help"}:
            yield f"{command} {spelling}{'' if flag.nargs == 0 else ' VALUE'} = {flag.default!r}"


def _settings():
    for name, field in Settings.model_fields.items():
        yield f"setting GLOVEBOX_{name.upper()} = {field.default!r}"


def _options():
    for game in GAMES.values():
        for players in range(game.about.min_players, game.about.max_players + 1):
            yield f"game {game.id} seats {players}"
        for name in game.content.shipped if game.content else ():
            yield f"game {game.id} ships {name}"
        for name, schema in game.options.model_json_schema()["properties"].items():
            yield f"game {game.id} option {name} = {schema['default']!r}"
            for choice in schema.get("enum", ()):
                yield f"game {game.id} option {name} may be {choice!r}"


def _python():
    for name, thing in _public():
        yield f"python {name}"
        for place, parameter in enumerate(_parameters(thing) or ()):
            argument = f"python {name}({parameter.name})"
            yield argument
            if parameter.kind.name.startswith("POSITIONAL"):
                yield f"{argument} comes at {place}"
            if isinstance(parameter.default, _PLAIN):
                yield f"{argument} = {parameter.default!r}"


def _public():
    core = [part.name for part in pkgutil.iter_modules(engines.core.__path__, "engines.core.")]
    for name in engines.core.__all__:
        yield from _with_members(f"engines.core.{name}", getattr(engines.core, name))
    for module in map(import_module, (*core, "engines.registry", "app.main")):
        source = inspect.getsource(module)
        for name in re.findall(
            r"^(?:class |def |async def |)([A-Za-z]\w*)(?:[(:]| =)", source, re.M
        ):
            if name in engines.core.__all__:
                yield f"{module.__name__}.{name}", None
            elif hasattr(module, name) and "TypeVar" not in type(getattr(module, name)).__name__:
                yield from _with_members(f"{module.__name__}.{name}", getattr(module, name))


def _with_members(name, thing):
    yield name, thing
    if inspect.isclass(thing) and thing.__module__.startswith("engines."):
        for member, value in vars(thing).items():
            if not member.startswith(("_", "model_")):
                yield f"{name}.{member}", value


def _parameters(thing):
    is_ours = getattr(thing, "__module__", "").startswith(("engines.", "app."))
    is_class = inspect.isclass(thing) and not issubclass(thing, Exception)
    if is_ours and (inspect.isfunction(thing) or is_class):
        return list(inspect.signature(thing).parameters.values())
    return None


def _kit():
    """What docs/boards.md tells a board's author of, and the pages really have."""
    manual = (PROJECT / "docs/boards.md").read_text()
    documented = set(re.findall(r"[\w-]+", " ".join(re.findall("`(.+?)`", manual))))
    for file in (PROJECT / "static/kit").glob("*.js"):
        source = file.read_text()
        declared = re.findall(r"^export (?:async )?(?:function|const|class) (\w+)", source, re.M)
        listed = re.findall(r"\w+", " ".join(re.findall(r"^export {(.*?)}", source, re.M | re.S)))
        yield from (f"kit {file.name} {name}" for name in {*declared, *listed} & documented)
    for file, what, pattern in (
        ("kit/sound.js", "sound", r"^  (\w+):"),
        ("style/base.css", "class", r"\.([a-z][\w-]*)"),
    ):
        found = re.findall(pattern, (PROJECT / "static" / file).read_text(), re.M)
        yield from (f"kit {what} {name}" for name in set(found) & documented)
    for name in re.findall(r"(--[\w-]+):", (PROJECT / "static/style/tokens.css").read_text()):
        yield f"kit variable {name}"
    types = (PROJECT / "static/kit/types.js").read_text()
    for kind, body in re.findall(r"@typedef {object} (Table|Board)\n(.*?)\*/", types, re.S):
        for member in re.findall(r"@property .*} \[?(\w+)", body):
            yield f"kit {kind}.{member}"
