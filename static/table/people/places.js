// The guests who have a place at the table, which one of them might ask to have back.
/** @import {State} from "../../kit/types.js" */
import { listed, t } from "../../kit/words.js";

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
    return { member, names, label: listed(names) || t("way-back-the-host"), isHere };
  });
}
