"""Pages, from templates."""

from typing import Any

from jinja2 import Environment, FileSystemLoader
from starlette.requests import Request
from starlette.responses import HTMLResponse

from app.files import TEMPLATES
from app.web.addresses import base_url, root_path
from app.web.assets import build, modules
from app.web.context import node_of

_templates = Environment(loader=FileSystemLoader(TEMPLATES), autoescape=True, auto_reload=False)
_templates.policies["json.dumps_kwargs"] = {}  # unsorted, so that options keep their order


def render(request: Request, template: str, status_code: int = 200, **values: Any) -> HTMLResponse:
    settings = node_of(request).settings
    root = root_path(settings)
    shared = {
        "root": root,
        "base_url": base_url(request, settings),
        "build": build(),
        "modules": modules,
        "static": lambda path: f"{root}/static/{build()}/{path}",
    }
    return HTMLResponse(_templates.get_template(template).render(shared | values), status_code)
