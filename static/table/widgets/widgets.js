// Small pieces that the parts of the table page are built from.
/** @import {Child, State} from "../../kit/types.js" */
/** @import {IconName} from "../../kit/icons.js" */
import { ApiError, staticUrl } from "../../kit/api.js";
import { html } from "../../kit/dom.js";
import { icon } from "../../kit/icons.js";
import { listed, t } from "../../kit/words.js";
import { part } from "../connection/session.js";
import { announce } from "./voice.js";

/**
 * Says something where it hides no control: at the top of an open dialog or sheet, or else in
 * place of the prompt's words.
 * @param {string} text
 */
export function toast(text) {
  const note = html("div", { class: "table-toast", onclick: () => note.remove() }, text);
  document.querySelector(".table-toast")?.remove();
  announce(text);
  const heading = [...document.querySelectorAll("dialog[open] .dialog-head")].at(-1);
  if (heading) {
    // It stays, since its going would move the dialog's buttons under a finger.
    heading.after(note);
    return note.scrollIntoView({ block: "nearest" });
  }
  const isSheetUp = getComputedStyle(part("panel")).position === "absolute";
  if (isSheetUp && part("panel").offsetParent) part("tabs").after(note);
  else part("prompt-line").after(note);
  setTimeout(() => note.remove(), 2500 + text.length * 50);
}

/**
 * Runs a request, and tells the player if it is refused.
 * @param {() => unknown} work
 */
export async function attempt(work) {
  try {
    await work();
  } catch (problem) {
    if (!(problem instanceof ApiError)) throw problem;
    toast(problem.message);
  }
}

/**
 * Keeps a control pressed, and deaf to a second tap, until its work is done.
 * @param {HTMLElement} control
 * @param {() => unknown} work
 */
export async function whileBusy(control, work) {
  if (control.ariaBusy === "true") return;
  control.ariaBusy = "true";
  await attempt(work).finally(() => control.removeAttribute("aria-busy"));
}

/**
 * @param {string} label
 * @param {() => unknown} work
 * @param {{look?: string, picture?: IconName, [attribute: string]: unknown}} [more]
 *   a `round` look shows only the picture
 */
export function button(label, work, { look = "", picture, ...attributes } = {}) {
  const isRound = look.includes("round");
  return html(
    "button",
    {
      type: "button",
      class: ["button", look],
      key: label,
      onclick: (/** @type {any} */ event) => whileBusy(event.currentTarget, work),
      ...(isRound && { "aria-label": label, title: label }),
      ...attributes,
    },
    picture && icon(picture),
    !isRound && label,
  );
}

/**
 * @param {string} label
 * @param {string} href
 * @param {IconName} picture
 * @param {Record<string, unknown>} [attributes]
 */
export function linkButton(label, href, picture, attributes) {
  return html("a", { class: "button", href, key: label, ...attributes }, icon(picture), label);
}

/**
 * Keeps a right-to-left name from turning round the sentence that it is in.
 * @param {string} name
 */
export const isolated = (name) =>
  /[\u0590-\u08ff\u200f-\u202e\ufb1d-\ufefc]/.test(name) ? `\u2068${name}\u2069` : name;

/**
 * @param {State} state
 * @param {number[]} seats
 */
export function namesOf(state, seats) {
  return listed(seats.map((seat) => isolated(state.seats[seat]?.display_name ?? "")));
}

/**
 * What there is to know about whoever is in a seat.
 * @param {State} state
 * @param {number} seat
 * @returns {string[]}
 */
export function seatFacts(state, seat) {
  const player = state.seats[seat];
  if (!player) return [];
  const { member, bot, stand_in } = player;
  const wins = winsOf(state, seat);
  return [
    member && member === state.me && t("player-you"),
    member && member === state.host && t("player-host"),
    bot && (member ? t("player-bot-stands-in") : t("player-bot", { level: bot })),
    stand_in && t("player-stands-in", { name: isolated(stand_in.name) }),
    isAway(state, seat) && (player.confirmed ? t("player-away") : t("player-on-the-way")),
    wins > 0 && t("player-wins", { wins }),
  ].filter((fact) => typeof fact === "string");
}

/**
 * The wins brought from earlier games, and this one's.
 * @param {State} state
 * @param {number} seat
 */
export function winsOf({ seats, result }, seat) {
  return (seats[seat]?.wins ?? 0) + (result?.winners.includes(seat) ? 1 : 0);
}

/**
 * @param {State} state
 * @param {number} seat
 */
export function isAway(state, seat) {
  const player = state.seats[seat];
  return !!player && !player.connected && !player.bot && !player.stand_in?.connected;
}

/**
 * Adds a style sheet that only a part loaded later needs.
 * @param {string} path from static/
 */
export function loadStyles(path) {
  const link = html("link", { rel: "stylesheet", href: staticUrl(path) });
  return new Promise((resolve) => {
    link.onload = link.onerror = resolve;
    document.head.append(link);
  });
}

/** @param {Child} text */
export const tag = (text) => html("span", { class: "tag" }, text);
