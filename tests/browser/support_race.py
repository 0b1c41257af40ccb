"""Plays Off Road Fun by clicking, for tests of the table around it."""

import asyncio
import re

from playwright.async_api import expect

from tests.browser.support import button, moves_on

SHORT = {"sections": 12}
MOVES = re.compile(r"^(Ready|Roll|Dirt|Got it|Stay here|Peek at section)")
GLANCE = """async () => {
  await new Promise(requestAnimationFrame);
  const { seq, status } = document.querySelector("#page").dataset;
  return [seq, status, !!document.querySelector("#prompt.is-mine")];
}"""
DEAD_SOCKET = r"WebSocket connection to .* failed|Failed to load resource.*/(frames|messages)\?"


def next_move(page):
    return page.locator("#board").get_by_role("button", name=MOVES).first


async def move(*pages):
    """Whoever is asked makes one move. False once the game is over."""
    async with asyncio.timeout(60):
        while True:
            for page in pages:
                seq, status, is_asked = await page.evaluate(GLANCE)
                if status == "finished":
                    return False
                if is_asked:
                    await next_move(page).click()
                    await moves_on(page, seq)
                    return True


async def play(*pages, moves):
    for _ in range(moves):
        assert await move(*pages)


async def finish(*pages):
    while await move(*pages):
        pass


async def sit(page, name):
    await page.get_by_label("Your name").fill(name)
    await button(page, "Sit down").click()
    await expect(page.locator(".room-seat", has_text=name).get_by_text("you")).to_be_visible()


async def join_in(page, name):
    await button(page, "Join in").click()
    await page.get_by_role("dialog").get_by_label("Your name").fill(name)
    await page.keyboard.press("Enter")
    await expect(button(page, "Join in")).to_be_hidden()


async def say(page, text):
    if await button(page, "Moves and chat").is_visible():
        await button(page, "Moves and chat").click()
    await page.locator("#tabs").get_by_role("button", name="Chat").click()
    await page.get_by_label("Message").fill(text)
    await button(page, "Send").click()
    await expect(page.locator("#chat-lines li").last).to_contain_text(text)
