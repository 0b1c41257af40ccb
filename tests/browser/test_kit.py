"""The kit that boards are built from."""

import pytest
from playwright.async_api import expect

from engines.registry import GAMES

pytestmark = pytest.mark.browser


@pytest.fixture
async def page(browsers):
    """An empty `stage`, with the kit's functions as globals."""
    page = await browsers.open("/games/off-road/rules", motion=True)
    await page.evaluate(
        """async () => {
          const { root, build } = document.documentElement.dataset;
          for (const name of ["art", "dom", "motion"]) {
            Object.assign(window, await import(`${root}/static/${build}/kit/${name}.js`));
          }
          document.body.replaceChildren(html("div", { id: "stage" }));
        }"""
    )
    return page


async def test_a_tap_survives_a_redraw_and_runs_the_newest_handler(page):
    draw = """n => render(stage, n > 1 && html("p", null, "new"),
      html("button", { key: "go", onclick: () => (window.heard = n) }, `Go ${n}`))"""
    await page.evaluate(draw, 1)
    await page.get_by_role("button").hover()
    await page.mouse.down()
    await page.evaluate(draw, 2)
    await page.get_by_role("button").hover()
    await page.mouse.up()
    assert await page.evaluate("heard") == 2
    await expect(page.get_by_role("button", name="Go 2")).to_be_focused()


async def test_focus_follows_its_key_and_falls_back_to_a_control(page):
    draw = """keys => render(stage, keys.map((key) => html("button", { key }, key)))"""
    await page.evaluate(draw, ["a", "b", "c"])
    await page.get_by_role("button", name="c").focus()
    await page.evaluate(draw, ["c", "a", "b"])
    await expect(page.get_by_role("button")).to_have_text(["c", "a", "b"])
    await expect(page.get_by_role("button", name="c")).to_be_focused()
    await page.evaluate(draw, ["b"])
    await expect(page.get_by_role("button", name="b")).to_be_focused()


async def test_a_kept_element_keeps_the_focus_inside_a_redrawn_parent(page):
    await page.evaluate("""() => { window.held = keep(html("button", null, "Held")) }""")
    draw = """() => render(stage, html("p", null, html("button", null, "First"), held))"""
    await page.evaluate(draw)
    await page.get_by_role("button", name="Held").focus()
    await page.evaluate(draw)
    await expect(page.get_by_role("button", name="Held")).to_be_focused()


async def test_a_memo_is_drawn_only_when_its_inputs_change(page):
    draw = """([title, word]) => {
      const inner = () => memo(html("b"), word, () => (draws.push(word), word));
      render(stage, html("div", null, memo(html("p", { title }), [word], inner)));
    }"""
    await page.evaluate("window.draws = []")
    for title, word in [("a", "one"), ("b", "one"), ("c", "two")]:
        await page.evaluate(draw, [title, word])
        await expect(page.get_by_title(title)).to_have_text(word)
    await page.evaluate("""render(stage, html("div", null, html("p", null, "plain")))""")
    await page.evaluate(draw, ["d", "two"])
    await expect(page.get_by_title("d")).to_have_text("two")
    assert await page.evaluate("draws") == ["one", "two", "two"]


async def test_art_that_did_not_arrive_is_fetched_again(browsers, page):
    browsers.expect_error("art.svg")
    await page.route("**/art.svg", lambda route: route.abort(), times=1)
    width = await page.evaluate(
        """async () => {
          const { build } = document.documentElement.dataset;
          await fetchArt(`/static/${build}/games/off-road/art.svg`)();
          render(stage, svg("svg", null, art("down-straight")));
          return stage.querySelector("use").getBBox().width;
        }"""
    )
    assert width == 82


async def test_catching_up_ends_whatever_is_moving_in_its_final_place(page):
    last_step = await page.evaluate(
        """async () => {
          const hour = 3_600_000;
          let progress = 0;
          const moving = [
            tween(hour, (t) => (progress = t)),
            animate(stage, { opacity: [0, 1] }, hour),
            pause(hour),
          ];
          setTempo(0);
          await Promise.all(moving);
          return [progress, stage.getAnimations().length];
        }"""
    )
    assert last_step == [1, 0]


@pytest.mark.parametrize("language", ["en", "de", "fr", "es"])
async def test_a_message_read_when_wanted_says_what_the_whole_catalogue_would(browsers, language):
    browsers.language = language
    page = await browsers.device()
    await browsers.post(page, "/api/guests", name="Ann")
    for game in GAMES:
        table = await browsers.post(page, "/api/tables", game=game, seats=2)
        await page.goto(f"{browsers.url}/t/{table['id']}")
        compared, differing = await page.evaluate(
            r"""async () => {
              const { root, build, locale } = document.documentElement.dataset;
              const { t } = await import(`${root}/static/${build}/kit/words.js`);
              const fluent = await import(`${root}/static/${build}/vendor/fluent-bundle.js`);
              const whole = new fluent.FluentBundle(locale, { useIsolating: false });
              const sources = JSON.parse(document.getElementById("catalogues").textContent);
              for (const source of sources) whole.addResource(new fluent.FluentResource(source));
              const pairs = [1, 999, 1234.5].flatMap((number) => {
                const names = sources.join().match(/(?<=\$)\w+/g);
                const values = Object.fromEntries(names.map((name) => [name, number]));
                // Backwards, since a message mostly comes after those that it refers to.
                return [...whole._messages].reverse().flatMap(([id, { value }]) => {
                  const lacking = [];  // our own functions, which want more than numbers
                  const text = whole.formatPattern(value, values, lacking);
                  return lacking.length ? [] : [[text, t(id, values)]];
                });
              });
              return [pairs.length, pairs.filter(([text, ours]) => text !== ours)];
            }"""
        )
        assert compared > 900 and not differing
