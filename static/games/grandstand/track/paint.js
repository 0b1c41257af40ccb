// The close-up is painted on a canvas: moving so many elements makes a slow phone drop frames.
/** @import {Driver} from "../types.js" */
/** @import {Pose} from "../geometry.js" */
import { seatColor, seatInk, seatShape } from "../../../kit/seats.js";
import { liveryOf } from "../pieces.js";
import { signed } from "../words.js";
import { BLACK, CAR_LENGTH, carParts, ROOF_NUMBER } from "./car.js";
import { MAP_WIDTH } from "./circuits.js";
import { disc, drawChequeredLine, drawPitLane, drawTile, HEIGHT, TILE } from "./scenery.js";

/**
 * One frame. Distances are from the leader, who is at 0.
 * @typedef {object} Shot
 * @property {ReturnType<typeof import("./circuits.js").circuitOf>} circuit
 * @property {Pose[]} poses in running order
 * @property {Pose | undefined} followed
 * @property {number} t progress through the turn
 * @property {number} ground how far the scenery has slid by
 * @property {number[]} lines where the start and the finish are
 * @property {number} laps the leader's, for the map
 */

const LEAST_WIDTH = 280;
const SPRITE = 64;
const MAP = { width: 62, top: 1, aLap: 5000 };
const [WHITE, YELLOW] = ["#fffaee", "#ffc531"];
const FLAME = new Path2D("M-27-7-46-6-37-2.5-56 0-37 2.5-46 6-27 7z");
const CROWN = new Path2D("M-8 6-10-6-4.5-1 0-8 4.5-1 10-6 8 6z");

/** @param {HTMLCanvasElement} canvas */
export function painter(canvas) {
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  /** @type {Map<string, OffscreenCanvas>} */
  const sprites = new Map();
  let scale = 0;

  /**
   * Draws a picture the first time that it is wanted at this scale, and copies it after that.
   * @param {string} key
   * @param {[left: number, top: number, width: number, height: number]} box
   * @param {(pen: CanvasRenderingContext2D) => void} draw
   */
  function stamp(key, [left, top, width, height], draw) {
    let sprite = sprites.get(key);
    if (!sprite) {
      sprite = new OffscreenCanvas(Math.ceil(width * scale), Math.ceil(height * scale));
      const own = /** @type {any} */ (sprite.getContext("2d"));
      own.setTransform(scale, 0, 0, scale, -left * scale, -top * scale);
      Object.assign(own, { textAlign: "center", textBaseline: "middle" });
      draw(own);
      sprites.set(key, sprite);
    }
    pen.drawImage(sprite, left, top, sprite.width / scale, sprite.height / scale);
  }

  /** @type {(key: string, draw: (pen: CanvasRenderingContext2D) => void) => void} */
  const piece = (key, draw) => stamp(key, [-SPRITE / 2, -SPRITE / 4, SPRITE, SPRITE / 2], draw);

  /** @param {Shot} shot */
  return function paint({ circuit, poses, followed, t, ground, lines, laps }) {
    const fitted = Math.min(canvas.height / HEIGHT, canvas.width / LEAST_WIDTH);
    if (!fitted) return;
    if (fitted !== scale) sprites.clear();
    scale = fitted;
    const width = canvas.width / scale;
    // Room ahead of the car, but not much empty road ahead of the leader.
    const front = Math.min((followed?.x ?? 0) + width * 0.48, Math.max(80, width * 0.22));
    const left = front - width;
    const hasStops = poses.some(({ car }) => car.roll?.chart === "pit");
    /** @type {(x: number, y: number) => void} On whole pixels, or the tiles would show seams. */
    const moveTo = (x, y) =>
      pen.setTransform(scale, 0, 0, scale, Math.floor(x * scale), Math.floor(y * scale));

    moveTo(0, 0);
    pen.clearRect(0, 0, width, canvas.height / scale);
    for (let x = -(ground % TILE); x < width; x += TILE) {
      moveTo(x, 0);
      stamp(circuit.type, [0, 0, TILE, HEIGHT], (on) => drawTile(on, circuit.type));
      if (!hasStops) continue;
      pen.globalAlpha = Math.min(1, 10 * t, 10 * (1 - t));
      stamp("pit lane", [0, 0, TILE, HEIGHT], drawPitLane);
      pen.globalAlpha = 1;
    }
    moveTo(0, 0);
    for (const line of lines) drawChequeredLine(pen, line - left);

    const seen = poses.filter(({ x }) => x > left - SPRITE && x < front + SPRITE).reverse();
    for (const pose of seen) {
      const { car, x, y, spin } = pose;
      moveTo(x - left, y);
      pen.rotate(spin);
      if (pose === followed) piece("halo", drawHalo);
      if (car.roll?.chart === "charge" && !car.out) outlined(pen, FLAME, "#ff9d2b", 1);
      piece(`car ${car.id}`, (on) => drawCar(on, car.driver));
    }
    for (const pose of seen) {
      const { car, x, y } = pose;
      const { owner, roll } = car;
      moveTo(x - left, y);
      if (car.out || (roll?.scare && t < 1)) smoke(pen, t);
      moveTo(x - left + 20, y);
      if (owner !== null) piece(`seat ${owner}`, (on) => drawBadge(on, owner));
      moveTo(x - left + CAR_LENGTH / 2 + 14, y);
      if (t === 1 && !car.out && car.stopsOwed !== undefined) {
        if (car.place === 1) outlined(pen, CROWN, YELLOW, 1.5);
        else piece(`place ${car.place}`, (on) => write(on, String(car.place), WHITE, 12));
      } else if (pose === followed && roll && !car.out) {
        const text = roll.scare ? "!" : signed(roll.points + roll.extra);
        piece(`roll ${text}`, (on) => write(on, text, YELLOW, 17));
      }
    }

    moveTo(width - MAP.width - 2, MAP.top);
    stamp(`map ${circuit.type}`, [0, 0, MAP.width, 36], (on) => drawMap(on, circuit.outline));
    for (const pose of poses.filter((each) => each === followed || each.car.place === 1)) {
      if (pose.car.out) continue;
      const { x, y } = circuit.at(laps + pose.x / MAP.aLap);
      const size = MAP.width / MAP_WIDTH;
      disc(pen, BLACK, x * size, y * size, 4.2);
      disc(pen, liveryOf(pose.car.driver).paint, x * size, y * size, 3);
    }
  };
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {number} t
 */
function smoke(pen, t) {
  for (const puff of [0, 1, 2, 3, 4]) {
    const age = (t * 3 + puff / 5) % 1;
    disc(
      pen,
      "rgb(240 240 240 / 55%)",
      14 - 52 * age,
      -8 - (14 + Math.sin(puff * 5) * 9) * age,
      5 + 9 * age,
    );
  }
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Path2D} shape
 * @param {string} fillStyle
 * @param {number} lineWidth none if 0
 */
function outlined(pen, shape, fillStyle, lineWidth) {
  Object.assign(pen, { fillStyle, strokeStyle: BLACK, lineWidth, lineJoin: "round" });
  pen.fill(shape);
  if (lineWidth) pen.stroke(shape);
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {string} text
 * @param {string} fillStyle
 * @param {number} size
 */
function write(pen, text, fillStyle, size) {
  const font = `800 ${size}px system-ui, sans-serif`;
  Object.assign(pen, { fillStyle, font, strokeStyle: BLACK, lineWidth: 3, lineJoin: "round" });
  pen.strokeText(text, 0, 1);
  pen.fillText(text, 0, 1);
}

/** @param {CanvasRenderingContext2D} pen */
function drawHalo(pen) {
  pen.fillStyle = YELLOW;
  pen.roundRect(-32, -16, 64, 32, 11);
  pen.fill();
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Path2D} outline
 */
function drawMap(pen, outline) {
  pen.scale(MAP.width / MAP_WIDTH, MAP.width / MAP_WIDTH);
  outlined(pen, outline, "#7fb35a", 54);
  Object.assign(pen, { strokeStyle: WHITE, lineWidth: 28 });
  pen.stroke(outline);
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {number} seat
 */
function drawBadge(pen, seat) {
  pen.scale(0.62, 0.62);
  outlined(pen, new Path2D(seatShape(seat)), resolved(seatColor(seat)), 2.5);
  Object.assign(pen, {
    fillStyle: resolved(seatInk(seat)),
    font: "800 18px system-ui, sans-serif",
  });
  pen.fillText(String(seat + 1), 0, 2);
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Driver} driver
 */
function drawCar(pen, driver) {
  for (const [path, fill, isOutlined] of carParts(driver)) {
    outlined(pen, new Path2D(path), fill, isOutlined ? 1.2 : 0);
  }
  const font = `800 ${ROOF_NUMBER.size}px system-ui, sans-serif`;
  Object.assign(pen, { fillStyle: liveryOf(driver).ink, font });
  pen.fillText(driver.number, ROOF_NUMBER.x, 1, ROOF_NUMBER.width);
}

/** @param {string} variable such as "var(--red)" */
function resolved(variable) {
  return getComputedStyle(document.documentElement).getPropertyValue(variable.slice(4, -1));
}
