// Puts states on the screen in order, each after its animation, and catches up when behind.
/** @import {Action, Ask, Board, Mount, State, Table} from "../../kit/types.js" */
import { request, staticUrl, url } from "../../kit/api.js";
import { painted, setTempo } from "../../kit/motion.js";
import { t } from "../../kit/words.js";
import {
  connection,
  content,
  emit,
  game,
  late,
  page,
  part,
  tableId,
} from "../connection/session.js";
import { announce } from "../widgets/voice.js";
import { loadStyles, toast } from "../widgets/widgets.js";
import { timeLeft } from "./clock.js";
import { activeSeat, followTurn, forViewer } from "./device.js";

const TEMPO = { normal: 1, fast: 0.6, instant: 0.25 };
const TOO_FAR_BEHIND = 3;

/** @type {Board | undefined} */
export let board;
/** @type {State | undefined} */
export let shown;
/** @type {State[]} */
const queue = [];
/** @type {Map<string | undefined, Action>} By the key of the ask. */
const answers = new Map();
/** @type {unknown} */
let styles;
let isBusy = false;

/** @type {Table} */
export const table = {
  id: tableId,
  url,
  request,
  announce,
  timeLeft,
  redraw,
  act,
  sent: (ask) => answers.get(ask.key),
  content,
  get activeSeat() {
    return activeSeat;
  },
  get isReplay() {
    return page.classList.contains("is-replay");
  },
  get isBigScreen() {
    return document.documentElement.classList.contains("is-big-screen");
  },
};

/**
 * @param {Ask} ask
 * @param {Action} action
 * @param {{reactionMs?: number}} [timing]
 */
async function act({ seat, key }, action, { reactionMs } = {}) {
  // A review shows a past decision as if it were open.
  if (answers.has(key) || table.isReplay) return false;
  answers.set(key, action);
  const reaction_ms = reactionMs === undefined ? undefined : Math.max(0, Math.round(reactionMs));
  const sending = connection.send({ type: "act", seat, key, action, reaction_ms });
  emit("answered", null);
  const before = shown;
  queueMicrotask(() => {
    // Most boards redraw straight after, which has said this already.
    if (shown && shown === before) emit("shown", { ...shown, events: [], log: undefined });
  });
  const answer = await sending;
  if (answer.type === "ack") return true;
  answers.delete(key);
  if (answer.code !== "stale") toast(answer.message);
  redraw();
  return false;
}

export function redraw() {
  if (shown && !isBusy) present({ ...shown, events: [], log: undefined });
}

/** @returns {Promise<{mount: Mount}>} */
export async function loadBoard() {
  const folder = `games/${game.id}`;
  // The waiting room comes without them, to be up sooner.
  styles ??= part("board-styles") ?? loadStyles(`${folder}/board.css`);
  const [module] = await Promise.all([late(import(staticUrl(`${folder}/board.js`))), styles]);
  return module;
}

/** At a table that has started, runs its board's script ahead. Mounting reports any trouble. */
export function prepareBoard() {
  if (!part("board-styles")) return;
  import(staticUrl(`games/${game.id}/board.js`)).catch(() => {});
}

/** @param {State} state */
const hasMoves = (state) => state.events.some((event) => event.type !== "table");

/** @param {State} state */
const isUrgent = (state) => state.log !== undefined || state.asks.some((ask) => ask.timed);

const backlog = () => queue.filter(hasMoves).length;
const mustSkip = () => document.hidden || backlog() >= TOO_FAR_BEHIND || queue.some(isUrgent);

/**
 * Resolves once the screen has caught up, unless it was busy already.
 * @param {State} state
 * @param {{jump?: boolean}} [how] `jump`: end whatever is moving
 */
export async function show(state, { jump = false } = {}) {
  if (jump) queue.length = 0;
  queue.push(state);
  setTempo(jump || mustSkip() ? 0 : TEMPO[state.settings.pace] / (isBusy && backlog() ? 2 : 1));
  if (isBusy) return;
  isBusy = true;
  while (queue.length) {
    await showNext().catch(reportError);
    // One state's position and the start of the next are too much for one frame.
    if (queue.length && !mustSkip()) await painted();
  }
  isBusy = false;
}

async function showNext() {
  if (!board && queue.some(({ view }) => view !== null)) await mountBoard();
  const isSkipping = mustSkip();
  const states = queue.splice(0, isSkipping ? queue.length : 1);
  const fresh = Math.max(
    0,
    states.findLastIndex(({ log }) => log),
  );
  const events = states.slice(fresh).flatMap((each) => each.events);
  const state = { ...states[states.length - 1], events, log: states[fresh].log };
  setTempo(TEMPO[state.settings.pace] / (backlog() ? 2 : 1));
  if (!isSkipping && shown?.view && hasMoves(state)) {
    // A fault in an animation must not keep the position from being drawn.
    await board?.animate?.(forViewer(state), forViewer(shown)).catch(reportError);
  }
  present(state);
}

async function mountBoard() {
  // A board measures its room as it mounts.
  page.dataset.status = "playing";
  try {
    board = await (await loadBoard()).mount(part("board"), table);
  } catch (problem) {
    reportError(problem);
    emit("ended", { code: 0, reason: t("page-board-missing") });
  }
}

/** @param {State} state */
function present(state) {
  shown = state;
  for (const key of answers.keys()) {
    if (!state.asks.some((ask) => ask.key === key)) answers.delete(key);
  }
  followTurn(state);
  page.dataset.status = state.status;
  page.dataset.seq = String(state.seq);
  try {
    if (state.view !== null) board?.draw(forViewer(state));
  } finally {
    emit("shown", state);
  }
}
