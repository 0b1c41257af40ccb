// The fold in which a season is uploaded, and the templates are downloaded.
/** @import {Offer} from "./seasons.js" */

import { openDialog } from "../../../kit/dialog.js";
import { html } from "../../../kit/dom.js";
import { icon } from "../../../kit/icons.js";
import { t } from "../../../kit/words.js";
import { messageOf } from "../../../site/page.js";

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
    option("", t("upload-as-suggested")),
    option("join", t("entries-join")),
    option("replace", t("entries-replace")),
  );
  const base = html(
    "select",
    { onchange: send },
    option("", t("upload-as-suggested")),
    shipped.map(({ id, label }) => option(id, label)),
  );
  const outcome = html("p", { role: "status" });
  /** @type {File | undefined} */
  let file;
  /** @type {Promise<string | void>} Why the last file was not taken, if it was not. */
  let refusal = Promise.resolve();

  function take() {
    file = input.files?.[0] ?? file;
    input.value = ""; // so that the same file, once mended, can be picked again
    send();
  }

  function send() {
    const sent = file;
    if (sent) refusal = refusal.then(() => read(sent));
  }

  /** @param {File} sent */
  async function read(sent) {
    Object.assign(outcome, {
      className: "muted",
      textContent: t("upload-reading", { file: sent.name }),
    });
    try {
      const summary = await bring(await copyOf(sent), { drivers: drivers.value, base: base.value });
      Object.assign(outcome, { className: "note", textContent: summary });
    } catch (problem) {
      Object.assign(outcome, { className: "error", textContent: messageOf(problem) });
      return messageOf(problem);
    }
  }

  function forget() {
    [file, refusal] = [undefined, Promise.resolve()];
    outcome.textContent = outcome.className = "";
  }

  /**
   * Waits for a file that is on its way. If it was refused, throws unless the host goes on without.
   * @param {string} instead
   */
  async function confirm(instead) {
    const cause = await refusal;
    if (!cause) return;
    if (await goesOnWithout(cause, instead)) return forget();
    element.open = true;
    input.focus();
    throw new Error(cause);
  }

  const templates = shipped.map(({ id, label }) =>
    html(
      "a",
      { class: "button", href: templateOf(id), download: `${id}.xlsx` },
      icon("download"),
      t("upload-template", { season: label }),
    ),
  );
  const element = html(
    "details",
    null,
    html("summary", null, t("upload-title")),
    html(
      "div",
      { class: "options" },
      html("small", { class: "muted" }, t("upload-help")),
      html("div", { class: "row" }, templates),
      html("label", { class: "field" }, t("upload-drivers"), drivers),
      html("label", { class: "field" }, t("upload-base"), base),
      html("label", { class: "button file-button" }, icon("share"), t("upload-button"), input),
      outcome,
    ),
  );
  return { element, confirm, forget };
}

/** A browser lets a page read a file only as it was when it was picked. @param {File} file */
async function copyOf(file) {
  try {
    return new File([await file.arrayBuffer()], file.name);
  } catch {
    throw new Error(t("upload-changed", { file: file.name }));
  }
}

/** @param {string} cause @param {string} instead @returns {Promise<boolean>} */
function goesOnWithout(cause, instead) {
  const answer = (/** @type {string} */ label, /** @type {string} */ value, look = "") =>
    html(
      "button",
      { type: "button", class: ["button", look], onclick: () => dialog.close(value) },
      label,
    );
  const dialog = openDialog(
    t("upload-go-on"),
    html("p", null, cause),
    answer(t("upload-mend"), "", "primary"),
    answer(t("upload-instead", { season: instead }), "yes"),
  );
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"));
  });
}
