// Another go. One tap brings along everyone who is still looking at the result.
/** @import {State} from "../../kit/types.js" */
import { request, url } from "../../kit/api.js";
import { html } from "../../kit/dom.js";
import { t } from "../../kit/words.js";
import { isHost, latest, on, ownSeats, post } from "../connection/session.js";
import { redraw, table } from "../play/stage.js";
import { announce } from "../widgets/voice.js";
import { button, toast } from "../widgets/widgets.js";

const FOLLOW_MS = 4000;

let heardOf = latest.rematch;
/** @type {string | null} A rematch that is known to be there. Its host may have deleted it. */
let waiting = null;
let following = 0;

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
  following = 0;
  redraw();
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
  if (!following || !rematch) return null;
  return html(
    "div",
    { class: "note result-more", key: "following" },
    html("b", null, t("rematch-leaving")),
    button(t("rematch-go-now"), () => goTo(rematch), { look: "primary" }),
    button(t("rematch-stay"), stay),
  );
}

/** @param {State} state */
export function rematchButton(state) {
  const more = { look: "primary big", picture: /** @type {const} */ ("rotate") };
  if (ownSeats(state).length || isHost(state)) {
    const label = waiting ? t("rematch-join") : t("rematch-start");
    return button(label, async () => goTo((await post("/rematch")).id), more);
  }
  const id = waiting;
  return id && button(t("rematch-watch"), () => goTo(id), more);
}
