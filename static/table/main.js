// The table page: routes each state to the parts that draw it.
/** @import {State} from "../kit/types.js" */
import { forgetNonces, rememberCommitment, sitDown } from "../kit/fairness.js";
import { prepareSound } from "../kit/sound.js";
import { recall, remember } from "../kit/storage.js";
import { warmUp } from "../kit/words.js";
import { drawAttention } from "./play/attention.js";
import "./play/banner.js";
import "./people/chat.js";
import "./people/club.js";
import { drawClock } from "./play/clock.js";
import "./play/coaching.js";
import { drawCover } from "./play/cover.js";
import { forViewer } from "./play/device.js";
import "./widgets/double-tap.js";
import {
  connection,
  late,
  latest,
  on,
  ownSeats,
  page,
  post,
  releaseNews,
  tableId,
} from "./connection/session.js";
import { drawLog } from "./play/log.js";
import { drawPrompt } from "./play/prompt.js";
import { drawSeats } from "./play/seat-strip.js";
import { prepareBoard, redraw, show, shown, table } from "./play/stage.js";
import "./play/wake-lock.js";
import "./people/keeping.js";
import { isCatchingUp } from "./play/missed.js";
import { setUpPanel } from "./widgets/panel.js";
import { attempt } from "./widgets/widgets.js";

const SETTLED_MS = 300;

const isBigScreen = new URLSearchParams(location.search).get("screen") === "big";
document.documentElement.classList.toggle("is-big-screen", isBigScreen);

/** @type {Set<number>} */
const claiming = new Set();
let sawPlay = false;
let wasSeated = false;

on("state", (state) => {
  if (state.build) reloadIfUpgraded(state.build);
  rememberCommitment(tableId, state.commitment);
  const seats = ownSeats(state);
  if (wasSeated && !seats.length && state.status === "waiting") forgetNonces(tableId);
  wasSeated = seats.length > 0;
  for (const seat of seats) claim(state, seat);
  if (!table.isReplay && !isCatchingUp) show(state);
});

on("shown", (whole) => {
  const state = forViewer(whole);
  drawSeats(state);
  if (!isCatchingUp) drawLog(whole);
  if (table.isReplay) return;
  page.classList.toggle(
    "is-racing",
    state.asks.some((ask) => ask.timed),
  );
  drawClock(state);
  drawCover(whole);
  if (state.status === "waiting") attempt(gather);
  else if (state.status === "playing") drawPrompt(state);
  else attempt(finish);
  drawAttention(state);
  sawPlay = state.status === "playing";
});

on("redraw", redraw);
setUpPanel(async () => (await late(import("./menu/menu.js"))).openMenu());

async function gather() {
  const { drawWaitingRoom } = await late(import("./waiting/waiting-room.js"));
  if (shown?.status === "waiting") drawWaitingRoom(shown);
}

async function finish() {
  const isFresh = sawPlay;
  const { drawResult } = await late(import("./after/result.js"));
  if (shown?.result && !table.isReplay) drawResult(shown, shown.result, isFresh);
}

async function followMoveLink() {
  const move = location.hash.match(/^#move=(\d+)$/)?.[1];
  if (move && latest.result)
    await (await late(import("./after/replay.js"))).openReplay(Number(move));
}
on("shown", () => attempt(followMoveLink), { once: true });
addEventListener("hashchange", () => attempt(followMoveLink));
releaseNews();
prepareBoard();
// Each would hold up the first drawing, or else the first move.
on("shown", () => [warmUp, prepareSound].forEach(whenIdle), { once: true });

/** @param {() => void} work */
function whenIdle(work) {
  if (typeof requestIdleCallback === "function") requestIdleCallback(work);
  else setTimeout(work, SETTLED_MS);
}

/**
 * A seat kept from the last game needs a fresh nonce; one with a stand-in is taken back, unless
 * this page was open all along: then it cannot tell that its player has returned.
 * @param {State} state
 * @param {number} seat
 */
async function claim(state, seat) {
  const player = state.seats[seat];
  const isKept = state.status === "waiting" && !player?.confirmed;
  const isLent = state.status === "playing" && (player?.bot || player?.stand_in) && !player.idle;
  if (!isKept && !isLent) return void claiming.delete(seat);
  if (claiming.has(seat) && !state.log) return;
  claiming.add(seat);
  await attempt(() => (isKept ? sitDown(tableId, { seat }) : post("/seats", { seat })));
}

/**
 * Once for each version, since during an upgrade two nodes may disagree.
 * @param {string} build
 */
function reloadIfUpgraded(build) {
  const attemptName = `${document.documentElement.dataset.build} ${build} ${tableId}`;
  if (build === document.documentElement.dataset.build) return;
  if (recall("reloaded", "") === attemptName) return;
  remember("reloaded", attemptName);
  connection.reloadPage();
}
