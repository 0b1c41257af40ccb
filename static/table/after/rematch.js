// Another go. One tap brings along everyone who is still looking at the result.
/** @import {State} from "../../kit/types.js" */
import { request, url } from "../../kit/api.js";
import { html } from "../../kit/dom.js";
import { recall, remember } from "../../kit/storage.js";
import { t } from "../../kit/words.js";
import { isHost, latest, on, ownSeats, post, tableId } from "../connection/session.js";
import { club, wayHome } from "../people/club.js";
import { board, redraw, table } from "../play/stage.js";
import { announce } from "../widgets/voice.js";
import { button, toast } from "../widgets/widgets.js";
import { clubButton, offerOtherGames } from "./group.js";

const FOLLOW_MS = 4000;
const RETURN_MS = 8000;

let heardOf = latest.rematch;
/** @type {string | null} A rematch that is known to be there. Its host may have deleted it. */
let waiting = null;
let following = 0;
let returning = 0;

/** @param {string} id */
async function lookFor(id) {
  const found = await request("GET", `/api/tables/${id}`).catch(() => null);
  waiting = found && id;
  redraw();
  return found !== null;
}
if (heardOf) lookFor(heardOf);

/** @param {string} id */
async function goTo(id) {
  if (await lookFor(id)) location.assign(url(`/t/${id}${location.search}`));
  else toast(t("rematch-gone"));
}

function stay() {
  clearTimeout(following);
  clearTimeout(returning);
  following = returning = 0;
  redraw();
}

/** After a tournament's game, phones go back to the club, where the next round will call them. */
function returnToClubSoon() {
  if (!club || recall("dealt-to", "") !== tableId) return;
  remember("dealt-to", ""); // whoever opens it again has come for the replay
  returning = setTimeout(() => {
    if (!table.isReplay) location.assign(url(wayHome()));
    stay();
  }, RETURN_MS);
}

on("state", ({ rematch }) => {
  if (!rematch || rematch === heardOf) return;
  heardOf = waiting = rematch;
  if (table.isReplay) return;
  announce(t("rematch-spoken"));
  following = setTimeout(() => {
    if (!table.isReplay) goTo(rematch);
    stay();
  }, FOLLOW_MS);
  redraw();
});

/** @param {State} state */
export function rematchNotice({ rematch }) {
  returnToClubSoon();
  if (returning) return notice(t("club-going-back"), () => location.assign(url(wayHome())));
  return following && rematch ? notice(t("rematch-leaving"), () => goTo(rematch)) : null;
}

/** @param {string} text @param {() => unknown} go */
function notice(text, go) {
  return html(
    "div",
    { class: "note result-more", key: "following" },
    html("b", null, text),
    button(t("rematch-go-now"), go, { look: "primary" }),
    button(t("rematch-stay"), stay),
  );
}

/** @param {State} state */
export function rematchButton(state) {
  const isInsider = ownSeats(state).length > 0 || isHost(state);
  if (state.dealt) return clubButton(state, isInsider);
  const other = () => offerOtherGames(async (game) => goTo((await post("/rematch", { game })).id));
  return [
    againButton(isInsider),
    isInsider && !waiting && button(t("other-game"), other, { picture: "list" }),
    clubButton(state, isInsider),
  ];
}

/** @param {boolean} isInsider */
function againButton(isInsider) {
  const more = { look: "primary big", picture: /** @type {const} */ ("rotate") };
  if (isInsider) {
    const label = waiting ? t("rematch-join") : (board?.again?.(latest) ?? t("rematch-start"));
    return button(label, async () => goTo((await post("/rematch")).id), more);
  }
  const id = waiting;
  return id && button(t("rematch-watch"), () => goTo(id), more);
}
