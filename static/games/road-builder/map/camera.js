// Which part of the land the map shows.
/** @import {Point} from "../types.js" */
import { tween } from "../../../kit/motion.js";
import { TILE } from "../geometry.js";

/** @typedef {{x: number, y: number, zoom: number}} Shot the centre, and pixels to a unit */
/**
 * `close` is framed instead of `all` if a tile would be under `least` pixels wide.
 * @typedef {{all: Point[], close: Point[], least: number}} Subject
 */

const [SMALLEST, CLOSE, LARGEST_FIT, LARGEST] = [14, 76, 130, 260].map((px) => px / TILE);

/** @type {(value: number, centre: number, reach: number) => number} */
const near = (value, centre, reach) => Math.min(Math.max(value, centre - reach), centre + reach);

/**
 * @param {SVGSVGElement} screen
 * @param {SVGGElement} world
 * @param {SVGGElement[]} legible the layers whose pieces keep their size on the screen
 * @param {(centre: Point, reach: Point) => void} onmove told what is in sight, in the map's units
 */
export function createCamera(screen, world, legible, onmove) {
  /** @type {Shot} */
  let shot = { x: 0, y: 0, zoom: 1 };
  /** @type {Subject} */
  let subject = { all: [], close: [], least: 0 };
  let size = { width: 0, height: 0 };
  let steered = false;
  let glides = 0;

  /** @param {Shot} next */
  function show(next) {
    shot = next;
    const [left, top] = [size.width / 2 - shot.x * shot.zoom, size.height / 2 - shot.y * shot.zoom];
    world.setAttribute("transform", `translate(${left} ${top}) scale(${shot.zoom})`);
    for (const layer of legible) layer.style.setProperty("--pixel", (1 / shot.zoom).toFixed(2));
    onmove([shot.x, shot.y], [size.width / 2 / shot.zoom, size.height / 2 / shot.zoom]);
  }

  /**
   * @param {Point[]} points
   * @param {number} margin
   */
  function framing(points, margin) {
    const [[x, width], [y, height]] = [0, 1].map((axis) => {
      const along = points.map((point) => point[axis]);
      const [low, high] = [Math.min(...along), Math.max(...along)];
      return [(low + high) / 2, high - low + 2 * margin];
    });
    const zoom = Math.min(size.width / width, size.height / height, LARGEST_FIT);
    return { x, y, width, height, zoom: Math.max(zoom, SMALLEST) };
  }

  function bestShot() {
    const whole = framing(subject.all, TILE * 0.58);
    if (whole.zoom * TILE >= subject.least || !subject.close.length) return whole;
    const close = framing(subject.close, TILE * 0.5);
    const zoom = Math.min(close.zoom, CLOSE);
    // At an end of the road, show more road rather than bare land.
    const slack = (/** @type {"width" | "height"} */ side) =>
      Math.max(0, whole[side] - size[side] / zoom) / 2;
    return {
      x: near(close.x, whole.x, slack("width")),
      y: near(close.y, whole.y, slack("height")),
      zoom,
    };
  }

  /** @param {Shot} to */
  function glide(to) {
    const [from, glide] = [shot, ++glides];
    return tween(380, (t) => {
      const mix = (/** @type {keyof Shot} */ key) => from[key] + (to[key] - from[key]) * t;
      if (glide === glides) show({ x: mix("x"), y: mix("y"), zoom: mix("zoom") });
    });
  }

  /** @param {Shot} to */
  function steer(to) {
    const whole = framing(subject.all, TILE * 0.58);
    const within = (/** @type {"x" | "y"} */ key, /** @type {number} */ pixels) =>
      near(to[key], whole[key], pixels / 2 / whole.zoom);
    steered = true;
    glides++;
    show({ x: within("x", size.width), y: within("y", size.height), zoom: to.zoom });
  }

  new ResizeObserver(([{ contentRect }]) => {
    size = contentRect;
    glides++;
    if (subject.all.length) show(steered ? shot : bestShot());
  }).observe(/** @type {Element} */ (screen.parentElement));

  return {
    /**
     * A player's own panning and zooming hold until the subject changes.
     * @param {Subject} next
     */
    async follow(next) {
      if (JSON.stringify(next) === JSON.stringify(subject)) return;
      subject = next;
      steered = false;
      if (size.width) await glide(bestShot());
    },
    fit() {
      steered = false;
      glide(framing(subject.all, TILE * 0.58));
    },
    /** @param {Point} pixels */
    pan: ([dx, dy]) => steer({ ...shot, x: shot.x - dx / shot.zoom, y: shot.y - dy / shot.zoom }),
    /**
     * @param {number} factor
     * @param {Point} [about] pixels from the centre of the map
     */
    zoom(factor, [px, py] = [0, 0]) {
      const zoom = Math.min(Math.max(shot.zoom * factor, SMALLEST), LARGEST);
      const drift = 1 / shot.zoom - 1 / zoom;
      steer({ x: shot.x + px * drift, y: shot.y + py * drift, zoom });
    },
  };
}

/** @typedef {ReturnType<typeof createCamera>} Camera */
