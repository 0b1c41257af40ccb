// Why the game ended as it did, for the result card.
/** @import {Verdict} from "../../kit/types.js" */
/** @import {State} from "./types.js" */

/** @param {State} state */
function rule({ view: { won, to_win }, result }) {
  const most = Math.max(...won);
  if (most === 0) return "Nobody holds a card.";
  if (!result?.winners.length) return undefined;
  if (most >= to_win) return `The first to hold ${to_win} cards wins.`;
  if (result.ended_early) return "Whoever holds the most cards wins.";
  return "The deck ran out, so whoever holds the most cards wins.";
}

/**
 * @param {State} state
 * @returns {Verdict}
 */
export function verdict(state) {
  const { won, to_win } = state.view;
  return {
    sentence: rule(state),
    scores: won.map((score, seat) => ({ seats: [seat], score, text: `${score} of ${to_win}` })),
    unit: "card",
    goal: to_win,
  };
}
