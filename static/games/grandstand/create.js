// Grandstand's part of the options form: the season, which races to run, and who enters.
/** @import {ContentChooser, Page} from "../../site/game-options.js" */

import { html } from "../../kit/dom.js";
import { t } from "../../kit/words.js";
import { fetchSeason } from "./create/content.js";
import { entryList } from "./create/entries.js";
import { racePicker } from "./create/races.js";
import { seasonPicker, withAddedDrivers } from "./create/seasons.js";

/**
 * @param {HTMLElement} root
 * @param {Page} page
 * @returns {Promise<ContentChooser>}
 */
export async function mount(root, page) {
  const races = racePicker(page);
  const entries = entryList(page);
  const seasons = await seasonPicker(page, (season) => {
    races.show(season.events);
    entries.show(season.drivers);
  });
  root.append(
    seasons.element,
    races.element,
    html("div", { class: "season-folds" }, entries.element, seasons.folds),
  );

  async function values() {
    const chosen = await seasons.chosen();
    const { added, addAs, leftOut } = entries.choices();
    const season = added.length > 0 ? await withAddedDrivers(chosen, added, addAs) : chosen.id;
    const names = (await fetchSeason(season)).drivers.map((driver) => driver.name);
    const entered = names.filter((name) => !leftOut.has(name));
    if (entered.length === 0) throw new Error(t("entries-empty"));
    return { season, ...races.values(), entries: entered.length < names.length ? entered : [] };
  }

  /** @param {{mayAsk: boolean}} how */
  async function finish({ mayAsk }) {
    entries.addTyped(); // a name typed but not yet added is surely meant to race
    if (mayAsk) await seasons.confirm();
  }
  return { draws: ["season", "races", "first_event"], values, finish };
}
