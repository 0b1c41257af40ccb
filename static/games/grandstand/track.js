// The view from the grandstand: the circuit, the sign in its infield, and the cars.
/** @import {Scene, TrackType} from "./types.js" */
/** @import {Line, Pose} from "./field.js" */
import { html, keep, render, svg } from "../../kit/dom.js";
import { painted, tween } from "../../kit/motion.js";
import { HEIGHT, racingLine, scenery, WIDTH } from "./circuits.js";
import { journey } from "./field.js";
import { painter } from "./paint.js";
import { progress, TRACK_NAMES } from "./words.js";

export function createTrack() {
  const viewBox = `0 0 ${WIDTH} ${HEIGHT}`;
  const [ground, sign] = [svg("g"), svg("g", { "text-anchor": "middle" })];
  const canvas = html("canvas", { width: 0 });
  const frame = html("div", { role: "img" }, svg("svg", { viewBox }, ground, sign), canvas);
  const paint = painter(canvas);
  /** @type {{type: TrackType, line: Line} | undefined} */
  let circuit;
  /** @type {Pose[]} */
  let resting = [];

  new ResizeObserver(([{ contentRect }]) => {
    canvas.width = Math.max(1, contentRect.width * Math.min(2, devicePixelRatio));
    canvas.height = (canvas.width * HEIGHT) / WIDTH;
    paint(resting, 1);
  }).observe(frame);

  /** @param {Scene} scene */
  function lay(scene) {
    const { type, track } = scene.event;
    if (circuit?.type !== type) {
      circuit = { type, line: racingLine(type) };
      ground.replaceChildren();
      render(ground, scenery(type));
    }
    frame.setAttribute("aria-label", `${TRACK_NAMES[type]}: ${track}. ${progress(scene)}.`);
    render(sign, signFor(scene));
    return circuit.line;
  }

  return {
    element: keep(html("div", { class: "gs-track" }, frame)),

    /** @param {Scene} scene */
    show(scene) {
      resting = journey(scene, scene, lay(scene))(1);
      paint(resting, 1);
    },

    /**
     * @param {Scene} before
     * @param {Scene} after
     * @param {number} ms
     * @param {() => boolean} isWanted false once something else is on show
     */
    async drive(before, after, ms, isWanted) {
      const posesAt = journey(before, after, lay(after));
      // The cars wait for the turn's figures to be drawn, which would make them stutter.
      await painted();
      await tween(ms, (t) => isWanted() && paint(posesAt(t), t));
    },
  };
}

/** @param {Scene} scene */
function signFor(scene) {
  const { event, race, state, isLive } = scene;
  const number = race && state.view.races > 1 ? `Race ${race.number} · ` : "";
  const series = isLive ? number : "Replay · ";
  const [flag, label] = flagFor(scene);
  return [
    svg("rect", { x: 140, y: 93, width: 200, height: 64, rx: 9, class: "gs-sign" }),
    lettering(event.name, 112, 17, "var(--white)"),
    lettering(`${series}${label ?? event.track}`, 128, 13, label ? "var(--yellow)" : "#d5d2c8"),
    lettering(progress(scene), 149, 18, "var(--yellow)"),
    [123, 357].map((x, side) =>
      svg(
        "g",
        { transform: `translate(${x} 104) scale(${side ? 1 : -1} 1) rotate(14)`, class: "gs-flag" },
        svg("path", { d: "M-8 0v44" }),
        svg("path", { d: "M-8 0h24v18H-8z", fill: flag }),
        scene.isFinished &&
          svg("path", {
            d: "M-8 0h6v18h6V0h6v18h6v-6H-8V6h24V0z",
            "fill-rule": "evenodd",
            class: "gs-chequers",
          }),
      ),
    ),
  ];
}

/**
 * @param {Scene} scene
 * @returns {[colour: string, label?: string]}
 */
function flagFor({ race, cars, isFinished }) {
  if (isFinished) return ["var(--white)"];
  if (race?.caution) return ["var(--yellow)", "Caution: a crash"];
  if (race && race.turn === race.turns - 1) return ["var(--white)", "One turn to go"];
  return ["#2fa35c", cars.some((car) => car.roll?.chart === "pit") ? "Pit stops" : undefined];
}

/**
 * @param {string} text
 * @param {number} y
 * @param {number} size shrinks to fit the sign
 * @param {string} fill
 */
function lettering(text, y, size, fill) {
  const fitted = Math.min(size, 290 / text.length);
  return svg("text", { x: 240, y, fill, "font-size": fitted, "font-weight": 800 }, text);
}
