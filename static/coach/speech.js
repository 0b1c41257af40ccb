// The coach's line, which takes the place of the first-time tip above the board.
/** @import {Child} from "../kit/types.js" */
import { html, render } from "../kit/dom.js";
import { icon } from "../kit/icons.js";

const box = html("div", { id: "coach", class: "table-tip coach-says" });
document.getElementById("tip")?.before(box);

/** @type {(words: Child, ...buttons: Child[]) => void} */
export function say(words, ...buttons) {
  render(box, icon("bulb"), html("p", { tabindex: 0 }, words), ...buttons);
}

export const hush = () => render(box);

/** @type {(label: string, onclick: () => unknown) => HTMLElement} */
export function closeButton(label, onclick) {
  const named = { "aria-label": label, title: label, key: "close" };
  return html(
    "button",
    { type: "button", class: "button quiet round", onclick, ...named },
    icon("close"),
  );
}
