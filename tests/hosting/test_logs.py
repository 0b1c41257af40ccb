import json
import logging
import sys
from base64 import urlsafe_b64encode
from random import Random

import pytest

from app.logs import JsonLines, TextLines, scrub
from app.tables.node.node import table_id_from
from tests.hosting.support import execute
from tests.support.client import seated_table
from tests.support.server import Server


def test_secrets_that_an_exception_quotes_are_hidden():
    rng = Random(1)
    for _ in range(300):
        seed = rng.randbytes(32)
        table = table_id_from(seed)
        token, link = (urlsafe_b64encode(raw).decode().rstrip("=") for raw in (seed, seed[:24]))
        line = f"/t/{table} {seed.hex()} Table(seed={seed!r}) Bearer {token} /continue#{link}"
        assert scrub(line) == (
            f"/t/{table[:6]} [hidden] Table(seed=[hidden]) Bearer [hidden] /continue#[hidden]"
        )
    assert scrub("postgresql://me:p@ss@db/games") == "postgresql://[hidden]@db/games"


def test_a_line_carries_its_fields_and_its_exception():
    try:
        raise KeyError(table_id_from(b"x" * 32))
    except KeyError:
        fields = {"msg": "Stopped", "levelname": "ERROR", "seq": 7, "exc_info": sys.exc_info()}
    record = logging.makeLogRecord(fields)
    ending = f"KeyError: '{table_id_from(b'x' * 32)[:6]}'"
    line = json.loads(JsonLines().format(record))
    assert (line["level"], line["message"], line["seq"]) == ("error", "Stopped", 7)
    assert line["exception"].endswith(ending)
    assert TextLines().format(record).endswith(f" ERROR Stopped seq=7\n{line['exception']}")


@pytest.mark.slow
async def test_a_server_at_its_most_talkative_logs_json_and_no_secret(database_url):
    settings = {"log_level": "debug", "log_format": "json", "admin_password": "hunter-two"}
    async with Server(database_url, **settings) as server:
        table, (red, blue) = await seated_table(server)
        link = (await red.call("POST", "/api/guests/me/links", {"table": table}))["url"]
        await server.http.get(f"/t/{table}")
        await server.http.post("/admin", data={"password": "hunter-too"})
        async with red.connect(table) as socket:
            await socket.act(socket.my_asks[0])
            await socket.say("Private words")
        await red.do(table, "end")
        seed = (await red.call("GET", f"/api/tables/{table}/record"))["seed"]
        await execute(database_url, "INSERT INTO steps SELECT id, seq + 1, 'spoilt' FROM tables")
        await server.http.get(f"/api/tables/{table}")
        output = server.output
    lines = [json.loads(line) for line in output.splitlines()]
    assert lines[0]["message"] == "Glovebox is open"
    assert any(line.get("table") == table[:6] and "exception" in line for line in lines)
    for secret in (table, seed, red.token, blue.token, link.split("#")[1], "hunter", "Private"):
        assert secret not in output
