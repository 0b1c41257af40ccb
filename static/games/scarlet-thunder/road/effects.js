// Things that flash up and go: gunfire, blasts, and the dice that caused them.
/** @import {Child} from "../../../kit/types.js" */
/** @import {Point} from "../types.js" */
import { createDie } from "../../../kit/dice.js";
import { html, keep, svg } from "../../../kit/dom.js";
import { animate, pause } from "../../../kit/motion.js";
import { at } from "../geometry.js";
import { art } from "../pieces.js";

export function createEffects() {
  const onRoad = keep(svg("g", { "aria-hidden": true, "pointer-events": "none" }));
  const overRoad = keep(html("div", { class: "st-callouts", "aria-hidden": true }));

  /**
   * @param {Point} point
   * @param {SVGElement} shape
   * @param {Keyframe[]} keyframes
   * @param {number} ms
   */
  async function flash(point, shape, keyframes, ms) {
    const holder = onRoad.appendChild(svg("g", { transform: at(point) }, shape));
    await animate(shape, keyframes, ms, { easing: "ease-out" });
    holder.remove();
  }

  /**
   * @param {Point} point
   * @param {string} name
   */
  function burst(point, name = "blast") {
    const swell = [{ scale: 0.2 }, { scale: 1.3, opacity: 1 }, { scale: 1.7, opacity: 0 }];
    return flash(point, art(name), swell, 480);
  }

  /**
   * @param {Point} from
   * @param {Point} to
   */
  function tracer(from, to) {
    const line = { class: "st-tracer", x2: to.x - from.x, y2: to.y - from.y, pathLength: 1 };
    const flight = [{ strokeDashoffset: 0.3 }, { strokeDashoffset: -1 }];
    return flash(from, svg("line", line), flight, 260);
  }

  /**
   * Throws each die under its caption. The verdict stays up while `aftermath` plays.
   * @param {{caption: Child, roll: number, sum?: string}[]} throws
   * @param {string} verdict
   * @param {() => Promise<unknown>} [aftermath]
   */
  async function throwDice(throws, verdict, aftermath) {
    const dice = throws.map(() => createDie());
    const sides = throws.map(({ caption }, index) =>
      html("div", null, html("small", null, caption), dice[index].element),
    );
    const callout = overRoad.appendChild(html("div", { class: "st-callout" }, sides));
    await Promise.all(dice.map((die, index) => die.roll(throws[index].roll, 480)));
    for (const [index, { sum }] of throws.entries()) sides[index].append(sum ?? "");
    callout.append(html("strong", null, verdict));
    await Promise.all([aftermath?.(), pause(throws.length * 350 + 350)]);
    callout.remove();
  }

  /** @param {string} words */
  async function callOut(words) {
    const callout = html("div", { class: "st-callout" }, html("strong", null, words));
    overRoad.classList.remove("st-high");
    overRoad.append(callout);
    await pause(1400);
    callout.remove();
  }

  return { onRoad, overRoad, burst, tracer, throwDice, callOut };
}

/** @typedef {ReturnType<typeof createEffects>} Effects */
