// The island in the middle: the button for the next card, and whichever clock is running.
/** @import {Child} from "../../kit/types.js" */
import { svg, svgButton } from "../../kit/dom.js";
import { at } from "./geometry.js";
import { propArt } from "./pieces.js";

/** "Where is the flag?" It must not look like something to tap. */
export const askingFace = () => [propArt("flag", at(-12, 1, 1.15)), propArt("query", at(14, 1))];

/**
 * Always the same button, so that focus can rest on it from round to round.
 * @param {{label: string, onpress?: (() => void) | null, left?: number | null}} hub
 *   `left` is the share of the clock still to run
 * @param {Child} [face]
 */
export function hubButton({ label, onpress, left }, face) {
  const button = svgButton(
    {
      key: "hub",
      label,
      class: ["rt-hub", onpress && "rt-go"],
      "aria-disabled": !onpress,
      "data-autofocus": true,
      onpress: () => onpress?.(),
    },
    svg("circle", { class: "rt-island", r: 41 }),
    left != null &&
      svg("circle", {
        class: "rt-clock",
        r: 36,
        pathLength: 1,
        "stroke-dasharray": `${left.toFixed(3)} 1`,
        transform: "rotate(-90)",
      }),
    onpress && svg("path", { key: "play", class: "rt-play", d: "M-10-17 19 0-10 17z" }),
  );
  return [button, !onpress && svg("g", { class: "rt-face", "aria-hidden": true }, face)];
}
