// The roundabout: seven officers with their feet to the centre, inside a ring of road.
/** @import {Child} from "../../kit/types.js" */
/** @import {Officer, Side} from "./types.js" */

import { keep, memo, svg, svgButton } from "../../kit/dom.js";
import { t } from "../../kit/words.js";
import { at, TURN, upright } from "./geometry.js";
import { officerArt, pointingArt, propArt, symbolArt } from "./pieces.js";

const FEET = 47;
const WEDGE = "M-17.5-42.5Q0-49 17.5-42.5L64-139q2.5-6-3-8.5a160 160 0 0 0-122 0q-5.5 2.5-3 8.5z";

/**
 * @typedef {object} Marks
 * @property {boolean} [open] an officer may be tapped now
 * @property {string | null} [chosen]
 * @property {string | null} [goal]
 * @property {string} [here] where the step in hand starts
 * @property {string | null} [finger] a hand taps this officer
 * @property {{symbol: string, side: Side, clockwise: boolean} | null} [pointing]
 */

/**
 * Fires as a finger lands, since a browser sends no click while another finger is down.
 * @param {(event: Event) => void} press
 */
export function onTouch(press) {
  return {
    onpointerdown: (/** @type {PointerEvent} */ event) => event.button === 0 && press(event),
    onclick: (/** @type {MouseEvent} */ event) => event.detail === 0 && press(event),
  };
}

/**
 * Gives the keys that are not meant for a text field, a dialog or the browser.
 * @param {(key: string, event: KeyboardEvent) => void} press
 */
export function onKeys(press) {
  document.addEventListener("keydown", (event) => {
    const elsewhere = /** @type {Element} */ (event.target).closest(
      "input, textarea, select, dialog",
    );
    if (elsewhere || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
    // By position, for keyboards on which digits need Shift.
    press(event.code.match(/^Digit(\d)$/)?.[1] ?? event.key.toUpperCase(), event);
  });
}

/**
 * @param {Officer[]} circle
 * @param {Marks} marks
 * @param {(symbol: string, event: Event) => void} pick
 * @param {SVGElement} routeLayer
 * @param {Child} hub
 */
export function roundabout(circle, marks, pick, routeLayer, hub) {
  const placeOf = (/** @type {unknown} */ symbol) =>
    circle.findIndex((officer) => officer.symbol === symbol);
  const { pointing, goal, finger } = marks;
  return svg(
    "svg",
    {
      class: "rt-circle",
      viewBox: "-186 -186 372 372",
      role: "group",
      "aria-label": t("officers"),
    },
    svg("circle", { class: "rt-road", r: 184 }),
    svg("circle", { class: "rt-dashes", r: 172, pathLength: 1092 }),
    svg("g", { class: "rt-middle" }, hub),
    circle.map((officer, place) => officerCard(officer, place, marks, pick)),
    svg(
      "g",
      { class: "rt-overlay", "aria-hidden": true },
      keep(routeLayer),
      pointing &&
        svg(
          "g",
          {
            class: "rt-pointing",
            transform: `rotate(${placeOf(pointing.symbol) * TURN}) ${at(0, -FEET)}`,
          },
          pointingArt(pointing.side, pointing.clockwise),
        ),
      goal && propArt("flag", upright(placeOf(goal), -40, 131)),
      finger &&
        svg(
          "g",
          { class: "rt-finger" },
          propArt("finger", `${upright(placeOf(finger), 38, 134)} ${at(0, -12, 1.1)}`),
        ),
    ),
  );
}

/**
 * @param {Officer} officer
 * @param {number} place
 * @param {Marks} marks
 * @param {(symbol: string, event: Event) => void} pick
 */
function officerCard({ symbol, seen_from }, place, marks, pick) {
  const onpress = (/** @type {Event} */ event) => pick(symbol, event);
  const button = svgButton({
    key: symbol,
    label: t("officer", { key: place + 1, place: symbol, seen: seen_from }),
    class: [
      "rt-officer",
      `rt-${seen_from}`,
      symbol === marks.chosen && "rt-chosen",
      symbol === marks.goal && "rt-goal",
      symbol === (marks.pointing?.symbol ?? marks.here) && "rt-active",
    ],
    "aria-disabled": !marks.open,
    "aria-keyshortcuts": place + 1,
    onpress,
    ...onTouch(onpress),
  });
  return memo(button, [place, seen_from], () => [
    svg("path", { class: "rt-wedge", d: WEDGE, transform: `rotate(${place * TURN})` }),
    officerArt(seen_from, `rotate(${place * TURN}) ${at(0, -FEET)}`),
    svg("g", { class: "rt-place" }, symbolArt(symbol, upright(place, 0, 137))),
    svg(
      "g",
      { class: "rt-key", transform: upright(place, 44, 137) },
      svg("rect", { x: -7, y: -7, width: 14, height: 14, rx: 3 }),
      svg("text", { y: 3.6 }, place + 1),
    ),
  ]);
}
