// Buttons and dialogs for the club's pages.
/** @import {Child} from "../../kit/types.js" */
/** @import {IconName} from "../../kit/icons.js" */
import { ApiError, url } from "../../kit/api.js";
import { openDialog } from "../../kit/dialog.js";
import { focus, html, render } from "../../kit/dom.js";
import { icon } from "../../kit/icons.js";
import { t } from "../../kit/words.js";
import { news } from "./live.js";

/** @type {Set<string>} Held by name, since a redraw would let go of a pressed button. */
const busy = new Set();

/** @param {string} text */
export function toast(text) {
  const note = html("p", { class: "note club-toast", role: "alert" }, text);
  note.addEventListener("click", () => note.remove());
  document.querySelector(".club-toast")?.remove();
  const heading = [...document.querySelectorAll("dialog[open] .dialog-head")].at(-1);
  if (heading) return heading.after(note);
  document.body.append(note);
  setTimeout(() => note.remove(), 3000 + text.length * 50);
}

/**
 * Runs a request, deaf to a second tap, and tells of a refusal.
 * @param {string} name
 * @param {Element} control
 * @param {() => unknown} work
 */
export async function press(name, control, work) {
  if (busy.has(name)) return;
  busy.add(name);
  control.ariaBusy = "true";
  try {
    await work();
  } catch (problem) {
    if (!(problem instanceof ApiError)) throw problem;
    toast(problem.message);
  } finally {
    busy.delete(name);
    control.removeAttribute("aria-busy");
  }
}

/**
 * @param {string} label
 * @param {() => unknown} work
 * @param {{look?: string, picture?: IconName, key?: string, [name: string]: unknown}} [more]
 *   a `round` look shows only the picture
 */
export function button(label, work, { look = "", picture, key = label, ...attributes } = {}) {
  const isRound = look.includes("round");
  return html(
    "button",
    {
      type: "button",
      class: ["button", look],
      key,
      "aria-busy": busy.has(key) || null,
      onclick: (/** @type {any} */ event) => press(key, event.currentTarget, work),
      ...(isRound && { "aria-label": label, title: label }),
      ...attributes,
    },
    picture && icon(picture),
    !isRound && label,
  );
}

/**
 * @param {string} label
 * @param {string} path
 * @param {{look?: string, picture?: IconName, [name: string]: unknown}} [more]
 */
export function link(label, path, { look = "", picture, ...more } = {}) {
  const attributes = { class: ["button", look], href: url(path), key: label, ...more };
  return html("a", attributes, picture && icon(picture), label);
}

/** Its button stays pressed until the page has gone. @param {string} path */
export function goTo(path) {
  location.assign(url(path));
  return new Promise((resolve) => addEventListener("pageshow", resolve, { once: true }));
}

/**
 * A form of one field.
 * @param {{label: string, action: string, value?: string, type?: string}} words
 * @param {(text: string) => Promise<unknown>} work
 */
export function oneField({ label, action, value = "", type = "text" }, work) {
  const limits = { maxlength: type === "text" && 40, required: true, pattern: ".*\\S.*" };
  const onsubmit = (/** @type {any} */ event) => {
    event.preventDefault();
    const [input, submit] = event.currentTarget.elements;
    press(action, submit, () => work(input.value));
  };
  return html(
    "form",
    { class: "club-field", onsubmit },
    html(
      "label",
      { class: "field" },
      label,
      html("input", { type, value, dir: "auto", autocomplete: "off", ...limits }),
    ),
    html("button", { class: "button primary" }, action),
  );
}

/**
 * @param {string} title
 * @param {Parameters<typeof oneField>[0] & {why?: string}} words
 * @param {(text: string) => Promise<unknown>} work
 */
export function ask(title, words, work) {
  const form = oneField(words, (text) => work(text).then(() => dialog.close()));
  const dialog = openDialog(title, words.why && html("p", null, words.why), form);
  focus(form.querySelector("input"));
}

/**
 * Asks before something that cannot be undone.
 * @param {string} action
 * @param {string} consequence
 * @param {() => Promise<unknown>} work
 */
export function confirmFirst(action, consequence, work) {
  const dialog = openDialog(
    action,
    html("p", null, consequence),
    button(action, () => work().then(() => dialog.close()), { look: "danger", key: "confirmed" }),
    button(t("club-cancel"), () => dialog.close()),
  );
}

/**
 * A dialog that keeps up with the club while it is open.
 * @param {string} title
 * @param {(close: () => void) => Child} draw
 */
export function liveDialog(title, draw) {
  const body = html("div", { class: "stack" });
  const dialog = openDialog(title, body);
  const close = () => dialog.close();
  const again = () => render(body, draw(close));
  news.addEventListener("drawn", again);
  dialog.addEventListener("close", () => news.removeEventListener("drawn", again));
  again();
}

/** What someone typed. @param {string} text */
export const typed = (text) => html("bdi", { translate: "no" }, text);

/** @param {string} key @param {string} title @param {Child} extra @param {Child[]} children */
export function section(key, title, extra, ...children) {
  const head = html("div", { class: "club-head" }, html("h2", null, title), extra);
  return html("section", { class: ["card stack", `club-${key}`], key }, head, children);
}
