// Says what happened since this player's last look, and plays it on the board if they like.
/** @import {State} from "../../kit/types.js" */
import { openDialog } from "../../kit/dialog.js";
import { html } from "../../kit/dom.js";
import { t } from "../../kit/words.js";
import { latest, on } from "../connection/session.js";
import { closeNotice, showNotice } from "../widgets/notices.js";
import { button } from "../widgets/widgets.js";
import { show } from "./stage.js";

const BEAT_MS = 900;

/** @type {import("../widgets/notices.js").Notice | undefined} */
let notice;
/** While it is true, the screen shows the past. */
export let isCatchingUp = false;

on("missed", ({ lines, states }) => {
  if (latest.status !== "playing" || !lines.length || isCatchingUp) return;
  closeNotice(notice);
  const action = { label: t("missed-see"), work: () => tell(lines, states) };
  notice = { picture: "list", text: t("missed-some"), action };
  showNotice(notice);
});

on("answered", () => closeNotice(notice));

/**
 * @param {string[]} lines
 * @param {State[]} states
 */
function tell(lines, states) {
  const play = () => {
    dialog.close();
    watch(states).catch(reportError);
  };
  const dialog = openDialog(
    t("missed-title"),
    states.length > 0 && button(t("missed-watch"), play, { look: "primary", picture: "play" }),
    html(
      "ol",
      { class: "missed-lines", tabindex: 0 },
      lines.map((line) => html("li", null, line)),
    ),
  );
}

/** @param {State[]} states each with only the game's part */
async function watch(states) {
  let isSkipped = false;
  const skip = () => {
    isSkipped = true;
  };
  const action = { label: t("missed-skip"), work: skip };
  notice = { picture: "play", text: t("missed-watching"), action, needsAction: true };
  showNotice(notice);
  isCatchingUp = true;
  const whole = (/** @type {State} */ state) => ({ ...latest, log: undefined, ...state });
  await show({ ...whole(states[0]), events: [] }, { jump: true });
  for (const state of states) {
    if (isSkipped) break;
    await show(whole(state));
    await new Promise((resolve) => setTimeout(resolve, BEAT_MS));
  }
  isCatchingUp = false;
  closeNotice(notice);
  await show({ ...latest, events: [], log: undefined }, { jump: true });
}
