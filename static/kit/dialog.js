/** @import {Child} from "./types.js" */
import { html } from "./dom.js";
import { icon } from "./icons.js";
import { t } from "./words.js";

/**
 * Opens a modal dialog, which Escape, its close button or a tap outside removes.
 * @param {string} title
 * @param {Child[]} children
 */
export function openDialog(title, ...children) {
  const close = () => dialog.close();
  const dialog = html(
    "dialog",
    { "aria-label": title, closedby: "any", onclose: () => dialog.remove() },
    html(
      "div",
      { class: "dialog-head" },
      html("h2", null, title),
      html(
        "button",
        {
          type: "button",
          class: "button quiet round",
          "aria-label": t("close-dialog"),
          onclick: close,
        },
        icon("close"),
      ),
    ),
    html("div", { class: "stack" }, ...children),
  );
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}
