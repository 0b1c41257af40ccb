// The create page's choice between playing now and over days.
/** @import {Values} from "../options-form.js" */
import { request } from "../../kit/api.js";
import { html } from "../../kit/dom.js";
import { t } from "../../kit/words.js";
import { optionsForm } from "../options-form.js";
import { SLOW_CLOCKS, settingsForm } from "./form.js";

export const WHEN = {
  title: t("create-when"),
  enum: [false, true],
  "x-labels": { false: t("create-now"), true: t("create-slow") },
  default: false,
};

/** @param {(changed: string) => void} onChange is given the name of the setting */
export function whenChooser(onChange) {
  const choice = optionsForm({ properties: { slow: WHEN } }, { onChange: changed });
  const only = ["turn_seconds", "auto_start"];
  const slow = settingsForm({ only, clocks: SLOW_CLOCKS, onChange: changed });
  const length = html("p", { class: "note", role: "status" }, t("create-slow-help"));
  slow.element.prepend(length);
  slow.element.hidden = true;
  let asked = 0;

  /** @param {Values} _ @param {string} name */
  function changed(_, name) {
    slow.element.hidden = !choice.values().slow;
    onChange(name);
  }

  return {
    elements: [choice.element, slow.element],
    /** @returns {Values} the settings that it decides */
    values: () => (choice.values().slow ? { slow: true, ...slow.values() } : {}),
    /** @param {{game: string, seats: number, options: Values}} table */
    async estimate(table) {
      const mine = ++asked;
      const { turns } = await request("POST", "/api/turns", table).catch(() => ({}));
      if (mine !== asked) return;
      const words = turns && t("create-turns", { players: table.seats, turns });
      length.textContent = words || t("create-slow-help");
    },
  };
}
