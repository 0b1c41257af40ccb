"""What a browser is sent besides pages."""

import pytest

from app.files import STATIC
from app.web.static_files import StaticFiles
from engines.registry import GAMES

BUILD = StaticFiles(GAMES.values()).build


@pytest.mark.parametrize("sheet", ["table/page.css", *(f"games/{g}/board.css" for g in GAMES)])
async def test_a_whole_sheet_holds_its_imports_in_order(server, sheet):
    file = STATIC / sheet
    lines = file.read_text().splitlines()
    imports = [file.parent / line.split('"')[1] for line in lines if line.startswith("@import")]
    parts = [*(each.read_text() for each in imports), *lines[len(imports) :]]
    response = await server.http.get(f"/static/{BUILD}/{sheet}?whole")
    assert imports and "@import" not in response.text
    assert response.text.split() == "\n".join(parts).split()
    assert response.headers["content-type"].startswith("text/css")
    assert "immutable" in response.headers["cache-control"]


@pytest.mark.parametrize("path", ["nothing.css", "..%2Fpyproject.css", "table"])
async def test_only_a_sheet_that_exists_comes_whole(server, path):
    assert (await server.http.get(f"/static/{BUILD}/{path}?whole")).status_code == 404


@pytest.mark.parametrize(
    ("path", "is_document"),
    [("site/icon.svg", True), ("nothing.js", True), ("kit/dom.js", False)],
)
async def test_whatever_can_run_as_a_page_has_the_policy(server, path, is_document):
    headers = (await server.http.get(f"/static/{BUILD}/{path}")).headers
    assert ("content-security-policy" in headers) == is_document
    assert headers["x-content-type-options"] == "nosniff"
