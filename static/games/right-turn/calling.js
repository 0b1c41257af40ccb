// Times a call from the frame that showed the card, and runs the buzzers of a shared device.
/** @import {Action, Table} from "../../kit/types.js" */
/** @import {State} from "./types.js" */
import { choices, myAsks } from "../../kit/asks.js";
import { play } from "../../kit/sound.js";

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
  /** @type {{seat: number, until: number, timeout: number} | null} */
  let buzz = null;

  const unanswered = () => myAsks(state, "call").filter((ask) => !table.sent(ask));
  const askOf = (/** @type {number | undefined} */ seat) =>
    unanswered().find((ask) => ask.seat === seat);
  const caller = () => (isShared(state) ? askOf(buzz?.seat) : unanswered()[0]);

  function endBuzz() {
    clearTimeout(buzz?.timeout);
    buzz = null;
  }

  /**
   * @param {(action: Action) => boolean} wanted
   * @param {number} time on the clock of `performance.now()`
   */
  function send(wanted, time) {
    const ask = caller();
    const choice = choices(ask).find(({ action }) => wanted(action));
    if (!ask || !choice) return;
    // The others round a shared screen are still thinking, so it keeps no mark.
    chosen = isShared(state) ? null : choice.action.symbol;
    endBuzz();
    table.act(ask, choice.action, { reactionMs: Math.max(0, Math.round(time - shownAt)) });
    play("place");
    table.redraw();
  }

  return {
    /** @param {State} next the state being drawn */
    follow(next) {
      state = next;
      const card = JSON.stringify(state.view.card);
      if (card !== cardOnShow) {
        [cardOnShow, chosen, shownAt] = [card, null, performance.now()];
        requestAnimationFrame(() => {
          shownAt = performance.now();
        });
        if (unanswered().length) play("go");
      }
      if (buzz && !askOf(buzz.seat)) endBuzz();
    },

    /** @type {(symbol: string, event: Event) => void} */
    call: (symbol, event) => send((action) => action.symbol === symbol, event.timeStamp),

    /** @param {number} seat */
    pressBuzzer(seat) {
      if (buzz || !isShared(state) || !askOf(seat)) return;
      const ms = state.options.buzz_seconds * 1000;
      const miss = () => send((action) => action.type === "miss", performance.now());
      buzz = { seat, until: performance.now() + ms, timeout: setTimeout(miss, ms) };
      play("horn");
      table.redraw();
    },

    mayCall: () => Boolean(caller()),
    mayBuzz: (/** @type {number} */ seat) => !buzz && isShared(state) && Boolean(askOf(seat)),
    buzz: () => buzz,
    chosen: () => (unanswered().length ? null : chosen),
  };
}

/** @typedef {ReturnType<typeof createCalling>} Calling */
