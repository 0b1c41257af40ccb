// Speaking: to a screen reader always, and with the browser's own voice if asked.
import { html } from "../kit/dom.js";
import { recall, remember } from "../kit/storage.js";
import { part } from "./session.js";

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
  speechSynthesis.cancel();
  readAloud("I will read out what to do.");
}

/** @param {string} text */
export function readAloud(text) {
  if (!isReadingAloud()) return;
  const speech = new SpeechSynthesisUtterance(text);
  speech.lang = document.documentElement.lang;
  speechSynthesis.cancel();
  speechSynthesis.speak(speech);
}
