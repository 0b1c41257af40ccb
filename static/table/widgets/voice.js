// Speaking: to a screen reader always, and with the browser's own voice if asked.
import { html } from "../../kit/dom.js";
import { recall, remember } from "../../kit/storage.js";
import { t } from "../../kit/words.js";
import { part } from "../connection/session.js";

const KEPT_LINES = 12;

/** @param {string} text */
export function announce(text) {
  const region = part("announcer");
  region.append(html("p", null, text));
  if (region.children.length > KEPT_LINES) region.firstElementChild?.remove();
}

export const canReadAloud = "speechSynthesis" in window;
export const isReadingAloud = () => canReadAloud && recall("read-aloud", false);

/** @param {boolean} wanted */
export function setReadingAloud(wanted) {
  remember("read-aloud", wanted);
  isUnlocked ||= wanted;
  speechSynthesis.cancel();
  readAloud(t("voice-is-on"));
}

/** What should have been said last, until a first tap or key lets the page speak. */
let unsaid = "";
let isUnlocked = false;

// iOS ignores all speech until some is asked for from within a gesture.
function unlock() {
  if (isUnlocked || !isReadingAloud()) return;
  isUnlocked = true;
  readAloud(unsaid);
}
addEventListener("click", unlock, true);
addEventListener("keyup", unlock, true);

/** @param {string} text */
export function readAloud(text) {
  if (!isReadingAloud()) return;
  unsaid = text;
  const speech = new SpeechSynthesisUtterance(text);
  speech.lang = document.documentElement.lang;
  // Some browsers go by the system's language unless they are given a voice.
  const own = speechSynthesis.getVoices().filter(({ lang }) => lang.startsWith(speech.lang));
  speech.voice =
    own.find((voice) => voice.default || voice.lang === navigator.language) ?? own[0] ?? null;
  speechSynthesis.cancel();
  speechSynthesis.speak(speech);
}
