// Choosing a shipped or remembered season, and bringing a new one.
/** @import {Page} from "../../../site/game-options.js" */
/** @import {Season} from "../types.js" */
/** @import {Offer, Uploaded} from "./content.js" */

import { url } from "../../../kit/api.js";
import { html, render } from "../../../kit/dom.js";
import { t } from "../../../kit/words.js";
import { messageOf } from "../../../site/page.js";
import { exportOf, fetchOffers, fetchSeason, nameOf, offerOf, titleOf, upload } from "./content.js";
import { fitPanel } from "./fit.js";
import { uploader } from "./upload.js";

/** @typedef {{name: string, grade: string}} Newcomer */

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

/** @param {Page} page @param {(season: Season) => void} onChosen */
export async function seasonPicker(page, onChosen) {
  let offers = await fetchOffers();
  const shipped = offers.filter((offer) => offer.shipped);
  // The page of one's seasons links here with the one to race.
  const linked = offers.find(({ id }) => id === new URLSearchParams(location.search).get("season"));
  const initial = page.values.season ?? (linked ?? shipped[0]).id;
  if (!offers.some(({ id }) => id === initial)) {
    offers.push({ id: initial, label: nameOf(await fetchSeason(initial)), note: "" });
  }
  const select = html("select", { name: "season", onchange: pick });
  const note = html("small", { role: "status" });
  const files = uploader(shipped, page.becomeGuest, brought);
  const fit = html("details", { hidden: true });
  const editor = { href: url("/games/grandstand/editor"), class: "season-editor" };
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
      fit.hidden = !season.real;
      fit.replaceChildren(
        html("summary", null, t("fit-title")),
        season.real ? fitPanel(offer.id, season) : "",
      );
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

  /** @param {Uploaded} uploaded */
  async function brought(uploaded) {
    offers = [...offers.filter(({ id }) => id !== uploaded.id), offerOf(uploaded)];
    await choose(uploaded.id);
    fit.open = true;
    // On a phone it is below the upload's own controls.
    if (!fit.hidden) fit.scrollIntoView({ block: "nearest" });
    page.changed();
  }

  await choose(initial);
  const field = html("label", { class: "field" }, t("season-field"), select);
  return {
    element: html("div", { class: "field" }, field, note),
    folds: [files.element, fit, html("a", editor, t("season-editor"))],
    confirm: () => files.confirm(chosen().label),
    /** Waits until the other fields have been fitted to it. */
    chosen: () => showing.then(chosen),
  };
}
