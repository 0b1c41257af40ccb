// A ring and a hand that follow whatever must be touched next to make a move.
/** @import {Move, Shell} from "./types.js" */
import { myAsks } from "../kit/asks.js";
import { html, svg } from "../kit/dom.js";

const FOLLOW_MS = 120;
const SETTLE_MS = 600;
/** @type {ScrollIntoViewOptions} */
const NEAREST = { block: "nearest", inline: "nearest" };
const HAND =
  "M13 3c2 0 3.2 1.4 3.2 3.2V15l11 2.2c2.3.5 3.3 2 3 4.3L29 30c-.5 3-2.5 5-6 5h-6.5c-2.3 0-3.8-1-5-2.7L4 22.5c-2-3 1.8-5.5 4-3l1.8 2V6.2C9.8 4.4 11 3 13 3z";

const ring = html(
  "div",
  { class: "coach-ring", "aria-hidden": true },
  svg("svg", { viewBox: "0 0 34 38" }, svg("path", { d: HAND })),
);
let following = 0;
/** @type {Element | null} */
let target = null;

// Turning the phone may scroll it out of its list.
addEventListener("resize", () => target?.scrollIntoView(NEAREST));

/** @param {(() => Element | null | undefined) | null} find null takes the hand away */
export function pointAt(find) {
  clearInterval(following);
  moveTo(find?.() ?? null);
  if (find) following = setInterval(() => moveTo(find() ?? null), FOLLOW_MS);
}

/**
 * Points at each control in turn, for as long as the move's decision is open.
 * @param {Shell} shell
 * @param {Move} move
 */
export function pointTo(shell, { key, action, label }) {
  pointAt(() => {
    const state = shell.state();
    const ask = myAsks(state).find((each) => each.key === key);
    if (!ask || shell.table.sent(ask)) return null;
    const dialog = [...document.querySelectorAll("dialog[open]")].at(-1);
    const selector = !dialog && shell.board()?.nextTouch?.(state, ask, action);
    if (selector) return document.querySelector(`#board ${selector}`);
    return controlNamed(label, dialog ? [dialog] : document.querySelectorAll("#board, #prompt"));
  });
}

/** @type {(label: string, places: Iterable<Element>) => Element | undefined} */
function controlNamed(label, places) {
  const controls = [...places].flatMap((place) => [
    ...place.querySelectorAll("button, [role=button]"),
  ]);
  const name = (/** @type {Element} */ control) =>
    (control.getAttribute("aria-label") ?? control.textContent ?? "").trim();
  return (
    controls.find((control) => name(control) === label) ??
    controls.find((control) => name(control).includes(label))
  );
}

/** @param {Element | null} control */
function moveTo(control) {
  if (control !== target) {
    target?.removeAttribute("data-pointed-at");
    control?.scrollIntoView(NEAREST);
    // A board may still be gliding to a view of its own, which leaves the control out.
    setTimeout(() => control === target && control?.scrollIntoView(NEAREST), SETTLE_MS);
  }
  target = control;
  const box = control?.getBoundingClientRect();
  if (!control || !box?.width) return ring.remove();
  control.setAttribute("data-pointed-at", "");
  // Only what is inside an open dialog is drawn over it.
  const home = control.closest("dialog") ?? document.body;
  if (ring.parentElement !== home) home.append(ring);
  const { left, top, width, height } = box;
  Object.assign(ring.style, {
    left: `${left}px`,
    top: `${top}px`,
    width: `${width}px`,
    height: `${height}px`,
  });
}
