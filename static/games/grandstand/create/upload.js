// The fold in which a season is uploaded, and the templates are downloaded.
/** @import {Offer, Uploaded} from "./content.js" */

import { openDialog } from "../../../kit/dialog.js";
import { html } from "../../../kit/dom.js";
import { icon } from "../../../kit/icons.js";
import { t } from "../../../kit/words.js";
import { messageOf } from "../../../site/page.js";
import { ChoiceNeeded, exportOf, upload } from "./content.js";
import { questions } from "./questions.js";

const LARGE_BYTES = 2 ** 20;

/**
 * @param {Offer[]} shipped
 * @param {() => Promise<void>} becomeGuest
 * @param {(uploaded: Uploaded) => Promise<void>} onBrought
 */
export function uploader(shipped, becomeGuest, onBrought) {
  const option = (/** @type {string} */ value, /** @type {string} */ label) =>
    html("option", { value }, label);
  const input = html("input", { type: "file", accept: ".xlsx,.csv,.tsv,.txt,.gz", onchange: take });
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
  const progress = html("progress", { hidden: true, "aria-label": t("upload-progress") });
  const asked = questions(send);
  /** @type {File | undefined} */
  let file;
  /** @type {Promise<string | void>} Why the last file was not taken, if it was not. */
  let refusal = Promise.resolve();

  function take() {
    file = input.files?.[0] ?? file;
    asked.forget();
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
    Object.assign(progress, { hidden: false, value: 0 });
    try {
      await becomeGuest();
      const choices = { drivers: drivers.value, base: base.value, ...asked.answers() };
      const uploaded = await upload(await packed(await copyOf(sent)), choices, showSent);
      await onBrought(uploaded);
      asked.offerTracks(uploaded.summary.guessed_tracks ?? {});
      Object.assign(outcome, { className: "note", textContent: uploaded.summary.text });
    } catch (problem) {
      const isQuestion = problem instanceof ChoiceNeeded;
      if (isQuestion) asked.ask(problem.choice);
      Object.assign(outcome, {
        className: isQuestion ? "note" : "error",
        textContent: messageOf(problem),
      });
      return messageOf(problem);
    } finally {
      progress.hidden = true;
    }
  }

  /** Once the file is there, the bar sweeps while the server reads it. @param {number} share */
  function showSent(share) {
    if (share < 1) progress.value = share;
    else progress.removeAttribute("value");
  }

  function forget() {
    [file, refusal] = [undefined, Promise.resolve()];
    asked.forget();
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
      { class: "button", href: exportOf(id), download: `${id}.xlsx` },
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
      html("p", null, t("upload-real-help")),
      html("label", { class: "button file-button" }, icon("share"), t("upload-button"), input),
      progress,
      outcome,
      asked.element,
      html("small", { class: "muted" }, t("upload-help")),
      html("div", { class: "row" }, templates),
      html("label", { class: "field" }, t("upload-drivers"), drivers),
      html("label", { class: "field" }, t("upload-base"), base),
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

/** Many years of results may be over the server's limit as they are. @param {File} file */
async function packed(file) {
  if (file.size < LARGE_BYTES || !/\.(csv|tsv|txt)$/i.test(file.name)) return file;
  const stream = file.stream().pipeThrough(new CompressionStream("gzip"));
  return new File([await new Response(stream).blob()], file.name);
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
