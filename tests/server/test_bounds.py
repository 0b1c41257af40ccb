"""Every route and socket message, with what bounds its cost. A new one must be listed here."""

from typing import get_args

import pytest
from fastapi.routing import APIRoute

from app.main import ROUTERS
from app.settings import Settings
from app.web.messages import MESSAGE
from app.web.middleware.limits import CHANGE, HEAVY

pytestmark = pytest.mark.slow

# Every request counts towards requests_per_second, and every JSON body has max_body_bytes.
SMALL = ()
"""It stores nothing, and its answer has a fixed size or a fixed number of rows."""
RATED = ("changes_per_minute",)
STEP = (*RATED, "max_table_changes")
LARGE = ("max_address_downloads",)
ADMIN = ("wrong_passwords_per_hour",)
CODE = ("wrong_codes_per_hour", "all_wrong_codes_per_hour")
CONNECTION = ("max_address_connections", "max_table_connections", "max_queued_bytes")
TABLE = "/api/tables/{table_id}"
CLUB = "/api/clubs/{link}"
TOURNAMENT = "/api/tournaments/{tournament_id}"
CONTENT = "/api/games/{game_id}/content"

ROUTES = {
    "GET /": SMALL,
    "GET /continue": SMALL,
    "GET /me": SMALL,
    "GET /install": SMALL,
    "GET /worker.js": SMALL,
    "POST /api/turns": ("max_options_bytes",),
    "GET /healthz": SMALL,
    "GET /manifest.webmanifest": SMALL,
    "GET /static/{version}/{path:path}": SMALL,
    "GET /games/{game_id}/new": SMALL,
    "GET /games/{game_id}/rules": SMALL,
    "GET /games/{game_id}/practice": SMALL,
    "GET /games/{game_id}/editor": SMALL,
    "GET /r/{link}": LARGE,
    "GET /r/{link}/{section_id}.csv": LARGE,
    "GET /t/{table_id}": SMALL,
    "GET /t/{table_id}/dice": SMALL,
    "GET /t/{table_id}/reports/{report_id}": LARGE,
    "GET /metrics": ADMIN,
    "GET /admin": ADMIN,
    "POST /admin": ADMIN,
    "POST /admin/sign-out": ADMIN,
    "POST /admin/tables/{table_id}/{order}": ADMIN,
    "POST /api/guests": ("guests_per_hour", "max_name_length"),
    "POST /api/guests/claim": ("guests_per_hour", "max_guest_devices"),
    "POST /api/guests/language": ("max_body_bytes",),
    "GET /api/guests/me": SMALL,
    "PATCH /api/guests/me": (*RATED, "max_name_length"),
    "GET /api/guests/me/tables": SMALL,
    "POST /api/guests/me/links": (*RATED, *LARGE),
    "POST /api/guests/me/key": (*RATED, *LARGE),
    "GET /api/guests/me/devices": ("max_guest_devices",),
    "DELETE /api/guests/me/devices/{device}": RATED,
    "DELETE /api/guests/me": (*RATED, *LARGE),
    "GET /api/push": SMALL,
    "POST /api/guests/me/push": (*RATED, "max_guest_devices"),
    "DELETE /api/guests/me/push": RATED,
    "GET /api/guests/me/alerts": SMALL,
    "PATCH /api/guests/me/alerts": RATED,
    f"POST {TABLE}/mute": RATED,
    f"POST {TABLE}/nudge": STEP,
    "GET /api/games": SMALL,
    f"GET {CONTENT}": SMALL,
    f"POST {CONTENT}": (
        *LARGE,
        "uploads_per_hour",
        "max_upload_bytes",
        "max_unpacked_bytes",
        "max_file_seconds",
        "max_unused_upload_bytes",
    ),
    f"GET {CONTENT}/{{name}}": LARGE,
    f"GET {CONTENT}/{{name}}/export": (*LARGE, "max_file_seconds"),
    f"GET {CONTENT}/{{name}}/trials/{{number}}": (*LARGE, "max_file_seconds"),
    f"DELETE {CONTENT}/{{name}}": RATED,
    "GET /api/lobby": SMALL,
    "POST /api/tables": ("tables_per_hour", "max_options_bytes"),
    f"GET {TABLE}": SMALL,
    f"PATCH {TABLE}": (*STEP, "max_options_bytes"),
    f"DELETE {TABLE}": RATED,
    f"GET {TABLE}/invite": LARGE,
    f"POST {TABLE}/code": RATED,
    "GET /join": CODE,
    "GET /join/{code}": CODE,
    "POST /api/echo": (*LARGE, "max_upload_bytes"),
    f"GET {TABLE}/state": CONNECTION,
    f"GET {TABLE}/frames": CONNECTION,
    f"POST {TABLE}/messages": (*CONNECTION, "max_message_bytes", "messages_per_second"),
    f"POST {TABLE}/seats": (*STEP, "max_name_length"),
    f"POST {TABLE}/move": STEP,
    f"POST {TABLE}/bots": (*STEP, "max_bot_seconds"),
    f"POST {TABLE}/hand-over": STEP,
    f"POST {TABLE}/remove": STEP,
    f"POST {TABLE}/host": STEP,
    f"POST {TABLE}/corrections": (*STEP, "max_chat_length"),
    f"POST {TABLE}/latecomers": STEP,
    f"POST {TABLE}/pause": STEP,
    f"POST {TABLE}/knock": STEP,
    f"POST {TABLE}/rematch": (*STEP, "tables_per_hour"),
    # Each of these happens once, or undoes a step that was counted.
    f"POST {TABLE}/start": RATED,
    f"POST {TABLE}/end": RATED,
    f"POST {TABLE}/leave": RATED,
    f"POST {TABLE}/resume": RATED,
    f"POST {TABLE}/let-in": RATED,
    f"GET {TABLE}/content": LARGE,
    f"GET {TABLE}/reports": LARGE,
    f"GET {TABLE}/reports/{{report_id}}": LARGE,
    f"GET {TABLE}/reports/{{report_id}}/{{section_id}}.csv": LARGE,
    # A report has one link at most.
    f"POST {TABLE}/reports/{{report_id}}/link": RATED,
    f"DELETE {TABLE}/reports/{{report_id}}/link": RATED,
    f"GET {TABLE}/record": LARGE,
    f"POST {TABLE}/hint": (*RATED, *LARGE, "max_bot_seconds"),
    f"GET {TABLE}/review": (*LARGE, "max_review_seconds", "max_waiting_reviews"),
    f"GET {TABLE}/lesson": LARGE,
    "POST /api/games/{game_id}/lessons": ("tables_per_hour",),
    "GET /api/guests/me/ladder": SMALL,
    f"GET {TABLE}/replay": LARGE,
    "GET /clubs/new": SMALL,
    "GET /clubs/back": SMALL,
    "GET /c/{link}": SMALL,
    "GET /c/{link}/screen": SMALL,
    "GET /c/{link}/tournaments/new": SMALL,
    "GET /tournaments/{tournament_id}": SMALL,
    "GET /admin/clubs": ADMIN,
    "POST /admin/clubs/{link}/delete": ADMIN,
    "GET /api/guests/me/clubs": SMALL,
    f"GET {TABLE}/club": SMALL,
    f"POST {TABLE}/club": (*STEP, "clubs_per_hour", "max_name_length"),
    "POST /api/clubs": ("clubs_per_hour", "max_name_length"),
    "POST /api/clubs/back": (*CODE, "guests_per_hour"),
    f"GET {CLUB}": ("max_club_members",),
    f"GET {CLUB}/live": ("max_address_connections", "max_club_members"),
    f"GET {CLUB}/standings": ("max_club_members",),
    f"GET {CLUB}/chart": ("max_club_members",),
    f"GET {CLUB}/games": ("max_club_members",),
    f"GET {CLUB}/members/{{member}}": ("max_club_members",),
    f"GET {CLUB}/invite": LARGE,
    f"GET {CLUB}/export.zip": LARGE,
    f"GET {CLUB}/export/{{sheet}}.csv": LARGE,
    f"PATCH {CLUB}": (*RATED, "max_name_length"),
    f"DELETE {CLUB}": RATED,
    f"POST {CLUB}/code": RATED,
    f"POST {CLUB}/link": RATED,
    f"POST {CLUB}/organisers": RATED,
    f"DELETE {CLUB}/organisers": RATED,
    f"PATCH {CLUB}/games/{{table}}": RATED,
    f"POST {CLUB}/members": ("members_per_hour", "max_club_members", "max_name_length"),
    f"PATCH {CLUB}/members/{{member}}": (*RATED, "max_name_length"),
    f"DELETE {CLUB}/members/{{member}}": RATED,
    f"POST {CLUB}/members/{{member}}/pass": (*RATED, *LARGE),
    f"POST {CLUB}/tournaments": (
        "clubs_per_hour",
        "max_club_tournaments",
        "max_tournament_entrants",
        "max_options_bytes",
    ),
    f"GET {TOURNAMENT}": LARGE,
    f"GET {TOURNAMENT}/live": ("max_address_connections", "max_tournament_rounds"),
    f"DELETE {TOURNAMENT}": RATED,
    f"POST {TOURNAMENT}/rounds": (*RATED, *LARGE, "dealt_tables_per_hour", "max_tournament_rounds"),
    f"POST {TOURNAMENT}/start": RATED,
    f"POST {TOURNAMENT}/end": RATED,
    f"POST {TOURNAMENT}/finish": RATED,
    f"POST {TOURNAMENT}/entrants": (*RATED, "max_tournament_entrants"),
    f"DELETE {TOURNAMENT}/entrants": RATED,
}
ANY_MESSAGE = ("max_message_bytes", "messages_per_second")
MESSAGES = {
    "act": (*ANY_MESSAGE, "address_messages_per_second", "max_table_steps"),
    "chat": (*ANY_MESSAGE, "chat_per_minute", "max_chat_length", "max_table_chat"),
    "pong": ANY_MESSAGE,
}


def test_every_route_is_listed_and_has_the_guards_that_it_is_listed_with():
    routes = {
        f"{method} {route.path}": route
        for router in ROUTERS
        for route in router.routes
        if isinstance(route, APIRoute)
        for method in route.methods - {"HEAD"}
    }
    assert routes.keys() == ROUTES.keys()
    for name, route in routes.items():
        bounds = ROUTES[name]
        assert (CHANGE in route.dependencies) == (RATED[0] in bounds), name
        assert (HEAVY in route.dependencies) == (LARGE[0] in bounds), name
        assert bounds or name.startswith("GET "), name
        assert set(bounds) <= Settings.model_fields.keys(), name


def test_every_message_is_listed():
    assert {kind.__struct_config__.tag for kind in get_args(MESSAGE)} == MESSAGES.keys()
    assert {name for bounds in MESSAGES.values() for name in bounds} <= Settings.model_fields.keys()
