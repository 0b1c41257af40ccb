// Choosing a shipped or remembered season, and bringing a new one.
/** @import {Page} from "../../../site/game-options.js" */

import { request, url } from "../../../kit/api.js";
import { html, render } from "../../../kit/dom.js";
import { t } from "../../../kit/words.js";
import { messageOf } from "../../../site/page.js";
import { uploader } from "./upload.js";

/**
 * @typedef {{name: string, number: string, crew: string, cards: object}} Driver
 * @typedef {{name: string, track: string}} RaceEvent
 * @typedef {{name: string, drivers: Driver[], events: RaceEvent[]}} Season
 * @typedef {{id: string, label: string, note?: string, shipped?: boolean}} Offer
 * @typedef {{name: string, grade: string}} Newcomer
 */

const CONTENT = "/api/games/grandstand/content";

/** @param {string} id */
const exportOf = (id) => url(`${CONTENT}/${id}/export`);

/** @type {Map<string, Season>} */
const fetched = new Map();

/** @param {string} id @returns {Promise<Season>} */
export async function fetchSeason(id) {
  const season = fetched.get(id) ?? (await request("GET", `${CONTENT}/${id}`));
  fetched.set(id, season);
  return season;
}

/** @param {File} file @param {Record<string, string>} choices */
function upload(file, choices) {
  const form = new FormData();
  for (const [name, value] of Object.entries(choices)) if (value) form.append(name, value);
  form.append("file", file);
  return request("POST", CONTENT, form);
}

/** @type {Map<string, string>} */
const copies = new Map();

/**
 * Stores a copy of the season with these drivers in it, once.
 * @param {Offer} offer @param {Newcomer[]} added @param {string} addAs
 * @returns {Promise<string>} its id
 */
export async function withAddedDrivers(offer, added, addAs) {
  const key = JSON.stringify([offer.id, added, addAs]);
  const id = copies.get(key) ?? (await storeCopy(offer, added, addAs));
  copies.set(key, id);
  return id;
}

/** @param {Offer} offer @param {Newcomer[]} added @param {string} addAs */
async function storeCopy(offer, added, addAs) {
  // One small sheet is enough to name a shipped season.
  const query = offer.shipped ? "?sheet=season" : "";
  const response = await fetch(exportOf(offer.id) + query);
  if (!response.ok) throw new Error(t("season-not-fetched"));
  const title = t(added.length > 1 ? "season-with-several" : "season-with-one", {
    season: offer.label,
    driver: added[0].name,
  });
  const add = added.map(({ name, grade }) => `"${name.replaceAll('"', '""')}",${grade}`).join("\n");
  return (await upload(new File([await response.blob()], title), { add, add_as: addAs })).id;
}

/**
 * A browser sends a quotation mark in a file's name as %22.
 * @param {{id: string, filename: string, summary: {text: string}}} upload
 * @returns {Offer}
 */
const offerOf = ({ id, filename, summary }) => ({
  id,
  label: filename.replaceAll("%22", '"'),
  note: summary.text,
});

/** Edits of one file are numbered, from the oldest. @param {Offer} offer @param {Offer[]} all */
function titleOf(offer, all) {
  const namesakes = all.filter(({ label }) => label === offer.label);
  if (namesakes.length === 1) return offer.label;
  const isLast = offer === namesakes.at(-1);
  return t(isLast ? "season-newest" : "season-version", {
    season: offer.label,
    version: namesakes.indexOf(offer) + 1,
  });
}

/** @param {Page} page @param {(season: Season) => void} onChosen */
export async function seasonPicker(page, onChosen) {
  /** @type {{shipped: string[], mine: Parameters<typeof offerOf>[0][]}} */
  const { shipped, mine } = await request("GET", CONTENT);
  /** @type {Offer[]} */
  let offers = [
    ...shipped.map((id) => ({ id, label: t("season-shipped", { id }), shipped: true })),
    ...mine.toReversed().map(offerOf),
  ];
  const initial = page.values.season ?? shipped[0];
  if (!offers.some(({ id }) => id === initial)) {
    offers.push({ id: initial, label: (await fetchSeason(initial)).name, note: "" });
  }
  const select = html("select", { name: "season", onchange: pick });
  const note = html("small", { role: "status" });
  const files = uploader(offers.slice(0, shipped.length), exportOf, bring);
  const chosen = () => offers[select.selectedIndex];
  /** @type {Promise<unknown>} */
  let showing = Promise.resolve();

  function pick() {
    files.forget();
    showing = showChosen();
    page.changed();
  }

  async function showChosen() {
    const offer = chosen();
    try {
      const season = await fetchSeason(offer.id);
      if (offer !== chosen()) return;
      note.textContent =
        offer.note ??
        t("season-size", { drivers: season.drivers.length, events: season.events.length });
      onChosen(season);
    } catch (problem) {
      note.textContent = messageOf(problem);
    }
  }

  /** @param {string} id */
  function choose(id) {
    render(
      select,
      offers.map((offer) => html("option", { value: offer.id }, titleOf(offer, offers))),
    );
    select.value = id;
    return showChosen();
  }

  /** @param {File} file @param {Record<string, string>} choices */
  async function bring(file, choices) {
    await page.becomeGuest();
    const { id, summary } = await upload(file, choices);
    const others = offers.filter((other) => other.id !== id);
    offers = [...others, offerOf({ id, filename: file.name, summary })];
    await choose(id);
    page.changed();
    return summary.text;
  }

  await choose(initial);
  const field = html("label", { class: "field" }, t("season-field"), select);
  return {
    element: html("div", { class: "field" }, field, note),
    uploader: files.element,
    confirm: () => files.confirm(chosen().label),
    /** Waits until the other fields have been fitted to it. */
    chosen: () => showing.then(chosen),
  };
}
