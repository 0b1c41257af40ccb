// What a player can do while a slow table waits for someone else.
/** @import {State} from "../../kit/types.js" */
import { request, url } from "../../kit/api.js";
import { recall, remember } from "../../kit/storage.js";
import { t } from "../../kit/words.js";
import { emit, on, post, tableId } from "../connection/session.js";
import { button, linkButton } from "../widgets/widgets.js";

const HOUR_MS = 3_600_000;

/** @type {string | undefined} The other table that has waited longest for this guest. */
let nextTable;
let wasAsked = false;

on("state", (state) => {
  const isAsked = state.asks.some((ask) => ask.key && !ask.optional);
  const isFree = !isAsked && (wasAsked || state.log);
  if (isFree && state.settings.slow && state.you.length) findNextTable().catch(() => {});
  wasAsked = isAsked;
});

async function findNextTable() {
  /** @type {{id: string, your_turn: boolean}[]} The latest come first. */
  const tables = await request("GET", "/api/guests/me/tables");
  nextTable = tables.findLast((table) => table.your_turn && table.id !== tableId)?.id;
  emit("redraw", null);
}

const nextGameButton = () =>
  nextTable
    ? linkButton(t("line-next-game"), url(`/t/${nextTable}`), "next", { class: "button primary" })
    : undefined;

/**
 * @param {State} state
 * @param {number[]} seats those that the table waits for
 */
export function meanwhileButtons(state, seats) {
  const hasNudged = Date.now() - recall(`nudged:${tableId}`, 0) < HOUR_MS;
  const isPerson = (/** @type {number} */ seat) =>
    !state.seats[seat]?.bot && !state.you.includes(seat);
  const mayNudge = !hasNudged && !state.paused && seats.some(isPerson);
  const buttons = [
    mayNudge && button(t("line-nudge"), nudge, { picture: "bell", look: nextTable && "round" }),
    nextGameButton(),
  ];
  return buttons.filter((each) => each instanceof HTMLElement);
}

async function nudge() {
  await post("/nudge");
  remember(`nudged:${tableId}`, Date.now());
  emit("redraw", null);
}
