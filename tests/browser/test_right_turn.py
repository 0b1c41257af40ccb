"""Right Turn, Left Turn, in Chromium."""

import json

import pytest
from playwright.async_api import expect

from tests.browser.staging import NAMES, asked
from tests.browser.support import assert_accessible, assert_fits, button, tab_to
from tests.browser.support_right_turn import (
    UNHURRIED,
    answer,
    answer_from_pictures,
    hide_text,
    holds,
    in_phase,
    officer,
    stops,
    turn_card,
)

pytestmark = pytest.mark.browser

GAME = "right-turn"
PRACTICE = f"/games/{GAME}/practice"


async def with_absent_rival(browsers, **how):
    """A page whose player has every card to themselves, however long they take."""
    page, rival = await browsers.table(GAME, ("Ann", "Ben"), options=UNHURRIED, **how)
    await rival.close()
    return page


async def test_two_phones_race_and_the_route_and_times_are_shown(browsers):
    # The handicap keeps the round open for the slower call, however busy this machine is.
    options = {**UNHURRIED, "handicap": [30, 30]}
    ann, ben = await browsers.table(GAME, ("Ann", "Ben"), options=options, phone=True)
    watcher = await browsers.open(ann.url, dark=True)
    await assert_accessible(ann)
    await turn_card(ann, ben)
    await assert_accessible(ann)
    right = await answer(ann)
    await officer(ann, right).tap()
    await expect(watcher.get_by_role("img", name="has called")).to_have_count(1)
    for page in (ben, watcher):
        await expect(page.locator(".rt-chosen, .rt-goal, .rt-lane, .rt-stop")).to_have_count(0)
    await officer(ben, right + 1).tap()
    for page in (ann, ben, watcher):
        await holds(page, 0, 1)
        await expect(officer(page, right)).to_contain_class("rt-goal")
        await expect(page.locator(".rt-lane")).to_have_count(3)
        await expect(page.locator(".rt-correct b, .rt-mistaken b")).to_have_count(2)
    for picture in await watcher.locator(".rt-called, .rt-call .icon").all():
        assert (await picture.bounding_box())["width"] > 20
    await assert_accessible(watcher)
    await assert_fits(ann)

    await turn_card(ann, ben)
    await officer(ann, await answer(ann) + 1).tap()
    await officer(ben, await answer(ben)).tap()
    await holds(ben, 1, 1)
    await holds(ben, 0, 0)


async def test_a_whole_game_by_keyboard_and_its_replay(browsers):
    page = await with_absent_rival(browsers)
    ready = button(page, "Ready")
    await tab_to(page, ready)
    for card in range(1, 7):
        await expect(ready).to_be_enabled()
        await expect(ready).to_be_focused()
        await page.keyboard.press("Enter")
        await in_phase(page, "calling")
        if card % 2:
            await page.keyboard.press(str(await answer(page) + 1))
        else:
            await tab_to(page, officer(page, await answer(page)))
            await page.keyboard.press("Space")
        await holds(page, 0, card)
    await expect(page.locator(".result-scores li").first).to_contain_text("Ann")
    await expect(page.locator("#result")).to_contain_text("You win!")
    await assert_accessible(page)
    await tab_to(page, button(page, "Replay"))
    await page.keyboard.press("Enter")
    await holds(page, 0, 0)
    await page.get_by_role("slider").press("End")
    await holds(page, 0, 6)
    await assert_accessible(page)


async def test_pictures_alone_win_cards_and_nothing_moves_loads_or_hints(browsers):
    page = await with_absent_rival(browsers, phone=True, settings={"pace": "fast"})
    await hide_text(page)
    await expect(page.locator(".rt-finger")).to_be_visible()
    fetched = []
    page.on("request", lambda request: fetched.append(request.url))
    wedges = page.locator(".rt-wedge")
    measure = "all => all.map((one) => one.getBoundingClientRect().toJSON())"
    places, circles = None, set()
    for card in (1, 2, 3):
        await page.locator(".rt-play").tap()
        await expect(page.locator("#tip")).to_be_hidden()
        places = places or await wedges.evaluate_all(measure)
        await in_phase(page, "calling")
        assert await wedges.evaluate_all(measure) == places
        drawn = await page.locator(".rt-officer, .rt-overlay").evaluate_all(
            "all => all.map((one) => one.getAttribute('class') + one.innerHTML)"
        )
        circles.add(tuple(drawn))
        await officer(page, await answer_from_pictures(page)).tap()
        await expect(page.locator(".rt-players .rt-held")).to_have_count(card)
        assert await wedges.evaluate_all(measure) == places
    assert min(min(place["width"], place["height"]) for place in places) >= 44
    assert len(circles) == 1
    assert [url for url in fetched if "/games/" in url] == []


async def test_a_buzz_hides_the_card_and_a_wrong_tap_lets_the_others_play_on(browsers):
    (page,) = await browsers.table(GAME, [("Ann", "Ben", "Cy")], options=UNHURRIED, phone=True)
    await expect(page.locator("#prompt-line")).to_have_text("Ready? Tap the green button.")
    await turn_card(page)
    await assert_accessible(page)
    right, buzzers = await answer(page), page.locator(".rt-buzzer")
    await expect(officer(page, right)).to_be_disabled()
    await buzzers.nth(1).tap()
    await expect(page.locator(".rt-card-back")).to_be_visible()
    await expect(buzzers.nth(0)).to_be_disabled()
    await officer(page, right + 1).tap()
    await expect(page.locator(".rt-card-face")).to_be_visible()
    await expect(buzzers.nth(1)).to_be_disabled()
    await page.keyboard.type(f"z{right + 1}")
    await holds(page, 2, 1)
    await expect(page.locator(".rt-mistaken")).to_have_count(1)


async def test_a_buzz_with_no_tap_is_a_wrong_call_timed_from_the_card(browsers):
    options = {**UNHURRIED, "buzz_seconds": 0.5}
    (page,) = await browsers.table(GAME, [("Ann", "Ben")], options=options)
    sent = []
    page.on("websocket", lambda line: line.on("framesent", lambda text: sent.append(text)))
    await page.reload()
    await turn_card(page)
    for key in "al":
        await expect(page.locator(".rt-live").first).to_be_visible()
        await page.keyboard.press(key)
    await expect(page.get_by_role("img", name="gave no answer")).to_have_count(2)
    first, second = (json.loads(text)["reaction_ms"] for text in sent if '"buzz"' in text)
    assert first <= second - 450
    assert all(json.loads(text)["reaction_ms"] >= 450 for text in sent if '"miss"' in text)


async def test_a_reload_does_not_escape_a_buzz(browsers):
    (page,) = await browsers.table(GAME, [("Ann", "Ben")], options=UNHURRIED)
    watcher = await browsers.open(page.url)
    await turn_card(page)
    right = await answer(page)
    await page.keyboard.press("a")
    await expect(watcher.get_by_role("img", name="has buzzed")).to_be_visible()
    await page.reload()
    await expect(page.locator("#prompt-line")).to_have_text("Ann, tap the officer!")
    await expect(page.locator(".rt-card-back")).to_be_visible()
    await officer(page, right + 1).click()
    await page.keyboard.type(f"l{right + 1}")
    await holds(page, 1, 1)
    await expect(page.locator(".rt-mistaken")).to_have_count(1)


async def test_a_tap_on_an_officer_that_does_nothing_says_why(stage):
    table = await stage(GAME, seats=2)
    page = table.page

    async def says(words):
        await officer(page, 0).dispatch_event("pointerdown")
        await expect(page.locator("#prompt-line p")).to_have_text(words)

    await says("Tap the green button for a card.")
    await table.reach(asked("call"), you=[0, 1])
    await says("Hit your buzzer first!")
    await table.show(you=[0])
    await says(f"{NAMES[1]} is thinking…")
    await says("Only one answer for each card.")


async def test_the_line_says_what_comes_next_once_everyone_is_ready_early(stage):
    table = await stage(GAME, seats=2)
    await table.reach(lambda match: match.state.phase == "tracing", you=[0])
    while table.match.asks:
        ask = table.match.asks[0]
        table.match.apply(table.match.move(ask.seat, ask.id, ask.actions[0]))
    await table.show(you=[0])
    await expect(table.page.locator("#prompt-line p")).to_have_text("Here comes the card…")


async def test_the_countdown_is_accessible_and_waits_for_someone_who_drops_out(browsers):
    settings = {"pace": "normal", "wait_for_everyone": True}
    ann, ben = await browsers.table(GAME, ("Ann", "Ben"), options=UNHURRIED, settings=settings)
    address = ben.url
    await button(ben, "Ready").click()
    await expect(ben.locator("#prompt-line")).to_contain_text("Ann is getting ready")
    await ben.goto("about:blank")
    await expect(ann.locator("#banner")).to_contain_text("Ben")
    await button(ann, "Ready").click()
    await in_phase(ann, "countdown")
    await expect(ann.locator("#prompt-line")).to_have_text("The card waits for everyone.")
    await assert_accessible(ann)
    await ben.goto(address)
    await in_phase(ann, "calling")


async def test_practice_explains_a_mirrored_step_and_leads_to_whole_cards(browsers):
    page = await browsers.open(PRACTICE, phone=True)
    lessons = page.get_by_role("group", name="Lessons").get_by_role("button")
    await expect(page.locator(".rt-finger")).to_be_visible()
    await assert_accessible(page)
    await assert_fits(page)
    start = await page.locator(".rt-officer").evaluate_all(
        "all => all.findIndex((one) => one.matches('.rt-active'))"
    )
    await officer(page, 2 * start - await answer(page)).tap()
    await expect(page.locator(".rt-coach")).to_contain_text("That way is his")
    await officer(page, await answer(page)).tap()
    for lesson in range(4):
        for _ in range(3):
            await button(page, "Next card").tap()
            await expect(lessons.nth(lesson)).to_have_attribute("aria-pressed", "true")
            route = await stops(page)
            for place in route[-1:] if lesson == 3 else route:
                await page.keyboard.press(str(place + 1))
        await expect(lessons.nth(lesson).get_by_role("img", name="3 of 3 stars")).to_be_visible()


async def test_practice_is_played_by_keys_alone_and_keeps_its_stars(browsers):
    page = await browsers.open(PRACTICE)
    lessons = page.get_by_role("group", name="Lessons").get_by_role("button")
    for _ in range(3):
        await expect(button(page, "Next card")).to_be_disabled()
        await page.keyboard.press(str(await answer(page) + 1))
        await expect(button(page, "Next card")).to_be_enabled()
        await page.keyboard.press("Enter")
    await page.reload()
    await expect(lessons.first.get_by_role("img", name="3 of 3 stars")).to_be_visible()
    await expect(lessons.nth(1)).to_have_attribute("aria-pressed", "true")
