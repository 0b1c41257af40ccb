"""Reads a Right Turn board, and plays it."""

import asyncio
import re

from playwright.async_api import expect

from engines.right_turn.components import Card, Step, route
from tests.browser.support import button

UNHURRIED = {"round_seconds": 300, "buzz_seconds": 10}


def officer(page, place):
    return page.locator(".rt-officer").nth(place % 7)


def cards_of(page, seat):
    return page.locator(".rt-players .rt-cards").nth(seat)


async def holds(page, seat, cards):
    await expect(cards_of(page, seat)).to_have_accessible_name(f"{cards} of 6 cards")


async def in_phase(page, phase):
    await expect(page.locator(".rt-table")).to_have_attribute("data-phase", phase)


async def turn_card(*pages):
    await asyncio.gather(*(button(page, "Ready").click() for page in pages))
    for page in pages:
        await in_phase(page, "calling")


async def stops(page):
    """The places that the card visits, by the engine, from what a screen reader is told."""
    names = await page.locator(".rt-officer").evaluate_all("all => all.map(one => one.ariaLabel)")
    circle = [re.match(r"\d: ([a-z ]+),", name)[1].replace(" ", "_") for name in names]
    words = await page.locator(".rt-card").get_attribute("aria-label")
    start = re.match(r"From the ([a-z ]+):", words)[1].replace(" ", "_")
    steps = tuple(Step(side, int(n)) for side, n in re.findall(r"(left|right) (\d)", words))
    return [circle.index(leg.end) for leg in route(circle, Card(start, steps))]


async def answer(page):
    return (await stops(page))[-1]


async def answer_from_pictures(page):
    """Works the card out as a child does: no text, name or colour, only outlines and places."""
    return await page.evaluate(
        """() => {
          const outline = (art) => [...art.children].map((part) => part.getAttribute("d")).join();
          const centre = (art) => {
            const { x, y, width, height } = art.getBoundingClientRect();
            return { x: x + width / 2, y: y + height / 2 };
          };
          const hub = centre(document.querySelector(".rt-island"));
          const angle = ({ x, y }) => Math.atan2(y - hub.y, x - hub.x);
          const clockwise = [...document.querySelectorAll(".rt-officer")]
            .map((card, place) => {
              const [figure, symbol] = [card.children[1], card.querySelector(".rt-place > *")];
              // The eyes are two discs of radius 4.
              const facesUs = outline(figure).includes("a4 4 0");
              return { place, facesUs, symbol: outline(symbol), angle: angle(centre(symbol)) };
            })
            .sort((a, b) => a.angle - b.angle);
          const start = outline(document.querySelector(".rt-card > g"));
          let here = clockwise.findIndex(({ symbol }) => symbol === start);
          for (const { parentNode: step } of document.querySelectorAll(".rt-step")) {
            const sign = step.querySelector("g");
            const pointsRight = centre(sign.lastChild).x > centre(sign).x;
            const dots = step.querySelectorAll("circle").length;
            here = (here + (pointsRight === clockwise[here].facesUs ? 7 - dots : dots)) % 7;
          }
          return clockwise[here].place;
        }"""
    )


async def hide_text(page):
    await page.evaluate(
        """() => {
          const sheet = new CSSStyleSheet();
          sheet.replaceSync("* { -webkit-text-fill-color: transparent } text { opacity: 0 }");
          document.adoptedStyleSheets = [sheet];
        }"""
    )
