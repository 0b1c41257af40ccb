"""Prometheus metrics, for whoever has the token. Gauges cost nothing until they are asked for."""

from contextlib import suppress

from fastapi import APIRouter, HTTPException, Request, Response
from prometheus_client import CONTENT_TYPE_LATEST, CollectorRegistry, Gauge, generate_latest

from app.store.census import count_by_status
from app.store.database import Unavailable
from app.tables.model.refusal import Refusal
from app.tables.model.words import say
from app.tables.node.node import Node
from app.web.context import node_of
from app.web.middleware.passwords import is_right

router = APIRouter()


@router.get("/metrics")
async def show_metrics(request: Request) -> Response:
    node = node_of(request)
    if (token := node.settings.metrics_token) is None:
        raise HTTPException(404)
    given = request.headers.get("authorization", "").partition(" ")[2]
    if not given or not is_right(request, given, token.get_secret_value()):
        raise Refusal("forbidden", say("metrics-token"), 403)
    body = generate_latest() + generate_latest(await _gauges(node))
    return Response(body, media_type=CONTENT_TYPE_LATEST)


async def _gauges(node: Node) -> CollectorRegistry:
    registry = CollectorRegistry()

    def gauge(name: str, meaning: str, *labels: str) -> Gauge:
        return Gauge(f"glovebox_{name}", meaning, labels, registry=registry)

    rooms = node.rooms.values()
    gauge("rooms", "Tables in this node's memory.").set(len(rooms))
    gauge("connections", "Open sockets on this node.").set(sum(len(r.broadcast) for r in rooms))
    gauge("stopped_rooms", "Rooms stopped by a fault.").set(sum(bool(r.fault) for r in rooms))
    gauge("nodes", "Live nodes, this one included.").set(len(node.shared_presence.other_nodes) + 1)
    answers = gauge("database_up", "1 if the database answered.")
    tables = gauge("tables", "Tables in the database.", "status")
    with suppress(Unavailable):
        for status, count in (await count_by_status(node.store.database)).items():
            tables.labels(status).set(count)
        answers.set(1)
    return registry
