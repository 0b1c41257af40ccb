// Asking for a name, and becoming a guest with it.
import { ensureGuest } from "../../kit/api.js";
import { openDialog } from "../../kit/dialog.js";
import { focus, html } from "../../kit/dom.js";
import { t } from "../../kit/words.js";
import { connection, hasName, latest } from "../connection/session.js";
import { whileBusy } from "../widgets/widgets.js";

/**
 * @param {string} label
 * @param {string} action
 * @param {(name: string) => Promise<unknown>} work
 */
export function nameForm(label, action, work) {
  const limits = { maxlength: 40, required: true, pattern: ".*\\S.*" };
  const input = html("input", { name: "name", autocomplete: "nickname", dir: "auto", ...limits });
  const submit = html("button", { class: "button primary" }, action);
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    whileBusy(submit, () => work(input.value.trim()));
  };
  const field = html("label", { class: "field" }, label, input);
  return { input, element: html("form", { class: "room-name", onsubmit }, field, submit) };
}

/**
 * The socket's guest is fixed when it opens, so a new guest needs a new socket.
 * @param {string} name
 */
export async function becomeGuest(name) {
  const wasNameless = !hasName(latest);
  await ensureGuest(name);
  if (wasNameless) connection.reopen();
}

/**
 * @param {string} title
 * @param {string} why
 * @param {string} label
 * @param {string} action
 * @param {(name: string) => Promise<unknown>} work
 * @returns {Promise<boolean>} whether a name was given
 */
export function askName(title, why, label, action, work) {
  const form = nameForm(label, action, (name) => work(name).then(() => dialog.close("named")));
  const dialog = openDialog(title, html("p", null, why), form.element);
  focus(form.input);
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "named"));
  });
}

export function introduce() {
  const why = t("naming-why");
  return askName(
    t("naming-question"),
    why,
    t("naming-your-name"),
    t("naming-confirm"),
    becomeGuest,
  );
}
