// The position in sentences, for the prompt line and for screen readers.
/** @import {Calling} from "./calling.js" */
/** @import {Call, Outcome, State} from "./types.js" */

import { myAsks } from "../../kit/asks.js";
import { seatName } from "../../kit/seats.js";
import { t } from "../../kit/words.js";
import { isShared } from "./calling.js";
import { cardInWords } from "./card.js";

// One tip, before the first card: a later one would move the officers as a round ends.
export const TIPS = {
  ready: t("tip-ready"),
};

/** @param {number} ms */
export const seconds = (ms) => t("call-time", { seconds: ms / 1000 });

/** @param {Call} call */
export function callInWords({ symbol, right, ms }) {
  if (!symbol) return t("call-missed", { seconds: ms / 1000 });
  return t(right ? "call-correct" : "call-wrong", { place: symbol, seconds: ms / 1000 });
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
  if (state.resting && phase === "countdown") return t("card-waits");
  if (phase === "countdown") return t("card-coming");
  if (buzz) return t("tap-the-officer", { name: seatName(state, buzz.seat) });
  if (state.you.some(calling.mayBuzz)) {
    return isTooSoon ? t("buzzer-first") : t("hit-buzzer");
  }
  const hasCalled = state.you.some((seat) => called.includes(seat));
  if (phase === "calling" && hasCalled && isTooSoon) return t("one-answer-only");
  const asked = myAsks(state, "ready").length > 0;
  if (asked && isTooSoon) return t("green-button-first");
  if (asked && example) return t("ready-for-first-card");
  // Everyone is ready, and the last route is still being driven.
  if (ready.length && !state.asks.length) return t("card-coming");
  if (!outcome || (!asked && ready.length)) return null;
  const news = roundInWords(state, outcome);
  return asked ? t("news-then-ready", { news }) : news;
}

/**
 * Tells a player who did not get the card why not.
 * @param {State} state
 * @param {Outcome} outcome
 */
function roundInWords(state, { winner, ending, calls, penalised }) {
  const mine = isShared(state) ? undefined : calls.find(({ seat }) => state.you.includes(seat));
  if (mine && penalised.includes(mine.seat)) return t("you-give-up-card");
  if (winner === null) {
    if (ending === "paused") return t("round-paused");
    return ending === "time_up" ? t("round-timed-out") : t("nobody-right");
  }
  if (mine?.seat === winner) return t("you-get-card");
  return mine?.right
    ? t("right-but-slower")
    : t("gets-the-card", { name: seatName(state, winner) });
}

/** @param {State} state */
export function describe(state) {
  const { circle, card, outcome, won, deck } = state.view;
  const officers = circle.map(({ symbol, seen_from }, index) =>
    t("officer-in-list", { key: index + 1, place: symbol, seen: seen_from }),
  );
  const places = outcome?.route.map((leg) => t("place-name", { place: leg.end }));
  const scores = won.map((count, seat) =>
    t("cards-in-list", { name: seatName(state, seat), count }),
  );
  return [
    card && cardInWords(card),
    places && t("route-in-words", { places }),
    ...(outcome?.calls ?? []).map((call) =>
      t("call-by", { name: seatName(state, call.seat), call: callInWords(call) }),
    ),
    t("circle-in-words", { officers }),
    t("which-way-round"),
    t("cards-won", { scores }),
    t("deck-in-words", { count: deck }),
  ]
    .filter(Boolean)
    .join(" ");
}

/** @param {State} state */
export function whyItEnded({ view: { won, to_win }, result }) {
  const most = Math.max(...won);
  if (most === 0) return t("nobody-holds-card");
  if (!result?.winners.length) return undefined;
  if (most >= to_win) return t("won-by-goal", { goal: to_win });
  if (result.ended_early) return t("won-by-most");
  return t("won-at-end-of-deck");
}
