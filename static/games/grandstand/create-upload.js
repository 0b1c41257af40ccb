// The fold in which a season is uploaded, and the templates are downloaded.
/** @import {Offer} from "./create-seasons.js" */

import { html } from "../../kit/dom.js";
import { icon } from "../../kit/icons.js";
import { messageOf } from "../../site/page.js";

/**
 * @param {Offer[]} shipped
 * @param {(id: string) => string} templateOf
 * @param {(file: File, choices: Record<string, string>) => Promise<string>} bring
 */
export function uploader(shipped, templateOf, bring) {
  const option = (/** @type {string} */ value, /** @type {string} */ label) =>
    html("option", { value }, label);
  const input = html("input", { type: "file", accept: ".xlsx,.csv,.tsv,.txt", onchange: take });
  const drivers = html(
    "select",
    { onchange: send },
    option("", "As the file suggests"),
    option("join", "Join the field"),
    option("replace", "Replace the field"),
  );
  const base = html(
    "select",
    { onchange: send },
    option("", "As the file suggests"),
    shipped.map(({ id, label }) => option(id, label)),
  );
  const outcome = html("p", { role: "status" });
  /** @type {File | undefined} */
  let file;

  function take() {
    file = input.files?.[0] ?? file;
    input.value = ""; // so that the same file, once mended, can be picked again
    return send();
  }

  async function send() {
    if (!file) return;
    Object.assign(outcome, { className: "muted", textContent: `Reading ${file.name}…` });
    try {
      const summary = await bring(file, { drivers: drivers.value, base: base.value });
      Object.assign(outcome, { className: "note", textContent: summary });
    } catch (problem) {
      Object.assign(outcome, { className: "error", textContent: messageOf(problem) });
    }
  }

  const templates = shipped.map(({ id, label }) =>
    html(
      "a",
      { class: "button", href: templateOf(id), download: `${id}.xlsx` },
      icon("download"),
      `${label} template`,
    ),
  );
  return html(
    "details",
    null,
    html("summary", null, "Bring your own season"),
    html(
      "div",
      { class: "options" },
      html("small", { class: "muted" }, "Edit a template, and bring back all of it or any sheet."),
      html("div", { class: "row" }, templates),
      html("label", { class: "field" }, "Its drivers", drivers),
      html("label", { class: "field" }, "What it leaves out comes from", base),
      html("label", { class: "button file-button" }, icon("share"), "Upload .xlsx or .csv", input),
      outcome,
    ),
  );
}
