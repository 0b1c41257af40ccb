"""What a browser is sent besides pages."""

import subprocess

import pytest

from app.files import STATIC
from app.web.static_files import StaticFiles
from engines.registry import GAMES

BUILD = StaticFiles(GAMES.values()).build


@pytest.mark.slow
def test_the_committed_bundles_are_those_of_todays_sources(tmp_path):
    def contents(folder):
        return {f.relative_to(folder): f.read_bytes() for f in folder.rglob("*") if f.is_file()}

    subprocess.run(["node", "scripts/bundle.js", tmp_path], cwd=STATIC.parent, check=True)
    ours, fresh = contents(STATIC / "dist"), contents(tmp_path)
    assert [path for path in ours | fresh if ours.get(path) != fresh.get(path)] == [], "make bundle"


@pytest.mark.parametrize("sheet", ["table/page.css", *(f"games/{g}/board.css" for g in GAMES)])
async def test_a_sheet_comes_with_its_imports_in_it_and_may_be_kept(server, sheet):
    response = await server.http.get(f"/static/{BUILD}/{sheet}")
    assert "@import" not in response.text
    assert response.headers["content-type"].startswith("text/css")
    assert "immutable" in response.headers["cache-control"]


@pytest.mark.parametrize("path", ["nothing.css", "..%2Fpyproject.toml", "table"])
async def test_only_a_file_that_exists_is_served(server, path):
    assert (await server.http.get(f"/static/{BUILD}/{path}")).status_code == 404


@pytest.mark.parametrize(
    ("path", "is_document"),
    [("site/icon.svg", True), ("nothing.js", True), ("kit/dom.js", False)],
)
async def test_whatever_can_run_as_a_page_has_the_policy(server, path, is_document):
    headers = (await server.http.get(f"/static/{BUILD}/{path}")).headers
    assert ("content-security-policy" in headers) == is_document
    assert headers["x-content-type-options"] == "nosniff"
