// Notices a player who has walked off with the page open.
/** @import {State} from "../../kit/types.js" */
import { emit, isHost, on } from "../connection/session.js";

/** A little longer than the server asks for, so that it never refuses what is offered. */
const PATIENCE_MS = 46_000;
const SLOW_PATIENCE_MS = 7 * 86_400_000 + 600_000;

let isOverdue = false;
let alarm = 0;

on("state", (state) => {
  const hasMoved = state.events.some((event) => event.type !== "table");
  if (!state.log && !hasMoved && !state.paused && alarm) return;
  clearTimeout(alarm);
  [isOverdue, alarm] = [false, 0];
  if (state.status !== "playing" || state.paused) return;
  alarm = setTimeout(() => {
    isOverdue = true;
    emit("redraw", null);
  }, PATIENCE_MS);
});

/**
 * At a slow table, whether the seat has kept everyone waiting for a week.
 * @param {State} state
 * @param {number} seat
 */
export const isLongOverdue = (state, seat) =>
  state.asks.some(
    ({ since, seat: asked }) =>
      asked === seat && since && (state.paused_at ?? Date.now()) - since > SLOW_PATIENCE_MS,
  );

/**
 * Whether this guest may let a bot stand in for someone who does not move.
 * @param {State} state
 * @param {number} seat
 */
export function isStalling(state, seat) {
  const player = state.seats[seat];
  if (state.settings.slow) {
    const isOthers = state.you.length > 0 && !state.you.includes(seat) && !player?.bot;
    return isOthers && isLongOverdue(state, seat);
  }
  if (!isOverdue || !player?.connected || player.bot || player.member === state.me) return false;
  const hasSay = isHost(state) || (state.you.length > 0 && player.member === state.host);
  return hasSay && state.asks.some((ask) => ask.seat === seat && !ask.optional);
}
