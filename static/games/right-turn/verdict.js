// Everyone's cards, for the result card.
/** @import {Verdict} from "../../kit/types.js" */
/** @import {State} from "./types.js" */
import { t } from "../../kit/words.js";
import { whyItEnded } from "./words.js";

/**
 * @param {State} state
 * @returns {Verdict}
 */
export function verdict(state) {
  const { won, to_win } = state.view;
  return {
    sentence: whyItEnded(state),
    scores: won.map((score, seat) => ({
      seats: [seat],
      score,
      text: t("cards-of-goal", { count: score, goal: to_win }),
    })),
    unit: (count) => t("cards", { count }),
    goal: to_win,
  };
}
