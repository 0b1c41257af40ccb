// The first time that each kind of decision comes up on this device, a tip explains it.
/** @import {MyAsk, State} from "../../kit/types.js" */
import { html, render } from "../../kit/dom.js";
import { icon } from "../../kit/icons.js";
import { recall, remember } from "../../kit/storage.js";
import { t } from "../../kit/words.js";
import { game, part } from "../connection/session.js";
import { button } from "../widgets/widgets.js";
import { board, redraw } from "./stage.js";

const STORED_AS = `tips:${game.id}`;

/** @type {string | undefined} */
let showing;
/** @type {string | undefined} A race leaves no time to read, so its tip comes after it. */
let postponed;

const seen = () => recall(STORED_AS, /** @type {string[]} */ ([]));

export function forgetTips() {
  remember(STORED_AS, []);
  redraw();
}

/** @param {string} kind */
function markSeen(kind) {
  remember(STORED_AS, [...new Set([...seen(), kind])]);
}

/**
 * @param {State} state
 * @param {MyAsk | undefined} ask
 * @returns {string | undefined} the tip, if there is one to read out
 */
export function drawTip(state, ask) {
  const isRace = state.asks.some((each) => each.timed);
  if (ask?.timed) postponed = ask.kind;
  // A tip that came or went would move the board, and nothing may move in a race.
  const wanted = isRace ? [showing] : [ask?.kind, postponed];
  const candidates = state.status === "playing" ? wanted : [];
  const kind = candidates.find((each) => each && board?.tips[each] && !seen().includes(each));
  if (showing && showing !== kind) markSeen(showing);
  showing = kind;
  if (!kind) return void render(part("tip"));
  const dismiss = () => {
    markSeen(kind);
    redraw();
  };
  render(
    part("tip"),
    icon("help"),
    html("p", null, board?.tips[kind]),
    button(t("hide-the-tip"), dismiss, { look: "quiet round", picture: "close" }),
  );
  return isRace ? undefined : board?.tips[kind];
}
