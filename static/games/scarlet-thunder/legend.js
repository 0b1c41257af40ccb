// What the marks on the road mean, where the screen has room to say.
import { html, memo } from "../../kit/dom.js";
import { t } from "../../kit/words.js";
import { art } from "./pieces.js";
import { picture } from "./round/strip.js";

/** @type {[string, number, string][]} */
const MARKS = [
  ["msv", 1, t("key-president")],
  ["spv", 1, t("key-armoured")],
  ["patrol_car", 1, t("key-patrol")],
  ["spikes", 0.9, t("key-hostile")],
  ["shield", 2.6, t("key-shield")],
  ["debris", 1.2, t("key-wreck")],
  ["crosshair", 2.4, t("key-shot")],
  ["blast", 0.8, t("key-ram")],
];

export function legend() {
  return memo(html("ul", { class: "st-legend", "aria-hidden": true }), null, () =>
    MARKS.map(([name, scale, words]) =>
      html(
        "li",
        null,
        picture(art(name, { transform: `scale(${scale})`, color: "var(--white)" })),
        words,
      ),
    ),
  );
}
