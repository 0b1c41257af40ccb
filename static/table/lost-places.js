// Whose place someone without a cookie might be looking for.
/** @import {State} from "../kit/types.js" */
import { listed } from "../kit/words.js";
import { isHost, late } from "./session.js";

/** @typedef {Pick<State, "seats" | "host" | "absent_host" | "knocks">} Roster */
/** @typedef {{member: string, names: string[], label: string, isHere: boolean}} Place */

/**
 * Each guest who sits at the table or hosts it.
 * @param {Roster} roster
 * @returns {Place[]}
 */
export function places({ seats, host, absent_host }) {
  const players = seats.filter((player) => player !== null);
  const members = new Set([...players.map(({ member }) => member), absent_host ?? host]);
  return [...members].flatMap((member) => {
    if (!member) return [];
    const own = players.filter((player) => player.member === member);
    const names = own.map((player) => player.display_name);
    const isHere = own.some((player) => player.connected);
    return { member, names, label: listed(names) || "the host", isHere };
  });
}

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
  for (const { member, claims } of state.knocks) {
    const place = all.find((each) => each.member === claims && !each.isHere);
    if (place && member !== state.me && claims !== state.me) return { member, place };
  }
}

export async function openWayBack() {
  await (await late(import("./way-back.js"))).openWayBack();
}
