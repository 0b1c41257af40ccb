// Another go. One tap brings along everyone who is still looking at the result.
/** @import {State} from "../kit/types.js" */
import { url } from "../kit/api.js";
import { html } from "../kit/dom.js";
import { isHost, latest, on, ownSeats, post } from "./session.js";
import { redraw, table } from "./stage.js";
import { announce } from "./voice.js";
import { button } from "./widgets.js";

const FOLLOW_MS = 4000;

let wasAsked = latest.rematch !== null;
let following = 0;

/** @param {string} id */
const goTo = (id) => location.assign(url(`/t/${id}${location.search}`));

function stay() {
  clearTimeout(following);
  following = 0;
  redraw();
}

on("state", ({ rematch }) => {
  if (!rematch || wasAsked) return;
  wasAsked = true;
  if (table.isReplay) return;
  announce("Another go! Taking you to the new table.");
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
    html("b", null, "Another go! Off to the new table…"),
    button("Go now", () => goTo(rematch), { look: "primary" }),
    button("Stay here", stay),
  );
}

/** @param {State} state */
export function rematchButton(state) {
  const more = { look: "primary big", picture: /** @type {const} */ ("rotate") };
  if (ownSeats(state).length || isHost(state)) {
    return button("Another go", async () => goTo((await post("/rematch")).id), more);
  }
  const { rematch } = state;
  return rematch && button("Watch the next game", () => goTo(rematch), more);
}
