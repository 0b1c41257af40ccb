// Every car's place after every turn.
/** @import {RaceView, Scene} from "../types.js" */
import { html, svg } from "../../../kit/dom.js";
import { seatBadge, seatColor } from "../../../kit/seats.js";
import { t } from "../../../kit/words.js";
import { ordinal } from "../words.js";

const LABEL_EM = 1.4;

/**
 * Remembers the turns that were seen, and fetches those that were not.
 * @param {(race: number) => Promise<RaceView[]>} fetchFrames
 * @param {() => void} redraw
 */
export function createLapChart(fetchFrames, redraw) {
  let number = 0;
  /** @type {number[][]} The drivers in order, by turn. */
  let orders = [];
  let isFetching = false;

  /** @param {RaceView} race */
  function note(race) {
    if (race.number !== number) [number, orders] = [race.number, []];
    orders[race.turn] = race.cars.map(([driver]) => driver);
  }

  /** @param {RaceView} race */
  async function fillIn(race) {
    if (isFetching || orders.slice(0, race.turn).flat().length === race.turn * race.cars.length)
      return;
    isFetching = true;
    // After a failure the chart has a gap, and the next turn tries again.
    const frames = await fetchFrames(race.number).catch(() => []);
    isFetching = false;
    if (race.number === number) frames.forEach(note);
    if (frames.length > race.turn) redraw();
  }

  /**
   * @param {Scene} scene
   * @param {boolean} isVisible
   */
  return function lapChart(scene, isVisible) {
    const { race, state } = scene;
    if (race) note(race);
    if (race && isVisible && !state.view.mode.startsWith("skip")) fillIn(race);
    const chart = race && isVisible && draw(scene, race, orders.slice(0, race.turn + 1));
    return html("div", { class: "gs-laps", key: "laps" }, html("h2", null, t("lap-chart")), chart);
  };
}

/**
 * @param {Scene} scene
 * @param {RaceView} race
 * @param {number[][]} orders
 */
function draw({ cars }, race, orders) {
  const x = (/** @type {number} */ turn) => (100 * turn) / race.turns;
  const y = (/** @type {number} */ place) => (100 * (place - 1)) / Math.max(1, cars.length - 1);
  const notable = cars.filter((car) => car.isPickedOut || car.place === 1);
  const pathOf = (/** @type {number} */ id) =>
    `M${orders.flatMap((order, turn) => `${x(turn).toFixed(1)} ${y(order.indexOf(id) + 1).toFixed(1)}`).join("L")}`;
  const rest = cars.filter((car) => !notable.includes(car));
  const lines = svg(
    "svg",
    { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
    svg("path", { class: "is-field", d: rest.map(({ id }) => pathOf(id)).join("") }),
    notable.map(({ id, owner }) =>
      svg("path", { d: pathOf(id), stroke: owner === null ? "var(--ink)" : seatColor(owner) }),
    ),
  );
  const at = (/** @type {number} */ left, /** @type {number} */ top) => ({
    left: `${left}%`,
    top: `${top}%`,
  });
  const every = (/** @type {number} */ step, /** @type {number} */ last) =>
    Array.from({ length: Math.floor(last / step) }, (_, index) => (index + 1) * step);
  // A label sits at its line's end, unless those above it need the room, or those below.
  const labelTop = (/** @type {number} */ index) => {
    const pushed = notable
      .slice(0, index + 1)
      .map(({ place }, above) => `${y(place)}% + ${(index - above) * LABEL_EM}em`);
    return `min(max(${pushed}), 100% - ${(notable.length - 1 - index) * LABEL_EM}em)`;
  };
  const story = notable.map(({ driver, start, place }) =>
    t("lap-story", { driver: driver.name, start: ordinal(start), place: ordinal(place) }),
  );
  return html(
    "div",
    { class: "gs-plot", role: "img", "aria-label": t("lap-chart-label", { cars: story }) },
    lines,
    [1, ...every(10, cars.length)].map((place) =>
      html("span", { class: "is-place", style: at(0, y(place)) }, ordinal(place)),
    ),
    [0, ...every(5, race.turns)].map((turn) =>
      html("span", { class: "is-turn", style: at(x(turn), 100) }, turn || t("lap-grid")),
    ),
    notable.map(({ driver, owner }, index) =>
      html(
        "span",
        { class: "is-car", style: { left: `${x(race.turn)}%`, top: labelTop(index) } },
        owner !== null && seatBadge(owner),
        driver.number,
      ),
    ),
  );
}
