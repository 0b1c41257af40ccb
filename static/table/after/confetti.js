import { html } from "../../kit/dom.js";
import { isStill } from "../../kit/motion.js";
import { seatColor } from "../../kit/seats.js";

const PIECES = 56;

/** @param {HTMLElement} over */
export function throwConfetti(over) {
  if (isStill()) return;
  const piece = (/** @type {unknown} */ _, /** @type {number} */ index) =>
    html("i", {
      style: {
        background: seatColor(index),
        left: `${Math.random() * 100}%`,
        "--drift": `${Math.random() * 160 - 80}px`,
        "--spin": `${Math.random() * 1400 - 700}deg`,
        "animation-delay": `${Math.random() * 900}ms`,
        "animation-duration": `${1800 + Math.random() * 1400}ms`,
      },
    });
  const shower = html("div", { class: "result-confetti" }, Array.from({ length: PIECES }, piece));
  over.append(shower);
  setTimeout(() => shower.remove(), 4200);
}
