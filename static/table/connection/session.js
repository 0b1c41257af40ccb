// What every part of the table page shares: which table this is, and its news.
/** @import {State} from "../../kit/types.js" */
import { ApiError, request } from "../../kit/api.js";
import { t } from "../../kit/words.js";
import { connect } from "./connection.js";

/** @param {string} id */
export const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

export const page = part("page");
export const tableId = page.dataset.table ?? "";
export const tablePath = `/api/tables/${tableId}`;

/** @type {{id: string, name: string, min_players: number, max_players: number, has_lesson: boolean, options: any, slow_options: any}} */
export const game = JSON.parse(page.dataset.about ?? "{}");

/**
 * @typedef {object} News
 * @property {State} state as it arrives
 * @property {State} shown once its animation is over and it is on the screen
 * @property {{n: number, member: string, name: string, text: string, spectator: boolean}} chat
 * @property {{available: boolean}} service
 * @property {{lines: string[], states: State[]}} missed since this player's last look
 * @property {null} answered this device has sent a move
 * @property {null} notice one has come or gone
 * @property {null} redraw what may be offered has changed, though the state has not
 * @property {number} dropped the close code
 * @property {{code: number, reason: string}} ended
 */

const news = new EventTarget();
/** @type {Event[] | null} */
let held = [];

/**
 * @template {keyof News} Type
 * @param {Type} type
 * @param {(detail: News[Type], at: number) => void} listener `at` is when the news came
 * @param {AddEventListenerOptions} [options]
 */
export function on(type, listener, options) {
  const unwrap = (/** @type {Event} */ event) => {
    const { detail, at } = /** @type {CustomEvent} */ (event).detail;
    listener(detail, at);
  };
  news.addEventListener(type, unwrap, options);
}

/**
 * @template {keyof News} Type
 * @param {Type} type
 * @param {News[Type]} detail
 */
export function emit(type, detail, at = performance.now()) {
  const event = new CustomEvent(type, { detail: { detail, at } });
  if (held) held.push(event);
  else news.dispatchEvent(event);
}

/** Every part of the page is listening: tells them what came before they had loaded. */
export function releaseNews() {
  const early = held ?? [];
  held = null;
  for (const event of early) news.dispatchEvent(event);
}

export const connection = connect(tablePath, "slow" in document.documentElement.dataset, {
  onMessage: (message, at) => emit(message.type, message, at),
  onDrop: (code) => emit("dropped", code),
  onEnd: (code, reason) => emit("ended", { code, reason }),
});

/** @type {Promise<any> | undefined} */
let fetched;

/** @param {Promise<any>} fetching */
function keepContent(fetching) {
  fetched = fetching.catch((problem) => {
    fetched = undefined;
    throw problem;
  });
  return fetched;
}

const askForContent = () => request("GET", `${tablePath}/content`);

/** What the game is played with. It is fetched once, unless that fails. */
export const content = () => fetched ?? keepContent(askForContent());

// The page has asked for it already, and only a plain fetch is given that answer.
const preloaded = part("content")?.getAttribute("href");
if (preloaded) {
  const reading = fetch(preloaded).then((answer) => (answer.ok ? answer.json() : Promise.reject()));
  // Mounting the board reports any trouble.
  keepContent(reading.catch(askForContent)).catch(() => {});
}

/** @type {State} The newest state, which the screen may not have caught up with. */
export let latest;
on("state", (state) => {
  latest = state;
});

/**
 * A script that loads when it is first needed. A browser never retries a failed import, so after
 * one the page starts afresh when it reconnects.
 * @template Module
 * @param {Promise<Module>} importing
 */
export function late(importing) {
  return importing.catch((problem) => {
    if (!(problem instanceof TypeError)) throw problem;
    on("state", (state) => state.log && connection.reloadPage());
    throw new ApiError(0, "offline", t("page-part-missing"));
  });
}

/**
 * Calls one of this table's routes.
 * @param {string} route
 * @param {object} [body]
 */
export const post = (route, body = {}) => request("POST", tablePath + route, body);

/** @param {object} changes */
export const change = (changes) => request("PATCH", tablePath, changes);

/** @param {State} state */
export const isHost = (state) => state.me !== null && state.me === state.host;

/** @param {State} state */
export const hasName = (state) => state.me !== null;

/**
 * The seats that belong to this guest, even while someone stands in.
 * @param {State} state
 */
export function ownSeats(state) {
  return state.seats.flatMap((player, seat) =>
    state.me && player?.member === state.me ? seat : [],
  );
}
