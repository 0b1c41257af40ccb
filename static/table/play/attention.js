// Tells a player that it is their turn, wherever they are looking.
/** @import {State} from "../../kit/types.js" */
import { staticUrl } from "../../kit/api.js";
import { myAsks } from "../../kit/asks.js";
import { FOCUSABLE, focus } from "../../kit/dom.js";
import { play } from "../../kit/sound.js";
import { recall } from "../../kit/storage.js";
import { t } from "../../kit/words.js";
import { hasAlerts, isPushed } from "../../site/keeping/alerts.js";
import { game, part, tableId } from "../connection/session.js";
import { announce, readAloud } from "../widgets/voice.js";
import { currentAsk, promptFor } from "./prompt.js";
import { drawTip } from "./tips.js";

const tabIcon = /** @type {HTMLLinkElement} */ (document.querySelector('link[rel="icon"]'));
const usual = { title: document.title, icon: tabIcon.href };
const urgent = {
  title: t("turn-in-title", { title: usual.title }),
  icon: tabIcon.dataset.urgent ?? tabIcon.href,
};

let [wasMyTurn, toldKey, usesKeyboard] = [false, "", false];

addEventListener("keydown", () => {
  usesKeyboard = true;
});
addEventListener("pointerdown", () => {
  usesKeyboard = false;
});

/** @param {State} state */
export function drawAttention(state) {
  const isMyTurn = myAsks(state).some((each) => !each.optional && !each.unasked);
  const ask = currentAsk(state);
  if (isMyTurn !== wasMyTurn) {
    ({ title: document.title, icon: tabIcon.href } = isMyTurn ? urgent : usual);
    if (isMyTurn && ask && !ask.timed) call(state, ask.prompt);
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

/**
 * @param {State} state
 * @param {string} body
 */
async function call(state, body) {
  play("turn", { always: true });
  // At a slow table the server sends the alert.
  const isSent = state.settings.slow && isPushed();
  if (!document.hidden || !hasAlerts() || isSent || recall(`muted:${tableId}`, false)) return;
  const data = { url: location.origin + location.pathname };
  const details = { body, tag: tableId, icon: staticUrl("table/play/your-turn.svg"), data };
  // Phones show a notification only for a service worker.
  const worker = await navigator.serviceWorker.ready;
  await worker.showNotification(t("turn-notification", { game: game.name }), details);
}

async function clearNotifications() {
  if (document.hidden || !hasAlerts()) return;
  const worker = await navigator.serviceWorker.ready;
  for (const each of await worker.getNotifications({ tag: tableId })) each.close();
}
document.addEventListener("visibilitychange", clearNotifications);
clearNotifications();
