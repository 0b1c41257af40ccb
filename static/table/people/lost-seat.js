// When to offer a lost seat back, and who answers. The dialogs load late, from way-back.js.
/** @import {State} from "../../kit/types.js" */
/** @import {Place} from "./places.js" */
import { isHost, late } from "../connection/session.js";
import { places } from "./places.js";
import { isLongOverdue } from "./stalling.js";

const DAY_MS = 86_400_000;

/** @param {State} state */
export function mayHaveLostSeat(state) {
  const isOutsider = !state.you.length && state.me !== state.host;
  return isOutsider && state.seats.some((player) => player?.member && !player.connected);
}

/**
 * The host answers, or any player while the host is away.
 * @param {State} state
 * @returns {{member: string, place: Place} | undefined}
 */
export function knockToAnswer(state) {
  if (!state.knocks.length) return;
  const all = places(state);
  const isHostHere =
    all.some(({ member, isHere }) => member === state.host && isHere) ||
    state.watchers.people.some(({ member }) => member === state.host);
  if (!isHost(state) && (isHostHere || !state.you.length)) return;
  for (const { member, claims, at } of state.knocks) {
    const place = all.find((each) => each.member === claims && !each.isHere);
    const isOverdue = state.seats.some(
      (p, seat) => p?.member === claims && isLongOverdue(state, seat),
    );
    const hasHadTime = claims === state.host && Date.now() - at > DAY_MS;
    if (state.settings.slow && !isHost(state) && !hasHadTime && !isOverdue) continue;
    if (place && member !== state.me && claims !== state.me) return { member, place };
  }
}

export async function openWayBack() {
  await (await late(import("./way-back.js"))).openWayBack();
}
