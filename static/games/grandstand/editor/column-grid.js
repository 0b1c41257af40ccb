// The grid in which one column of a card or a chart is typed.
/** @import {Holds, Lines} from "./columns.js" */
import { html } from "../../../kit/dom.js";
import { t } from "../../../kit/words.js";
import { oddsOf } from "../scene.js";
import { signed, twoDigits } from "../words.js";
import { isEmpty, pastedLines, rangeIn, readColumn } from "./columns.js";

/**
 * It changes `lines` in place, and always ends with a blank line.
 * @param {string} title
 * @param {Lines} lines
 * @param {Holds} holds
 * @param {{above?: Node, ifEmpty?: string}} [more] `ifEmpty`: what it means, if it may be left blank
 */
export function columnGrid(title, lines, holds, { above, ifEmpty } = {}) {
  const grid = html("div", { class: "column-grid" });
  const verdict = html("p", { role: "status" });
  const inputs = () => [...grid.querySelectorAll("input")];

  /** @param {number} line @param {0 | 1} side */
  function cell(line, side) {
    const input = html("input", {
      value: lines[line][side],
      "aria-label": t(side ? "column-result-of" : "column-rolls-of", { line: line + 1 }),
      autocomplete: "off",
      autocapitalize: holds === "cause" ? "none" : "characters",
      enterkeyhint: "next",
      maxlength: 40,
      oninput() {
        lines[line][side] = input.value;
        check();
      },
      onkeydown(/** @type {KeyboardEvent} */ event) {
        const by = { Enter: 1, ArrowDown: 2, ArrowUp: -2 }[event.key];
        if (!by) return;
        event.preventDefault();
        inputs()[2 * line + side + by]?.select();
      },
      onpaste(/** @type {ClipboardEvent} */ event) {
        const pasted = pastedLines(event.clipboardData?.getData("text") ?? "").slice(0, 100);
        if (pasted.length < 2) return;
        event.preventDefault();
        refill(line, pasted);
      },
    });
    return input;
  }

  /** @param {number} from @param {Lines} rest */
  function refill(from, rest) {
    lines.splice(from, lines.length, ...rest);
    grid.replaceChildren();
    check();
    inputs().at(-2)?.focus();
    grid.dispatchEvent(new Event("input", { bubbles: true }));
  }

  function check() {
    if (!lines.length || !isEmpty(lines.slice(-1))) lines.push(["", ""]);
    for (let line = inputs().length / 2; line < lines.length; line++)
      grid.append(cell(line, 0), cell(line, 1));
    const isUnused = ifEmpty && isEmpty(lines);
    const { column, problem, line } = readColumn(lines, holds);
    const next = Math.max(-1, ...lines.map(([rolls]) => rangeIn(rolls)?.[1] ?? -1)) + 1;
    for (const [index, input] of inputs().entries()) {
      input.setAttribute("aria-invalid", String(Math.floor(index / 2) === line));
      const isNext = index === 2 * lines.length - 2 && next < 100;
      input.placeholder = isNext ? `${twoDigits(next)}-${twoDigits(Math.min(99, next + 9))}` : "";
    }
    const { mean, trouble } = oddsOf(column);
    const sound = holds === "outcome" ? t("call-odds", { mean: signed(mean, 1), trouble }) : "";
    verdict.className = problem && !isUnused ? "error" : "muted";
    verdict.textContent = isUnused ? ifEmpty : (problem ?? sound);
  }

  check();
  const clear = html(
    "button",
    { type: "button", class: "button quiet", onclick: () => refill(0, []) },
    t("column-clear"),
  );
  return html(
    "fieldset",
    { class: "column" },
    html("legend", null, title),
    above,
    html(
      "div",
      { class: "column-heads", "aria-hidden": true },
      html("span", null, t("column-rolls")),
      html("span", null, t("column-result")),
    ),
    grid,
    verdict,
    clear,
  );
}
