"""Each check can fail."""

import pytest

from tests.browser.layout.checks import TURNED, UPRIGHT, Layout, faults_of

pytestmark = pytest.mark.browser

PAGE = """<body style="margin: 0"><main data-status="playing">
  <div id="board" style="position: fixed; inset: 0; overflow: hidden">
    <div id="row"><button style="width: 80px; height: 44px; white-space: nowrap">Roll</button></div>
    <b data-score style="display: block">12 of 36</b>
    <i style="position: absolute; width: 99px; height: 40px; left: 200px; top: 0"></i>
    <p tabindex="0">Notes</p>
  </div></main>"""
FAULTS = {
    "#row { height: 30px; overflow: hidden }": '"Roll" is cut off',
    "button { margin-left: 600px }": '"Roll" is cut off',
    "button { margin-top: 400px }": '"Roll" is out of reach',
    "button { height: 43px !important }": '"Roll" is under 44 px',
    "button { font-size: 70px; overflow: hidden }": '"Roll" has its words cut off',
    "i { left: 0 !important }": '"Roll" is covered by i',
    "i { left: 0 !important; background: red; pointer-events: none }": '"Roll" is covered by i',
    "b { width: 30px; overflow: hidden; white-space: nowrap }": '36" has its words cut off',
    "b { margin-top: 400px }": '36" is out of reach',
    "i { inset: 44px 0 !important; width: 100% !important; background: red }": '36" is covered',
    "p { position: fixed; left: -900px }": "focus leaves the screen",
    "#board { height: 149px }": "the board is 149 px high",
}
HARMLESS = ["", "#row { height: 50px; overflow: auto } button { margin-top: 400px }"]


async def faults_with(page, css):
    await page.set_content(f"<style>{css}</style>{PAGE}")
    return "\n".join(await faults_of(page))


async def test_each_fault_is_found_and_a_sound_page_has_none(browsers):
    page = await browsers.device(phone=True)
    await Layout("checks").resize(page, TURNED)
    for css in HARMLESS:
        assert await faults_with(page, css) == ""
    for css, fault in FAULTS.items():
        assert fault in await faults_with(page, css), css


async def test_a_fault_at_one_size_and_with_doubled_text_alone_is_found(browsers):
    page, layout = await browsers.device(phone=True), Layout("checks")
    await faults_with(page, "@media (width < 12rem) { button { margin-left: 10rem } }")
    await layout.check(page, "dice")
    assert layout.faults == ['dice, 360x640, text 200%: button "Roll" is cut off']
    assert tuple(page.viewport_size.values()) == UPRIGHT
