// The position in sentences, for the prompt line and for screen readers.
/** @import {Calling} from "./calling.js" */
/** @import {Call, Outcome, State} from "./types.js" */
import { myAsks } from "../../kit/asks.js";
import { seatName } from "../../kit/seats.js";
import { isShared } from "./calling.js";
import { cardInWords } from "./card.js";
import { spoken } from "./pieces.js";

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

/**
 * @param {State} state
 * @param {Calling} calling
 * @param {boolean} isTooSoon an officer was tapped, and nothing came of it
 */
export function prompt(state, calling, isTooSoon) {
  const { phase, outcome, example, ready, called } = state.view;
  const buzz = calling.buzz();
  if (state.paused || state.result) return null;
  if (state.resting && phase === "countdown") return "The card waits for everyone.";
  if (phase === "countdown") return "Here comes the card…";
  if (buzz) return `${seatName(state, buzz.seat)}, tap the officer!`;
  if (state.you.some(calling.mayBuzz)) {
    return isTooSoon ? "Hit your buzzer first!" : "Know it? Hit your buzzer!";
  }
  const hasCalled = state.you.some((seat) => called.includes(seat));
  if (phase === "calling" && hasCalled && isTooSoon) return "Only one answer for each card.";
  const asked = myAsks(state, "ready").length > 0;
  if (asked && isTooSoon) return "Tap the green button for a card.";
  if (asked && example) return "Ready? Tap the green button.";
  if (!outcome || (!asked && ready.length)) return null;
  const news = roundInWords(state, outcome);
  return asked ? `${news} Ready?` : news;
}

/**
 * Tells a player who did not get the card why not.
 * @param {State} state
 * @param {Outcome} outcome
 */
function roundInWords(state, { winner, ending, calls, penalised }) {
  const mine = isShared(state) ? undefined : calls.find(({ seat }) => state.you.includes(seat));
  if (mine && penalised.includes(mine.seat)) return "Wrong officer: you give up a card.";
  if (winner === null) {
    if (ending === "paused") return "The pause put the card away.";
    return ending === "time_up" ? "Time is up. Nobody gets the card." : "Nobody was right.";
  }
  if (mine?.seat === winner) return "You get the card!";
  return mine?.right ? "Right, but not the fastest." : `${seatName(state, winner)} gets the card!`;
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
