"""A user's own bot: a Python file that defines `choose(state, ask)`."""

import codecs
import json
import sys
from pathlib import Path
from reprlib import Repr
from traceback import extract_tb, format_exception_only
from types import ModuleType
from typing import Any

from app.failure import Failure
from engines.core import Action, Json

_ACTIONS_NAMED = 6
_BRIEF = Repr()
_BRIEF.maxdict, _BRIEF.maxstring, _BRIEF.maxother = 8, 60, 60


class OwnBot:
    """The file runs once, so its globals last from one decision, and game, to the next."""

    def __init__(self, file: Path) -> None:
        self._file = file
        source = file.read_bytes()
        if source.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):  # as PowerShell saves it
            source = source.decode("utf-16", "replace").encode()
        module = ModuleType(f"own_bot_{id(self)}")
        module.__file__ = str(file)
        sys.modules[module.__name__] = module  # dataclasses look their module up
        sys.path.append(str(file.resolve().parent))
        try:
            exec(compile(source, str(file), "exec"), vars(module))
        except (Exception, SystemExit) as problem:
            raise Failure(self._mistake(problem)) from None
        self._choose: Any = getattr(module, "choose", None)
        if not callable(self._choose):
            raise Failure(f"{file} must define a function: def choose(state, ask):")

    def __call__(self, state: Json, ask: Json) -> Action:
        # Kept apart, since the bot may change what it is given.
        offered = [json.dumps(action, sort_keys=True) for action in ask["actions"]]
        decision = (
            f"The decision was “{ask['prompt']}” "
            f"(kind {ask['kind']!r}, seat {ask['seat']}, step {state['seq']})."
        )
        try:
            chosen = self._choose(state, ask)
        except (Exception, SystemExit) as problem:
            raise Failure(f"{self._mistake(problem)}\n{decision}") from None
        try:
            action: Action = json.loads(offered[offered.index(json.dumps(chosen, sort_keys=True))])
        except (TypeError, ValueError, RecursionError):
            more = len(offered) - _ACTIONS_NAMED
            lines = [
                f"{self._file}: choose returned {_BRIEF.repr(chosen)}, which was not offered.",
                f"{decision} Return one of ask['actions']:",
                *(f"  {each}" for each in offered[:_ACTIONS_NAMED]),
                *([f"  and {more} more"] if more > 0 else []),
            ]
            raise Failure("\n".join(lines)) from None
        return action

    def _mistake(self, problem: BaseException) -> str:
        """Names the last line of the user's own file that had a part in it."""
        name = str(self._file)
        cause = format_exception_only(problem)[-1].strip()
        frames = [frame for frame in extract_tb(problem.__traceback__) if frame.filename == name]
        if frames:
            line, text = frames[-1].lineno, frames[-1].line
        elif isinstance(problem, SyntaxError):
            line, text = problem.lineno, problem.text
        elif code := getattr(getattr(self, "_choose", None), "__code__", None):
            line, text = code.co_firstlineno, "It must be: def choose(state, ask):"
        else:
            line, text = None, None
        place = f"{name}, line {line}" if line else name
        return f"{place}: {cause}" + (f"\n  {text.strip()}" if text and text.strip() else "")
