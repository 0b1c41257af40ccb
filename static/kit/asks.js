/** @import {Ask, MyAsk, State} from "./types.js" */

/**
 * The decisions that this device can make now.
 * @param {State} state
 * @param {string} [kind]
 */
export function myAsks(state, kind) {
  const mine = state.asks.filter((ask) => ask.key !== undefined && (!kind || ask.kind === kind));
  return /** @type {MyAsk[]} */ (mine);
}

/**
 * Each action of an ask, with its hint.
 * @param {Ask | undefined} ask
 */
export function choices(ask) {
  return (ask?.actions ?? []).map((action, index) => ({
    action,
    hint: ask?.hints?.[index] ?? { label: action.type },
  }));
}
