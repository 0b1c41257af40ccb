/** @import {Board} from "../../kit/types.js" */
/** @typedef {{most: number, scores: number[], over: boolean, holds?: number}} View */
import { html, render } from "../../kit/dom.js";
import { play } from "../../kit/sound.js";
import { t } from "../../kit/words.js";

/** @param {View} view */
const litres = (view) => view.scores.reduce((sum, score) => sum + score);

/** @param {View} view */
const reading = (view) =>
  view.over
    ? t("tank-spilled")
    : t("tank-level", { litres: litres(view), holds: view.holds ?? "?" });

/**
 * @param {HTMLElement} root
 * @returns {Board<View>}
 */
export function mount(root) {
  return {
    draw({ view }) {
      const style = { "--level": view.over ? 1 : litres(view) / view.most };
      render(root, html("p", { class: "fill-tank", style }, reading(view)));
    },
    animate: async ({ view }) => play(view.over ? "bad" : "place"),
    describe: ({ view }) => reading(view),
    seatStatus: ({ view }, seat) => `${view.scores[seat]}`,
    tips: { pump: t("tip-pump") },
  };
}
