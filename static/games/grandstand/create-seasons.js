// Choosing a shipped or remembered season, and bringing a new one.
/** @import {Page} from "../../site/create.js" */

import { request, url } from "../../kit/api.js";
import { html, render } from "../../kit/dom.js";
import { messageOf } from "../../site/page.js";
import { uploader } from "./create-upload.js";

/**
 * @typedef {{name: string, number: string, crew: string, cards: object}} Driver
 * @typedef {{name: string, track: string}} RaceEvent
 * @typedef {{drivers: Driver[], events: RaceEvent[]}} Season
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

/**
 * Stores a copy of the season with these drivers in it.
 * @param {Offer} offer @param {Newcomer[]} added @param {string} addAs
 * @returns {Promise<string>} its id
 */
export async function withAddedDrivers(offer, added, addAs) {
  // One small sheet is enough to name a shipped season.
  const query = offer.shipped ? "?sheet=season" : "";
  const response = await fetch(exportOf(offer.id) + query);
  if (!response.ok) throw new Error("The season could not be fetched. Try again in a moment.");
  const title = `${offer.label} with ${added[0].name}${added.length > 1 ? " and others" : ""}`;
  const add = added.map(({ name, grade }) => `"${name.replaceAll('"', '""')}",${grade}`).join("\n");
  return (await upload(new File([await response.blob()], title), { add, add_as: addAs })).id;
}

/** @param {Page} page @param {(season: Season) => void} onChosen */
export async function seasonPicker(page, onChosen) {
  /** @type {{shipped: string[], mine: {id: string, filename: string, summary: any}[]}} */
  const { shipped, mine } = await request("GET", CONTENT);
  /** @type {Offer[]} */
  const offers = [
    ...shipped.map((id) => ({ id, label: id[0].toUpperCase() + id.slice(1), shipped: true })),
    ...mine.map(({ id, filename, summary }) => ({ id, label: filename, note: summary.text })),
  ];
  const select = html("select", { name: "season", onchange: showChosen });
  const note = html("small", { role: "status" });
  const chosen = () => offers[select.selectedIndex];
  /** @type {Promise<string> | null} */
  let arriving = null;

  async function showChosen() {
    const offer = chosen();
    try {
      const season = await fetchSeason(offer.id);
      if (offer !== chosen()) return;
      note.textContent =
        offer.note ?? `${season.drivers.length} invented drivers, ${season.events.length} events.`;
      onChosen(season);
    } catch (problem) {
      note.textContent = messageOf(problem);
    }
  }

  /** @param {string} id */
  function choose(id) {
    render(
      select,
      offers.map((offer) => html("option", { value: offer.id }, offer.label)),
    );
    select.value = id;
    return showChosen();
  }

  /** @param {File} file @param {Record<string, string>} choices */
  async function bring(file, choices) {
    await page.becomeGuest();
    const { id, summary } = await upload(file, choices);
    const offer = { id, label: file.name, note: summary.text };
    const known = offers.findIndex((other) => other.id === id);
    offers[known < 0 ? offers.length : known] = offer;
    await choose(id);
    return summary.text;
  }

  await choose(shipped[0]);
  const field = html("label", { class: "field" }, "Season", select);
  return {
    element: html("div", { class: "field" }, field, note),
    uploader: uploader(offers.slice(0, shipped.length), exportOf, (file, choices) => {
      arriving = bring(file, choices).finally(() => {
        arriving = null;
      });
      return arriving;
    }),
    /** Waits for a file that is still on its way. */
    chosen: () => Promise.resolve(arriving).then(chosen),
  };
}
