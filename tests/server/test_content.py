"""Seasons over HTTP: uploading, remembering, exporting and racing them."""

import asyncio
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from engines.core.content import digest_of
from engines.core.fluent import MADE_UP, MARK
from engines.grandstand.options import Options
from engines.grandstand.season.generator import SHIPPED
from tests.engines.grandstand.results.made_up import as_csv, results
from tests.support.made_up import unmarked_words

pytestmark = pytest.mark.slow

CONTENT = "/api/games/grandstand/content"
FAMILY = "name,grade\nZoë,A\n=1+1,C\n".encode()
MIB = 2**20


async def upload(guest, data, filename="family.csv", **fields):
    return await guest.request("POST", CONTENT, files={"file": (filename, data)}, data=fields)


def refusal(response):
    error = response.json()["error"]
    return response.status_code, error["code"], error["message"]


async def test_an_upload_is_remembered_for_its_guest_and_can_be_raced(either_server):
    ann, bo = await either_server.guest("Ann"), await either_server.guest("Bo")
    response = await upload(ann, FAMILY, drivers="replace")
    assert (response.status_code, response.json()["summary"]["drivers"]) == (201, 2)
    season = response.json()
    assert (await upload(ann, FAMILY, "again.csv", drivers="replace")).json() == season

    assert (await ann.call("GET", CONTENT))["mine"] == [season | {"filename": "again.csv"}]
    assert (await bo.call("GET", CONTENT))["mine"] == []

    table_id = await ann.create("grandstand", 1, {"season": season["id"], "drivers_each": 1})
    await ann.do(table_id, "seats")
    await ann.do(table_id, "start")
    await ann.do(table_id, "end")
    content = await bo.call("GET", f"/api/tables/{table_id}/content")
    assert [driver["name"] for driver in content["drivers"]] == ["Zoë", "=1+1"]
    assert (await bo.call("GET", f"/api/tables/{table_id}/record"))["content"] == content


async def test_a_summary_is_worded_for_whoever_lists_it(server):
    guest = await server.guest()
    english = (await upload(guest, b"name,grade,notes\nAnn,A,quick\n")).json()["summary"]
    response = await guest.request("GET", CONTENT, headers={"accept-language": MADE_UP})
    summary = response.json()["mine"][0]["summary"]
    assert summary["text"].replace(MARK, "") == english["text"]
    for text in summary["text"], summary["ignored"][0]:
        assert unmarked_words(text, "modern drivers Drivers notes") == set()


async def test_an_edited_seasons_name_is_translated_and_stored_in_english(server):
    guest, german = await server.guest(), {"accept-language": "de"}
    season = (await upload(guest, b"name,grade,base\nAnn,A,seventies\n")).json()["id"]
    (listed,) = (await guest.request("GET", CONTENT, headers=german)).json()["mine"]
    assert listed["summary"]["text"].startswith("Siebziger (bearbeitet): ")
    table_id = await guest.create("grandstand", options={"season": season})
    state = (await guest.request("GET", f"/api/tables/{table_id}/state", headers=german)).json()
    assert state["option_words"]["season"] == "Saison: Siebziger (bearbeitet)"
    stored = (await guest.request("GET", f"{CONTENT}/{season}", headers=german)).json()
    assert stored["name"] == "Seventies (edited)"


async def test_a_download_uploads_again_under_the_same_id(server):
    guest = await server.guest()
    sheet = await server.http.get(f"{CONTENT}/seventies/export", params={"sheet": "events"})
    assert (await upload(guest, sheet.content)).json()["id"] == digest_of(SHIPPED["seventies"]())

    own = (await upload(guest, FAMILY, drivers="replace")).json()["id"]
    workbook = await server.http.get(f"{CONTENT}/{own}/export")
    assert (await upload(guest, workbook.content, "own.xlsx")).json()["id"] == own


async def test_a_file_past_the_limit_is_refused_packed_or_unpacked(server):
    guest = await server.guest()
    too_big = (413, "too_big", "A file may be at most 12 MiB.")
    assert refusal(await upload(guest, bytes(12 * MIB + 1))) == too_big
    assert refusal(await upload(guest, bytes(12 * MIB)))[:2] == (422, "bad_content")

    with ZipFile(packed := BytesIO(), "w", ZIP_DEFLATED) as archive:
        archive.writestr("xl/worksheets/sheet1.xml", bytes(50 * MIB + 1))
    said = "Unpacked, this workbook is over the limit of 52,428,800 bytes."
    assert refusal(await upload(guest, packed.getvalue())) == (422, "bad_content", said)
    assert (await guest.call("GET", CONTENT))["mine"] == []


@pytest.mark.parametrize("entries", [["W" * 41], [f"Driver {n}" for n in range(151)]])
async def test_an_entry_list_is_no_bigger_than_a_season_can_be(server, entries):
    guest = await server.guest()
    table = {"game": "grandstand", "seats": 2, "options": {"entries": entries}}
    status, _, message = refusal(await guest.request("POST", "/api/tables", table))
    assert (status, "at most 150 names, of up to 40 characters" in message) == (422, True)
    assert Options(entries=entries).entries == tuple(entries), "a stored one still opens"


async def test_a_huge_upload_is_refused_before_any_of_it_is_sent(server):
    guest = await server.guest()
    reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
    writer.write(
        f"POST {CONTENT} HTTP/1.1\r\nHost: here\r\nAuthorization: Bearer {guest.token}\r\n"
        f"Content-Type: multipart/form-data; boundary=b\r\n"
        f"Content-Length: {500 * MIB}\r\n\r\n".encode()
    )
    assert (await reader.readline()).split()[1] == b"413"
    writer.close()
    await writer.wait_closed()


async def test_a_wrong_request_is_told_its_cause(server):
    guest = await server.guest()
    file = {"file": ("family.csv", FAMILY)}

    def raw(kind, body):
        return guest.request("POST", CONTENT, content=body, headers={"content-type": kind})

    attempts = [
        (server.http.post(CONTENT, files=file), 401, "Give your name first"),
        (guest.request("POST", "/api/games/off-road/content", files=file), 404, "takes no files"),
        (guest.request("POST", CONTENT, {"file": "x"}), 422, "in a field called “file”"),
        (guest.request("POST", CONTENT, files={"season": FAMILY}), 422, "a field called “file”"),
        (raw("multipart/form-data", b"x"), 400, "boundary"),
        (raw("multipart/form-data; boundary=b", b"torn"), 400, "multipart"),
        (upload(guest, b"name,grade\nAnn,Z"), 422, "Drivers, row 2: “grade” must be one of"),
        (upload(guest, FAMILY, base="fifties"), 422, "must be modern or seventies"),
        (server.http.get(f"{CONTENT}/modern/export?sheet=tyres"), 404, "no sheet “tyres”"),
        (server.http.get(f"{CONTENT}/{'0' * 64}"), 404, "Nothing of that name"),
    ]
    for attempt, status, cause in attempts:
        found, _, message = refusal(await attempt)
        assert (found, cause in message) == (status, True), message


async def test_results_of_several_years_ask_which_and_the_season_can_be_tried(server):
    guest, file = await server.guest(), as_csv([*results(1986), *results(1987)]).encode()
    asked = await upload(guest, file)
    assert refusal(asked)[:2] == (422, "bad_content")
    assert asked.json()["error"]["choice"] == {"name": "year", "values": ["1986", "1987"]}
    path = f"{CONTENT}/{(await upload(guest, file, year='1987')).json()['id']}"
    trial = await guest.call("GET", f"{path}/trials/0")
    assert trial["drivers"]["Ann Ash"]["starts"] == 8
    assert (
        trial
        == await guest.call("GET", f"{path}/trials/0")
        != await guest.call("GET", f"{path}/trials/1")
    )
    workbook = await guest.request("GET", f"{path}/export")
    assert '"grandstand-1987-season.xlsx"' in workbook.headers["content-disposition"]


async def test_a_removed_season_leaves_only_its_guests_list(either_server):
    ann, bo = await either_server.guest("Ann"), await either_server.guest("Bo")
    season = (await upload(ann, FAMILY)).json()["id"]
    await upload(bo, FAMILY)
    table = await ann.create("grandstand", 1, {"season": season})
    await ann.call("DELETE", f"{CONTENT}/{season}")
    assert [len((await guest.call("GET", CONTENT))["mine"]) for guest in (ann, bo)] == [0, 1]
    assert (await ann.call("GET", f"/api/tables/{table}/content"))["drivers"][-1]["name"] == "=1+1"
