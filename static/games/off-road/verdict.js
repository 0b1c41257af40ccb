// How far each car got, for the result card.
/** @import {Verdict} from "../../kit/types.js" */
/** @import {Race} from "./types.js" */

import { svg } from "../../kit/dom.js";
import { t } from "../../kit/words.js";
import { car } from "./pieces.js";
import { finishOf, progress, whyItEnded } from "./words.js";

/**
 * @param {Race} state
 * @returns {Verdict}
 */
export function verdict(state) {
  const { view } = state;
  const scores = view.cars.map((score, seat) => ({
    seats: [seat],
    score,
    text: progress(view, seat),
    piece: () => svg("svg", { viewBox: "-34 -34 68 68", overflow: "visible" }, car(seat, 90)),
  }));
  // A shared win has no gap to speak of.
  const isLevel = (state.result?.winners.length ?? 0) > 1;
  return {
    sentence: whyItEnded(state),
    scores,
    unit: isLevel ? undefined : (count) => t("steps", { count }),
    goal: finishOf(view),
  };
}
