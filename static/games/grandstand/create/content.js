// The server's seasons: fetching, uploading and naming them.
/** @import {Season} from "../types.js" */
import { request, url } from "../../../kit/api.js";
import { t } from "../../../kit/words.js";

/**
 * @typedef {{id: string, label: string, note?: string, shipped?: boolean, isFitted?: boolean}} Offer
 * @typedef {{text: string, title?: string, fitted?: boolean, guessed_tracks?: Record<string, string>}} Summary
 * @typedef {{id: string, filename: string, summary: Summary}} Uploaded
 */

export const CONTENT = "/api/games/grandstand/content";

/** @param {string} id */
export const exportOf = (id) => url(`${CONTENT}/${id}/export`);

/** @type {Map<string, Season>} */
const fetched = new Map();

/** @param {string} id @returns {Promise<Season>} */
export async function fetchSeason(id) {
  const season = fetched.get(id) ?? (await request("GET", `${CONTENT}/${id}`));
  fetched.set(id, season);
  return season;
}

/** The file can be read once the user has picked one of `values`, such as a year. */
export class ChoiceNeeded extends Error {
  /** @param {string} message @param {{name: string, values: string[]}} choice */
  constructor(message, choice) {
    super(message);
    this.choice = choice;
  }
}

/**
 * Unlike `fetch`, XMLHttpRequest says how much of a file has been sent.
 * @param {File} file
 * @param {Record<string, string>} choices
 * @param {(share: number) => void} [onSent]
 * @returns {Promise<Uploaded>}
 */
export function upload(file, choices, onSent) {
  const form = new FormData();
  for (const [name, value] of Object.entries(choices)) if (value) form.append(name, value);
  form.append("file", file);
  const sending = new XMLHttpRequest();
  sending.open("POST", url(CONTENT));
  sending.setRequestHeader("X-Glovebox-Origin", location.origin);
  sending.responseType = "json";
  sending.upload.onprogress = ({ loaded, total }) => onSent?.(loaded / total);
  return new Promise((resolve, reject) => {
    sending.onerror = () => reject(new Error(t("server-unreachable")));
    sending.onload = () => {
      const { status, response } = sending;
      if (status === 201) return resolve({ ...response, filename: file.name });
      const { message = t("server-answered", { status }), choice } = response?.error ?? {};
      reject(choice ? new ChoiceNeeded(message, choice) : new Error(message));
    };
    sending.send(form);
  });
}

/** A name that the server gave is stored in English. @param {Season} season */
export function nameOf({ name }) {
  const [, shipped, edited] = name.match(/^(Modern|Seventies)( \(edited\))?$/) ?? [];
  if (!shipped) return name;
  const season = t("season-shipped", { id: shipped.toLowerCase() });
  return edited ? t("season-edited", { season }) : season;
}

/** A browser sends a quotation mark in a file's name as %22. @param {Uploaded} uploaded @returns {Offer} */
export const offerOf = ({ id, filename, summary }) => ({
  id,
  label: summary.title ?? filename.replaceAll("%22", '"'),
  note: summary.text,
  isFitted: summary.fitted,
});

/** The shipped seasons, then this guest's own from the oldest. @returns {Promise<Offer[]>} */
export async function fetchOffers() {
  /** @type {{shipped: string[], mine: Uploaded[]}} */
  const { shipped, mine } = await request("GET", CONTENT);
  return [
    ...shipped.map((id) => ({ id, label: t("season-shipped", { id }), shipped: true })),
    ...mine.toReversed().map(offerOf),
  ];
}

/** Seasons of one name are numbered, from the oldest. @param {Offer} offer @param {Offer[]} all */
export function titleOf(offer, all) {
  const namesakes = all.filter(({ label }) => label === offer.label);
  if (namesakes.length === 1) return offer.label;
  const isLast = offer === namesakes.at(-1);
  return t(isLast ? "season-newest" : "season-version", {
    season: offer.label,
    version: namesakes.indexOf(offer) + 1,
  });
}
