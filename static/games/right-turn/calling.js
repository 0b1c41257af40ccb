// Times a call from the frame that showed the card, and runs the buzzers of a shared device.
/** @import {Action, Table} from "../../kit/types.js" */
/** @import {State} from "./types.js" */
import { myAsks } from "../../kit/asks.js";
import { play } from "../../kit/sound.js";

/** @typedef {{action: Action, reactionMs: number}} Answer */

/** @param {State} state */
export const isShared = (state) => state.you.length > 1;

/** @param {Table} table */
export function createCalling(table) {
  /** @type {State} */
  let state;
  let cardOnShow = "";
  let shownAt = 0;
  /** @type {string | null} */
  let chosen = null;
  /** @type {{seat: number, since: number, until: number, timeout: number} | null} */
  let buzz = null;
  /** @type {Map<number, Answer>} By seat: answers given before the table had heard of the buzz. */
  const early = new Map();

  const unanswered = () =>
    myAsks(state, "call").filter((ask) => !table.sent(ask) && !early.has(ask.seat));
  const askOf = (/** @type {number} */ seat) => unanswered().find((ask) => ask.seat === seat);
  const isAsked = (/** @type {number} */ seat) =>
    myAsks(state, "call").some((ask) => ask.seat === seat);
  const mayCall = () => (isShared(state) ? buzz !== null : unanswered().length > 0);
  const mayBuzz = (/** @type {number} */ seat) => !buzz && isShared(state) && Boolean(askOf(seat));

  /** @param {number} seat */
  function startBuzz(seat) {
    const [since, ms] = [performance.now(), state.options.buzz_seconds * 1000];
    const miss = () => answer({ type: "miss" }, performance.now());
    buzz = { seat, since, until: since + ms, timeout: setTimeout(miss, ms) };
  }

  function endBuzz() {
    clearTimeout(buzz?.timeout);
    buzz = null;
  }

  /**
   * @param {Action} action
   * @param {number} time on the clock of `performance.now()`
   */
  function answer(action, time) {
    // The others round a shared screen are still thinking, so it keeps no mark.
    chosen = buzz ? null : action.symbol;
    if (buzz) early.set(buzz.seat, { action, reactionMs: time - buzz.since });
    else table.act(unanswered()[0], action, { reactionMs: time - shownAt });
    endBuzz();
    sendEarlyAnswers();
    play("place");
    table.redraw();
  }

  function sendEarlyAnswers() {
    for (const ask of myAsks(state, "call")) {
      const given = early.get(ask.seat);
      if (!given || !state.view.buzzing.includes(ask.seat)) continue;
      early.delete(ask.seat);
      table.act(ask, given.action, given);
    }
  }

  return {
    /** @param {State} next the state being drawn */
    follow(next) {
      state = next;
      const card = JSON.stringify(state.view.card);
      if (card !== cardOnShow) {
        [cardOnShow, chosen, shownAt] = [card, null, performance.now()];
        early.clear();
        requestAnimationFrame(() => {
          shownAt = performance.now();
        });
        if (unanswered().length) play("go");
      }
      sendEarlyAnswers();
      if (buzz && !isAsked(buzz.seat)) endBuzz();
      // A buzz from before a reload still wants its answer.
      const owing = state.view.buzzing.find(mayBuzz);
      if (owing !== undefined) startBuzz(owing);
    },

    /** @type {(symbol: string, event: Event) => void} */
    call: (symbol, event) => answer({ type: "call", symbol }, event.timeStamp),

    /** @param {number} seat */
    pressBuzzer(seat) {
      const ask = askOf(seat);
      if (!ask || !mayBuzz(seat)) return;
      startBuzz(seat);
      table.act(ask, { type: "buzz" }, { reactionMs: performance.now() - shownAt });
      play("horn");
      table.redraw();
    },

    mayCall,
    mayBuzz,
    buzz: () => buzz,
    chosen: () => (unanswered().length ? null : chosen),
  };
}

/** @typedef {ReturnType<typeof createCalling>} Calling */
