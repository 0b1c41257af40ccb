"""Routes for clubs and their tournaments."""

from app.web.routes.clubs import clubs, live, members, pages, running, tables, tournaments

ROUTERS = [routes.router for routes in (live, clubs, members, running, tables, tournaments, pages)]
