// A little car drives a route round the ring, one leg at a time, counting the officers it passes.
/** @import {Journey, Officer} from "./types.js" */
import { render, svg } from "../../kit/dom.js";
import { pause, tween } from "../../kit/motion.js";
import { play } from "../../kit/sound.js";
import { TURN, upright } from "./geometry.js";
import { propArt } from "./pieces.js";

const LANES = [165, 172, 179];
const POINT_MS = 450;
const HOP_MS = 240;
const REST_MS = 220;

/** @param {() => void} redraw called whenever another leg comes into hand */
export function createTrace(redraw) {
  const layer = svg("g");
  /** @type {Officer[]} */
  let circle = [];
  /** @type {Journey | null} */
  let journey = null;
  let leg = 0;
  let hops = 0;
  let drives = 0;

  function paint() {
    const shown = journey;
    if (!shown) return render(layer);
    const last = Math.min(leg, shown.route.length - 1);
    render(
      layer,
      shown.route.slice(0, leg + 1).map(({ start, clockwise }, index) => {
        const { side, count } = shown.card.steps[index];
        const from = circle.findIndex((officer) => officer.symbol === start);
        const [way, driven] = [clockwise ? 1 : -1, index < leg ? count : hops];
        const tip = `rotate(${(from + way * driven) * TURN}) translate(0 ${-LANES[index]}) scale(${way} 1)`;
        return svg(
          "g",
          { class: `rt-lane rt-${side}` },
          svg("path", { class: "rt-track", d: arc(LANES[index], from, way * driven) }),
          index === leg &&
            Array.from({ length: Math.floor(hops) }, (_, hop) =>
              counter(from + way * (hop + 1), hop + 1),
            ),
          index === last
            ? propArt("car", tip)
            : svg("path", { d: "M-7-5.5 5 0-7 5.5z", transform: tip }),
        );
      }),
    );
  }

  /**
   * Shows a journey as already driven, and stops any drive.
   * @param {Officer[]} officers
   * @param {Journey | null} shown
   */
  function show(officers, shown) {
    [circle, journey, leg] = [officers, shown, shown?.route.length ?? 0];
    drives += 1;
    paint();
  }

  /** Drives the journey on show, from the given leg on. */
  async function drive(first = 0) {
    const [mine, shown] = [++drives, journey];
    for (let next = first; shown && mine === drives; next++) {
      [leg, hops] = [next, 0];
      paint();
      redraw();
      if (next === shown.route.length) return;
      const { count } = shown.card.steps[next];
      await pause(POINT_MS);
      await tween(
        count * HOP_MS,
        (progress) => {
          if (mine !== drives) return;
          if (Math.floor(progress * count) > Math.floor(hops)) play("tick");
          hops = progress * count;
          paint();
        },
        (time) => time,
      );
      await pause(REST_MS);
    }
  }

  /** What the card and the circle should show of it now. */
  function progress() {
    const [now, walked] = [journey?.route[leg], journey?.route.slice(0, leg) ?? []];
    const step = journey?.card.steps[leg];
    return {
      active: now ? leg : -1,
      walked,
      pointing:
        now && step ? { symbol: now.start, side: step.side, clockwise: now.clockwise } : null,
      goal: now ? null : (walked.at(-1)?.end ?? null),
    };
  }

  return { layer, show, drive, progress };
}

/** @type {(radius: number, from: number, places: number) => string} */
function arc(radius, from, places) {
  const point = (/** @type {number} */ place) => {
    const angle = (place * TURN * Math.PI) / 180;
    return `${(radius * Math.sin(angle)).toFixed(1)} ${(-radius * Math.cos(angle)).toFixed(1)}`;
  };
  const flags = `${+(Math.abs(places) > 3.5)} ${+(places > 0)}`;
  return `M${point(from)}A${radius} ${radius} 0 ${flags} ${point(from + places)}`;
}

/** @type {(place: number, number: number) => SVGElement} */
function counter(place, number) {
  return svg(
    "g",
    { class: "rt-counter", transform: upright(place, -38, 134) },
    svg("circle", { r: 12 }),
    svg("text", { y: 6 }, number),
  );
}
