/** @import {News} from "../connection/session.js" */
import { html, render } from "../../kit/dom.js";
import { seatBadge } from "../../kit/seats.js";
import { play } from "../../kit/sound.js";
import { recall, remember } from "../../kit/storage.js";
import { t } from "../../kit/words.js";
import { connection, hasName, late, latest, on, part, tableId } from "../connection/session.js";
import { allowChat, countUnread, isChatInSight } from "../widgets/panel.js";
import { announce } from "../widgets/voice.js";
import { attempt, button, namesOf, toast } from "../widgets/widgets.js";

const REACTIONS = ["👍", "😂", "😮", "😬", "👏", "🏁"];
const KEPT_LINES = 200;
const BUBBLE_MS = 4000;
/** The history comes straight after a connection's first state, and is not news. */
const HISTORY_MS = 600;

/** @type {Map<number, HTMLElement>} By the message's number. */
const lines = new Map();
let connectedAt = 0;

const input = html("input", {
  "aria-label": t("chat-message"),
  placeholder: t("chat-say-something"),
  maxlength: 500,
  autocomplete: "off",
  enterkeyhint: "send",
  dir: "auto",
});

/** @param {string} text */
async function say(text) {
  if (!hasName(latest) && !(await (await late(import("./naming.js"))).introduce())) return false;
  const answer = await connection.send({ type: "chat", text });
  if (answer.type === "error") toast(answer.message);
  return answer.type === "ack";
}

/** @param {Event} event */
async function onsubmit(event) {
  event.preventDefault();
  const text = input.value.trim();
  input.value = "";
  if (!text) return;
  let isSent = false;
  await attempt(async () => {
    isSent = await say(text);
  });
  if (!isSent) input.value ||= text;
}

/** @param {News["chat"]} message */
function line({ member, name, text, spectator }) {
  const seats = latest.seats.flatMap((player, seat) => (player?.member === member ? seat : []));
  return html(
    "li",
    { class: ["talk-line", REACTIONS.includes(text) && "is-reaction"] },
    html(
      "b",
      null,
      seats.map((seat) => seatBadge(seat)),
      html("bdi", null, namesOf(latest, seats) || name),
      spectator && html("span", { class: "muted" }, t("chat-from-watcher")),
    ),
    html("bdi", { translate: "no" }, text),
  );
}

on("chat", (message) => {
  if (lines.has(message.n) || !latest.settings.chat) return;
  // What spectators said reaches the players late, and goes in its place.
  const next = Math.min(...[...lines.keys()].filter((n) => n > message.n));
  lines.set(message.n, part("chat-lines").insertBefore(line(message), lines.get(next) ?? null));
  if (lines.size > KEPT_LINES) {
    const oldest = Math.min(...lines.keys());
    lines.get(oldest)?.remove();
    lines.delete(oldest);
  }
  const isHistory = performance.now() - connectedAt < HISTORY_MS;
  const heard = recall(`chat:${tableId}`, 0);
  remember(`chat:${tableId}`, Math.max(heard, message.n));
  if (message.member === latest.me || (isHistory && message.n <= heard)) return;
  if (!isChatInSight()) countUnread();
  if (isHistory) return;
  announce(t("chat-spoken", { name: message.name, text: message.text }));
  play("chat");
  if (isChatInSight()) return;
  const bubble = part("bubbles").appendChild(line(message));
  setTimeout(() => bubble.remove(), BUBBLE_MS);
});

on("state", (state) => {
  if (state.log) connectedAt = performance.now();
  if (state.settings.chat !== wasAllowed) allowChat(state.settings.chat);
  wasAllowed = state.settings.chat;
  if (!wasAllowed) part("bubbles").replaceChildren();
  part("chat-note").hidden = state.status !== "playing" || state.you.length > 0;
});

let wasAllowed = true;

render(
  part("chat-controls"),
  html(
    "div",
    { class: "talk-reactions" },
    REACTIONS.map((emoji) => button(emoji, () => say(emoji), { look: "quiet" })),
  ),
  html("form", { onsubmit }, input, html("button", { class: "button" }, t("chat-send"))),
);
