// The road is an ordinary scrolling box, so a finger, a wheel or the keys can also move it.
import { html, keep } from "../../../kit/dom.js";
import { painted, tween } from "../../../kit/motion.js";
import { ROW, WIDTH } from "../geometry.js";

/** @param {HTMLElement} root */
export function createCamera(root) {
  let middle = 0;
  let journey = 0;
  let watching = [0];
  /** Shows on the map which rows are in view. */
  const outline = keep(html("div", { class: "st-window" }));

  function measure() {
    const box = /** @type {HTMLElement} */ (root.querySelector(".st-scroll"));
    const road = /** @type {SVGSVGElement} */ (box.firstElementChild);
    const pixels = (road.clientWidth / WIDTH) * ROW;
    return { box, pixels, top: -road.viewBox.baseVal.y / ROW, rows: box.clientHeight / pixels };
  }

  /** Takes note of where the box has scrolled to, and shows that on the map. */
  function notice() {
    const { box, pixels, top, rows } = measure();
    if (!pixels) return;
    middle = top - box.scrollTop / pixels - rows / 2;
    outline.style.setProperty("--window-from", String(middle - rows / 2 + 0.5));
    outline.style.setProperty("--window-rows", String(rows));
  }

  /** @param {number} row */
  function jump(row) {
    const { box, pixels, top, rows } = measure();
    box.scrollTop = (top - row - rows / 2) * pixels;
    notice();
  }

  /**
   * Brings these rows into view, moving only if need be. If they do not all fit, the last wins.
   * @param {number[]} wanted
   */
  async function show(wanted, ms = 350) {
    watching = wanted;
    const reach = measure().rows / 2 - 0.6;
    if (wanted.every((row) => Math.abs(row - middle) <= reach - 0.6)) return;
    const last = wanted[wanted.length - 1];
    const between = (Math.min(...wanted) + Math.max(...wanted)) / 2;
    const [from, to] = [middle, Math.min(last + reach, Math.max(last - reach, between))];
    const mine = ++journey;
    await tween(ms, (t) => mine === journey && jump(from + (to - from) * t));
  }

  /**
   * The same once the frame is painted, since measuring the road lays the page out an extra time.
   * @param {number[]} wanted
   */
  async function showSoon(wanted) {
    watching = wanted;
    await painted();
    if (watching === wanted) await show(wanted);
  }

  return {
    outline,
    showSoon,
    notice,
    show,
    isLow: (/** @type {number} */ row) => row < middle,
    /** Keeps the same rows in view when the boards have changed. */
    hold: () => jump(middle),
    /** Finds the action again when the box has changed size, as when a phone is turned. */
    refit() {
      jump(middle);
      show(watching);
    },
  };
}

/** @typedef {ReturnType<typeof createCamera>} Camera */
