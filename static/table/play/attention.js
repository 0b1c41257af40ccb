// Tells a player that it is their turn, wherever they are looking.
/** @import {State} from "../../kit/types.js" */
import { staticUrl } from "../../kit/api.js";
import { myAsks } from "../../kit/asks.js";
import { FOCUSABLE, focus } from "../../kit/dom.js";
import { play } from "../../kit/sound.js";
import { recall } from "../../kit/storage.js";
import { t } from "../../kit/words.js";
import { game, part, tableId } from "../connection/session.js";
import { announce, readAloud } from "../widgets/voice.js";
import { currentAsk, promptFor } from "./prompt.js";
import { drawTip } from "./tips.js";

const tabIcon = /** @type {HTMLLinkElement} */ (document.querySelector('link[rel="icon"]'));
const usual = { title: document.title, icon: tabIcon.href };
const urgent = {
  title: t("turn-in-title", { title: usual.title }),
  icon: staticUrl("table/play/your-turn.svg"),
};

let [wasMyTurn, toldKey, usesKeyboard] = [false, "", false];
/** @type {Notification | undefined} */
let notification;

addEventListener("keydown", () => {
  usesKeyboard = true;
});
addEventListener("pointerdown", () => {
  usesKeyboard = false;
});

/** @param {State} state */
export function drawAttention(state) {
  const isMyTurn = myAsks(state).some((each) => !each.optional);
  const ask = currentAsk(state);
  if (isMyTurn !== wasMyTurn) {
    ({ title: document.title, icon: tabIcon.href } = isMyTurn ? urgent : usual);
    notification?.close();
    if (ask && !ask.timed) call(ask.prompt);
  }
  wasMyTurn = isMyTurn;
  const tip = drawTip(state, ask);
  if (!ask || ask.key === toldKey) return;
  toldKey = ask.key;
  const words = [promptFor(state, ask), tip].filter(Boolean).join(" ");
  announce(words);
  readAloud(words);
  if (usesKeyboard && document.activeElement === document.body) focusPlay();
}

export function focusPlay() {
  const first = (/** @type {string} */ id, selector = FOCUSABLE) =>
    part(id).querySelector(selector);
  focus(first("board", "[data-autofocus]") ?? first("prompt", ".primary") ?? first("board"));
}

/** @param {string} prompt */
function call(prompt) {
  play("turn", { always: true });
  if (!document.hidden || !recall("notify", false)) return;
  try {
    const details = { body: prompt, tag: tableId, icon: urgent.icon };
    notification = new Notification(t("turn-notification", { game: game.name }), details);
    notification.onclick = () => window.focus();
  } catch {
    // Phones keep notifications for service workers. The title, icon and sound remain.
  }
}
