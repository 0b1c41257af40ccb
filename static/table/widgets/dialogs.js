/** @import {Child, State} from "../../kit/types.js" */
import { openDialog } from "../../kit/dialog.js";
import { html, render } from "../../kit/dom.js";
import { t } from "../../kit/words.js";
import { latest, on } from "../connection/session.js";
import { button } from "./widgets.js";

/**
 * A dialog that keeps up with the table while it is open.
 * @param {string} title
 * @param {(state: State, close: () => void) => Child} draw
 */
export function liveDialog(title, draw) {
  const body = html("div", { class: "stack" });
  const dialog = openDialog(title, body);
  const open = new AbortController();
  const refresh = () =>
    render(
      body,
      draw(latest, () => dialog.close()),
    );
  dialog.addEventListener("close", () => open.abort());
  on("state", refresh, { signal: open.signal });
  refresh();
  return dialog;
}

/**
 * Asks before something that cannot be undone.
 * @param {string} question
 * @param {string} consequence
 * @param {Record<string, () => Promise<unknown>>} answers by their labels
 */
export function confirmFirst(question, consequence, answers) {
  const dialog = openDialog(
    question,
    html("p", null, consequence),
    Object.entries(answers).map(([label, work]) =>
      button(label, () => work().then(() => dialog.close()), { look: "danger" }),
    ),
    button(t("confirm-cancel"), () => dialog.close()),
  );
}
