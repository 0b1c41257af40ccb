// A finished game, stepped, played and scrubbed on its own board. `#move=12` links to a move.
/** @import {Stop} from "../../coach/types.js" */
/** @import {State} from "../../kit/types.js" */
import { request, url } from "../../kit/api.js";
import { focus, html, render } from "../../kit/dom.js";
import { t } from "../../kit/words.js";
import { latest, page, part, tablePath } from "../connection/session.js";
import { copy } from "../people/sharing.js";
import { show, table } from "../play/stage.js";
import { attempt, button, linkButton } from "../widgets/widgets.js";

const PAGE = 50;
const BEAT_MS = 600;
const LOG_MOVES = 30;

/** @type {Map<number, State>} By move. The table's own notices, such as a new host, are left out. */
const states = new Map();
let [firstSeq, last, move, playing] = [0, 0, 0, 0];

/** @param {number} seq */
async function load(seq) {
  /** @type {State[]} */
  const loaded = await request("GET", `${tablePath}/replay?from=${Math.max(0, seq)}&limit=${PAGE}`);
  const moves = loaded.filter((state) => typeof state.move === "number");
  for (const state of moves) states.set(state.move ?? 0, state);
  return moves;
}

/** @param {number} wanted */
async function stateAt(wanted) {
  // Each notice on the way puts a move one step later than this first guess.
  let seq = firstSeq + wanted - (wanted % PAGE);
  for (; !states.has(wanted) && seq <= latest.seq; seq += PAGE) await load(seq);
  return states.get(wanted);
}

/** @type {Stop & {move?: number}} What a review has to say about one move. */
let stop = {};

/** @param {Stop} [atStop] */
export async function openReplay(at = 0, atStop = {}) {
  stop = { ...atStop, move: at };
  firstSeq = (await load(0))[0].seq;
  for (let seq = latest.seq + 1 - PAGE; seq > firstSeq; seq -= PAGE) {
    if ((await load(seq)).length) break;
  }
  last = Math.max(...states.keys());
  page.classList.add("is-replay");
  await goTo(at);
  focus(part("replay").querySelector('[data-key="play"]'));
}

function closeReplay() {
  playing = 0;
  page.classList.remove("is-replay");
  history.replaceState(null, "", location.pathname + location.search);
  show({ ...latest, events: [], log: logUpTo(last) }, { jump: true });
  focus(part("result"));
  stop.onClose?.();
}

/** @param {number} end a move */
function logUpTo(end) {
  const recent = Array.from({ length: LOG_MOVES }, (_, index) =>
    states.get(end - LOG_MOVES + 1 + index),
  );
  return recent.flatMap((state) => state?.events.flatMap(({ text }) => text || []) ?? []);
}

/** @param {number} wanted */
async function goTo(wanted) {
  const target = Math.max(0, Math.min(last, wanted));
  const isStep = target === move + 1 && page.dataset.seq === String(states.get(move)?.seq);
  move = target;
  drawControls();
  const state = await stateAt(target);
  if (!state || target !== move || !table.isReplay) return;
  drawControls();
  const dressed = (target === stop.move && stop.dress?.(state)) || state;
  const asWatched = { ...dressed, watchers: latest.watchers, paused: false };
  if (isStep) await show({ ...asWatched, log: undefined });
  else await show({ ...asWatched, events: [], log: logUpTo(target) }, { jump: true });
}

/** @param {number} wanted */
function stopAt(wanted) {
  playing = 0;
  attempt(() => goTo(wanted));
}

function linkToMove() {
  history.replaceState(null, "", `#move=${move}`);
  return copy(location.href);
}

async function playOn() {
  const run = performance.now();
  playing = run;
  if (move === last) await goTo(0);
  while (playing === run && move < last) {
    await goTo(move + 1);
    await new Promise((resolve) => setTimeout(resolve, BEAT_MS));
  }
  if (playing === run) playing = 0;
  drawControls();
}

function playOrPause() {
  if (playing) playing = 0;
  else attempt(playOn);
  drawControls();
}

const slider = html("input", {
  type: "range",
  "aria-label": t("replay-slider"),
  oninput: () => stopAt(slider.valueAsNumber),
});
const caption = html("p", { class: "replay-caption", tabindex: 0 });
const buttons = html("div", { class: "replay-buttons" });
render(part("replay"), caption, slider, buttons);

function drawControls() {
  Object.assign(slider, { max: last, value: move });
  const told = states.get(move)?.events.map(({ text }) => text);
  const remark = move === stop.move && stop.caption;
  caption.classList.toggle("is-remark", Boolean(remark));
  const position = html("b", null, t("replay-position", { move, last }), " ");
  render(caption, position, remark || told?.join(" "));
  const look = "quiet round";
  const stepper = { look: "round", "data-repeats": true };
  const download = {
    download: `${latest.game}-record.json`,
    class: `button ${look}`,
    title: t("replay-download"),
  };
  render(
    buttons,
    button(t("replay-back"), () => stopAt(move - 1), { ...stepper, picture: "previous" }),
    button(playing ? t("replay-pause") : t("replay-play"), playOrPause, {
      look: "primary round",
      picture: playing ? "pause" : "play",
      key: "play",
    }),
    button(t("replay-on"), () => stopAt(move + 1), { ...stepper, picture: "next" }),
    button(t("replay-copy-link"), linkToMove, { look, picture: "copy" }),
    linkButton("", url(`${tablePath}/record`), "download", download),
    button(t("replay-close"), closeReplay, { look, picture: "close" }),
  );
}
