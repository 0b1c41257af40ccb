import { keep, placed, svg } from "./dom.js";
import { isStill, tween } from "./motion.js";
import { play } from "./sound.js";

/**
 * Pips for 0 to 6, lettering for anything else, or your own picture within 40 units of the origin.
 * @typedef {number | string | (() => SVGElement)} Face
 * @typedef {import("./dom.js").Place & {color?: string, ink?: string, label?: string}} Look
 */

// Positions on a grid of three by three.
const PIPS = ["", "4", "26", "246", "0268", "02468", "023568"];

/**
 * @param {Face} face
 * @param {Look} look
 */
function body(face, { color = "var(--white)", ink = "var(--black)" }) {
  const block = { x: -46, width: 92, height: 88, rx: 20, stroke: "var(--black)" };
  return svg(
    "g",
    { fill: ink, color: ink },
    svg("rect", { ...block, y: -39, fill: "var(--black)", "stroke-width": 5 }),
    svg("rect", { ...block, y: -46, fill: color, "stroke-width": 5 }),
    svg("g", { transform: "translate(0 -2)" }, marks(face)),
  );
}

/** @param {Face} face */
function marks(face) {
  if (typeof face === "function") return face();
  if (typeof face === "number" && face in PIPS) {
    return [...PIPS[face]].map(Number).map((spot) => {
      const [cx, cy] = [(spot % 3) * 23 - 23, Math.floor(spot / 3) * 23 - 23];
      return svg("circle", { cx, cy, r: face === 1 ? 13 : 9 });
    });
  }
  const size = Math.min(60, 110 / String(face).length);
  const lettering = { "font-size": size, "font-weight": 800, "text-anchor": "middle" };
  return svg("text", { y: size * 0.36, ...lettering }, face);
}

/**
 * A die at rest. Without a `label`, screen readers pass over it.
 * @param {Face} face
 * @param {Look} [look]
 */
export function dieFace(face, look = {}) {
  const name = look.label ? { role: "img", "aria-label": look.label } : { "aria-hidden": true };
  const frame = { ...placed("die", look), viewBox: "-52 -52 104 104", ...name };
  return svg("svg", frame, body(face, look));
}

/**
 * A die that tumbles through `faces` before it shows the one that was rolled.
 * @param {Look & {faces?: Face[]}} [look]
 */
export function createDie({ faces = [1, 2, 3, 4, 5, 6], ...look } = {}) {
  const element = keep(dieFace(faces[0], look));
  const spinner = svg("g");
  const show = (/** @type {Face} */ face) => spinner.replaceChildren(body(face, look));
  element.replaceChildren(spinner);
  show(faces[0]);

  /** @param {Face} face */
  async function roll(face, ms = 650) {
    play("dice");
    const first = Math.floor(Math.random() * faces.length);
    let shown = -1;
    if (!isStill()) {
      const tumble = (/** @type {number} */ t) => {
        const turn = Math.min(6, Math.floor(t * 7));
        if (turn !== shown) show(turn === 6 ? face : faces[(first + turn) % faces.length]);
        shown = turn;
        const hop = Math.abs(Math.sin(t * Math.PI * 3)) * (1 - t);
        const pose = `translate(0 ${-34 * hop}) rotate(${t * 720}) scale(${1 + hop / 5})`;
        spinner.setAttribute("transform", pose);
      };
      await tween(ms, tumble, (t) => 1 - (1 - t) ** 2);
    }
    show(face);
  }

  return { element, show, roll };
}
