"""Doing as the coach's hand says."""

GAMES = ["off-road", "road-builder", "scarlet-thunder", "grandstand", "right-turn"]
# Taps where the hand is, if nothing covers that. The board may draw again at any moment.
TAP = """() => {
  if (!document.querySelector("#coach p")) return "over";
  const control = document.querySelector("[data-pointed-at]");
  if (!control || control.disabled || control.ariaBusy === "true") return null;
  if (control.closest("#coach")) return "over";
  control.scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = control.getBoundingClientRect();
  const [across, down] = [x + width / 2, y + height / 2];
  return control.contains(document.elementFromPoint(across, down)) && [across, down];
}"""


async def follow_the_hand(page):
    """One tap. False once the coach is silent, or points at the way out of a guided game."""
    place = await (await page.wait_for_function(TAP)).json_value()
    if place != "over":
        await page.mouse.click(*place)
        await page.wait_for_timeout(200)
    return place != "over"
