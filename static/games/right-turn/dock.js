// A tile for each player: cards won, and what they called. On a shared device it is their buzzer.
/** @import {Calling} from "./calling.js" */
/** @import {State} from "./types.js" */

import { html, svg } from "../../kit/dom.js";
import { icon } from "../../kit/icons.js";
import { seatBadge, seatColor, seatInk, seatName } from "../../kit/seats.js";
import { t } from "../../kit/words.js";
import { isShared } from "./calling.js";
import { onTouch } from "./circle.js";
import { symbolArt } from "./pieces.js";
import { callInWords, seconds } from "./words.js";

/** Spread over the keyboard, in the order of this device's seats. */
export const BUZZER_KEYS = ["A", "L", "Z", "M", "Q", "P", "C", "B"];

/**
 * @param {State} state
 * @param {Calling} calling
 */
export function playerTiles(state, calling) {
  const seats = state.view.won.map((_, seat) => seat);
  return html(
    "ul",
    { class: ["rt-players", seats.length > 4 && "rt-crowd"], "aria-label": t("player-tiles") },
    seats.map((seat) =>
      html(
        "li",
        { key: `seat-${seat}`, class: [seat === state.view.outcome?.winner && "rt-winner"] },
        isShared(state) && state.you.includes(seat)
          ? buzzer(state, seat, calling)
          : html("div", { class: "rt-tile" }, tileFace(state, seat)),
      ),
    ),
  );
}

/** @type {(state: State, seat: number, calling: Calling) => HTMLElement} */
function buzzer(state, seat, calling) {
  const [key, live] = [BUZZER_KEYS[state.you.indexOf(seat)], calling.mayBuzz(seat)];
  return html(
    "button",
    {
      type: "button",
      class: ["rt-tile rt-buzzer", live && "rt-live"],
      style: { "--seat": seatColor(seat), "--seat-ink": seatInk(seat) },
      "aria-disabled": !live,
      "aria-pressed": calling.buzz()?.seat === seat,
      "aria-keyshortcuts": key,
      ...onTouch(() => calling.pressBuzzer(seat)),
    },
    html("span", { class: "visually-hidden" }, t("buzzer-of"), " "),
    tileFace(state, seat, live && html("span", { class: "rt-bell" }, icon("bell"))),
    html("kbd", { "aria-hidden": true }, key),
  );
}

/**
 * @param {State} state
 * @param {number} seat
 * @param {HTMLElement | false} [bell]
 */
function tileFace(state, seat, bell) {
  const handicap = state.options.handicap?.[seat];
  return [
    seatBadge(seat),
    html(
      "span",
      { class: "rt-name" },
      html("bdi", null, seatName(state, seat)),
      handicap > 0 && html("small", null, t("handicap-short", { seconds: handicap })),
    ),
    wonCards(state, seat),
    bell || status(state, seat),
  ];
}

/** @type {(state: State, seat: number) => HTMLElement} */
function wonCards({ view: { won, to_win, outcome } }, seat) {
  return html(
    "span",
    {
      class: "rt-cards",
      role: "img",
      "aria-label": t("cards-held", { count: won[seat], goal: to_win }),
    },
    Array.from({ length: to_win }, (_, slot) => {
      const lost = slot === won[seat] && outcome?.penalised.includes(seat);
      return html("i", { class: [slot < won[seat] && "rt-held", lost && "rt-lost"] });
    }),
  );
}

/** @type {(state: State, seat: number) => HTMLElement} */
function status({ view }, seat) {
  const call = view.outcome?.calls.find((made) => made.seat === seat);
  if (call) {
    return html(
      "span",
      {
        class: ["rt-call", call.right ? "rt-correct" : "rt-mistaken"],
        role: "img",
        "aria-label": callInWords(call),
      },
      call.symbol &&
        svg("svg", { class: "rt-called", viewBox: "-23 -23 46 46" }, symbolArt(call.symbol)),
      icon(call.right ? "check" : "close"),
      html("b", null, seconds(call.ms)),
    );
  }
  if (view.called.includes(seat)) {
    return html(
      "span",
      { class: "rt-call", role: "img", "aria-label": t("has-called") },
      icon("chat"),
    );
  }
  if (view.buzzing.includes(seat)) {
    return html(
      "span",
      { class: "rt-call", role: "img", "aria-label": t("has-buzzed") },
      icon("bell"),
    );
  }
  return html("span", { class: "rt-call" });
}
