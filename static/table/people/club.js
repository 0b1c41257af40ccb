// The table's club, which the server tells only to its members.
import { request, url } from "../../kit/api.js";
import { remember } from "../../kit/storage.js";
import { t } from "../../kit/words.js";
import { emit, latest, on, page, tableId, tablePath } from "../connection/session.js";

/**
 * @typedef {object} Club
 * @property {string} id
 * @property {string} name
 * @property {{member: string, name: string, seated: boolean}[]} members those on this device
 * @property {string | null} tournament
 */

/** @type {Club | null} */
export let club = null;
let asked = "";

on("state", async ({ in_club, dealt, me, seats, status, you }) => {
  if (dealt && you.length && status !== "finished") remember("dealt-to", tableId);
  const wanted = `${me} ${seats.map((player) => player?.display_name)}`;
  if (!in_club || !me || wanted === asked) return;
  asked = wanted;
  const found = await request("GET", `${tablePath}/club`).catch(() => club);
  if (asked !== wanted) return;
  club = found;
  const home = page.querySelector(".table-home");
  home?.setAttribute("href", url(wayHome()));
  if (club) home?.setAttribute("aria-label", t("club-back"));
  emit("redraw", null);
});

/** Whoever dealt the table goes back to running the tournament. */
export function wayHome() {
  if (!club) return "/";
  const isOrganiser = club.tournament && latest.me === latest.host;
  return isOrganiser ? `/tournaments/${club.tournament}` : `/c/${club.id}`;
}
