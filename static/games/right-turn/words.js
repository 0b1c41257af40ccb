// The position in sentences, for the prompt line and for screen readers.
/** @import {Call, State} from "./types.js" */
import { seatName } from "../../kit/seats.js";
import { spoken } from "./art.js";
import { cardInWords } from "./card.js";

// One tip, before the first card: a later one would move the officers as a round ends.
export const TIPS = {
  ready: "Follow each officer’s own left and right, as the car does. Tap where it ends.",
};

/** @param {number} ms */
export const seconds = (ms) => `${(ms / 1000).toFixed(2)}s`;

/** @param {Call} call */
export function callInWords({ symbol, right, ms }) {
  const what = symbol ? `called the ${spoken(symbol)}` : "gave no answer";
  return `${what} after ${seconds(ms)}: ${right ? "correct" : "wrong"}`;
}

/** @param {State} state */
export function describe(state) {
  const { circle, card, outcome, won, deck } = state.view;
  const officers = circle.map(
    ({ symbol, seen_from }, place) => `${place + 1}, ${spoken(symbol)}, from the ${seen_from}`,
  );
  return [
    card && cardInWords(card),
    outcome && `The route: ${outcome.route.map((leg) => spoken(leg.end)).join(", ")}.`,
    ...(outcome?.calls ?? []).map((call) => `${seatName(state, call.seat)} ${callInWords(call)}.`),
    `Clockwise: ${officers.join("; ")}.`,
    "From the back, an officer’s right is clockwise. From the front, it is anticlockwise.",
    `Cards won: ${won.map((cards, seat) => `${seatName(state, seat)} ${cards}`).join(", ")}.`,
    `${deck} left in the deck.`,
  ]
    .filter(Boolean)
    .join(" ");
}
