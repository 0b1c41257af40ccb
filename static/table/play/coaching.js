// The table page's side of the coach, whose own scripts are fetched only when they are wanted.
/** @import {Shell} from "../../coach/types.js" */
/** @import {MyAsk, State} from "../../kit/types.js" */
import { staticUrl } from "../../kit/api.js";
import { render } from "../../kit/dom.js";
import { t } from "../../kit/words.js";
import { late, on, part } from "../connection/session.js";
import { announce, readAloud } from "../widgets/voice.js";
import { attempt, button, loadStyles } from "../widgets/widgets.js";
import { forViewer } from "./device.js";
import { currentAsk } from "./prompt.js";
import { board, shown, table } from "./stage.js";

/** @type {Shell} */
export const shell = {
  table,
  board: () => board,
  state: () => forViewer(/** @type {State} */ (shown)),
  onShown: (listener) => on("shown", listener),
  speak(text) {
    announce(text);
    readAloud(text);
  },
  attempt,
};

/** @type {unknown} */
let styles;
let isGuided = false;

/** @returns {Promise<typeof import("../../coach/index.js")>} */
export async function loadCoach() {
  styles ??= loadStyles("coach/coach.css");
  return (await Promise.all([late(import(staticUrl("coach/index.js"))), styles]))[0];
}

/** @param {MyAsk} ask */
function hintButton(ask) {
  const show = async () => (await loadCoach()).showHint(shell, ask);
  return button(t("hint-ask"), show, { look: "round", picture: "bulb" });
}

on("shown", (whole) => {
  const ask = currentAsk(forViewer(whole));
  const isWorthAHint = whole.offers_hints && ask && ask.actions.length > 1 && !table.isReplay;
  render(part("prompt-hint"), isWorthAHint && hintButton(ask));
  if (!whole.lesson || !whole.you.length || isGuided) return;
  isGuided = true;
  attempt(async () => (await loadCoach()).guide(shell));
});
