// Several players on one device: whose hands it is in, and so whose secrets may be on the screen.
/** @import {Ask, State} from "../../kit/types.js" */
import { myAsks } from "../../kit/asks.js";

/** @type {number | null} The local seat that is asked, or was last. */
export let activeSeat = null;
/** @type {number | null} Who has said that they are the one looking. */
let holder = null;

/** @param {State} state */
export function keepsSecrets(state) {
  const hasSecret = (/** @type {number} */ seat) => Object.keys(state.private[seat] ?? {}).length;
  return state.status === "playing" && state.you.length > 1 && state.you.some(hasSecret);
}

/**
 * Moves on to the next local player once the active one has nothing left to decide.
 * @param {State} state
 */
export function followTurn(state) {
  const asked = myAsks(state).flatMap((ask) => (ask.optional ? [] : ask.seat));
  const candidates = asked.length ? asked : state.you;
  if (activeSeat === null || !candidates.includes(activeSeat)) activeSeat = candidates[0] ?? null;
  if (holder !== activeSeat || !keepsSecrets(state)) holder = null;
}

/**
 * The seat that the device must be passed to before anything more is shown.
 * @param {State} state
 */
export const passingTo = (state) => (keepsSecrets(state) && holder === null ? activeSeat : null);

export function handOver() {
  holder = activeSeat;
}

/**
 * Whether something meant for one seat may be shown now.
 * @param {State} state
 * @param {number | undefined} seat
 */
export const maySee = (state, seat) => seat == null || !keepsSecrets(state) || seat === holder;

/**
 * The state as whoever is looking may see it and act on it.
 * @param {State} state
 * @returns {State}
 */
export function forViewer(state) {
  const isStopped = state.paused || state.fault !== null;
  if (!isStopped && !keepsSecrets(state)) return state;
  const you = state.you.filter((seat) => maySee(state, seat));
  const watched = (/** @type {Ask} */ { key, actions, hints, ...ask }) => ask;
  return {
    ...state,
    you,
    private: Object.fromEntries(
      Object.entries(state.private).filter(([seat]) => you.includes(+seat)),
    ),
    asks: state.asks.map((ask) => (you.includes(ask.seat) && !isStopped ? ask : watched(ask))),
    events: state.events.filter((event) => maySee(state, event.only)),
  };
}
