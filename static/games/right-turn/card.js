// The direction card: where to start, then the steps from left to right.
/** @import {Card, Leg, Step} from "./types.js" */

import { memo, svg } from "../../kit/dom.js";
import { t } from "../../kit/words.js";
import { at } from "./geometry.js";
import { propArt, signArt, symbolArt } from "./pieces.js";

const CELL = 88;

/** @param {Card} card */
export function cardInWords({ start, steps }) {
  return t("card-in-words", { place: start, steps: steps.map((step) => t("card-step", step)) });
}

/**
 * @param {Card | null} card null shows its back
 * @param {{active?: number, walked?: Leg[]}} [progress] the step in hand, and those behind it
 */
export function directionCard(card, { active = -1, walked = [] } = {}) {
  const width = 84 + CELL * (card?.steps.length ?? 3);
  const frame = svg("svg", {
    class: "rt-card",
    viewBox: `${width / 2 - 176} 0 352 98`,
    role: "img",
    "aria-label": card ? cardInWords(card) : t("card-face-down"),
  });
  return memo(frame, [card, active, walked], () => [
    svg("rect", { y: 5, width, height: 92, rx: 14, fill: "#0004" }),
    svg("rect", { class: card ? "rt-card-face" : "rt-card-back", y: 1, width, height: 92, rx: 14 }),
    card
      ? [
          svg("path", { d: "M14 6h54l13 41-13 41H14q-9 0-9-9V15q0-9 9-9z", fill: "#d5ebbd" }),
          symbolArt(card.start, at(39, 37, 1.3)),
          propArt("car", at(39, 76)),
          ...card.steps.map((step, index) => cell(step, index, index === active, walked[index])),
        ]
      : [
          svg("path", { class: "rt-dashes", d: `M16 47H${width - 12}` }),
          signArt("left", at(width / 2 - 28, 47)),
          signArt("right", at(width / 2 + 28, 47)),
        ],
  ]);
}

/**
 * @param {Step} step
 * @param {number} index
 * @param {boolean} active
 * @param {Leg} [leg]
 */
function cell({ side, count }, index, active, leg) {
  // The pips move over to make room for where the step led.
  const [middle, gap, r] = leg ? [27, 11, 4] : [43, 14, 5];
  const pips = Array.from({ length: count }, (_, pip) =>
    svg("circle", { cx: middle + gap * (pip - (count - 1) / 2), cy: 79, r, fill: "#24252a" }),
  );
  return svg(
    "g",
    { transform: at(82 + CELL * index, 0) },
    svg("rect", {
      class: ["rt-step", active && "rt-active"],
      x: 2,
      y: 6,
      width: 82,
      height: 82,
      rx: 10,
    }),
    svg("text", { class: "rt-side", x: 43, y: 21 }, t(`card-side-${side}`)),
    signArt(side, at(28, 47)),
    svg("text", { class: "rt-count", x: 66, y: leg ? 54 : 60 }, count),
    pips,
    leg && [
      svg("circle", { class: "rt-stop", cx: 69, cy: 76, r: 18 }),
      symbolArt(leg.end, at(69, 76, 0.68)),
    ],
  );
}
