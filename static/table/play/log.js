// The sentences of the game so far. A screen reader hears each new one once.
/** @import {State} from "../../kit/types.js" */
import { html } from "../../kit/dom.js";
import { part } from "../connection/session.js";
import { announce } from "../widgets/voice.js";
import { toast } from "../widgets/widgets.js";
import { maySee } from "./device.js";

const KEPT_LINES = 200;
/** After a skip, only the latest moves are worth hearing. */
const SPOKEN_LINES = 8;

const lines = part("log-lines");

/** @param {State} state */
export function drawLog(state) {
  if (state.log)
    lines.replaceChildren(...state.log.map((text) => html("li", { class: "talk-move" }, text)));
  const told = state.events.filter((event) => event.text);
  for (const { text, type, only } of told.slice(-KEPT_LINES)) {
    lines.append(
      html("li", { class: ["talk-move", type === "table" && "muted"], "data-only": only }, text),
    );
  }
  while (lines.children.length > KEPT_LINES) lines.firstElementChild?.remove();
  for (const line of lines.querySelectorAll("[data-only]")) {
    line.toggleAttribute("hidden", !maySee(state, Number(line.getAttribute("data-only"))));
  }
  for (const { text, type, only } of told.slice(-SPOKEN_LINES)) {
    // On a phone the log is out of sight, and a seat changing hands is news for everyone.
    const isNews = type === "table" && state.status === "playing" && wasPlaying;
    if (maySee(state, only)) (isNews ? toast : announce)(text);
  }
  wasPlaying = state.status === "playing";
}

let wasPlaying = false;
