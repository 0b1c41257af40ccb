"""Plays Grandstand by clicking, and a season in which the dice change nothing."""

import re

from playwright.async_api import expect

from engines.core import replace
from engines.grandstand import GAME
from engines.grandstand.components import Card, Driver
from engines.grandstand.season.generator.columns import column_of
from tests.browser.support import api_path, button, moves_on, shown_seq
from tests.engines.grandstand.speedway import event, season

HIRE = re.compile("^(Draft|Borrow) ")


def always(result):
    return column_of([result] * 100)


async def upload_sure_season(server):
    """Ace starts 20 ahead of Bea, Cal and Dot. Only a charge, worth 25, can catch him."""
    drivers = [
        Driver(name, str(number), "Sedan", "A", {"speedway": Card(rating, always(1))})
        for number, (name, rating) in enumerate(
            zip(("Ace", "Bea", "Cal", "Dot"), "ABCD", strict=True), 1
        )
    ]
    events = [
        event(name=name, miles=90.0, turns=6, stops=1, field=field)
        for name, field in (("Opener", 4), ("Finale", 3), ("Encore", 4))
    ]
    content = season(drivers, events, grid=(20, 0))
    charts = replace(
        content.charts,
        qualifying={rating: always(points) for points, rating in enumerate("ABCD")},
        pit_stop={"A": always(-2)},
        charge={"A": always(25)},
        coast=always(0),
    )
    file = ("sure.xlsx", GAME.content.export(replace(content, charts=charts), None))
    guest = await server.guest()
    upload = await guest.request("POST", "/api/games/grandstand/content", files={"file": file})
    assert upload.status_code == 201, upload.text
    return upload.json()["id"]


def rows(page):
    return page.locator(".gs-tower li button")


def own_cars(page):
    return page.get_by_role("group", name="Your cars").get_by_role("button")


async def press(page, target):
    """Clicks something that makes a move, and waits to see it."""
    seq = await shown_seq(page)
    await target.click()
    await moves_on(page, seq)


async def hire(page, row):
    await expect(page.locator("#prompt.is-mine")).to_contain_text("Pick a driver")
    await row.click()
    await press(page, page.get_by_role("button", name=HIRE))


async def report(page, name):
    """Each section's rows, as the server has them."""
    origin = re.match(r"\w+://[^/]+", page.url)[0]
    response = await page.request.get(f"{origin}{api_path(page)}/reports/{name}")
    return {
        section["id"]: [dict(zip(section["columns"], row, strict=True)) for row in section["rows"]]
        for section in (await response.json())["sections"]
    }


async def close_dialog(page):
    await button(page.get_by_role("dialog"), "Close").click()
    await expect(page.get_by_role("dialog")).to_be_hidden()
