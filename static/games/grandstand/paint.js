// The cars are painted on a canvas: moving 43 elements makes a slow phone drop frames.
/** @import {Driver} from "./types.js" */
/** @import {Pose} from "./field.js" */
import { seatColor, seatInk, seatShape } from "../../kit/seats.js";
import { HEIGHT, WIDTH } from "./circuits.js";
import { liveryOf } from "./pieces.js";

const SPRITE = 32;
const BLACK = "#24252a";
const BODY = new Path2D(
  "M-9-5.5H6Q10.5-5.5 10.5-2V2Q10.5 5.5 6 5.5H-9Q-10.5 5.5-10.5 4V-4Q-10.5-5.5-9-5.5z",
);
const GLASS = new Path2D("M3.4-4.2 6-3.4V3.4L3.4 4.2zM-6.2-4-7.8-3.2V3.2L-6.2 4z");
const FLAME = new Path2D("M-10-3.5-19-2.5-15-1-23 0-15 1-19 2.5-10 3.5z");
const CROWN = new Path2D("M-7 5-9-5-4-1 0-7 4-1 9-5 7 5z");

/** @param {HTMLCanvasElement} canvas */
export function painter(canvas) {
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const [cars, carsGoingLeft, badges] = [new Map(), new Map(), new Map()];

  /**
   * @param {HTMLCanvasElement} sprite
   * @param {number} size
   */
  const stamp = (sprite, size) => pen.drawImage(sprite, -size / 2, -size / 2, size, size);

  /**
   * @param {Pose[]} poses in running order
   * @param {number} t progress through the turn
   */
  return function paint(poses, t) {
    if (!canvas.width) return;
    const scale = canvas.width / WIDTH;
    const moveTo = (/** @type {number} */ x, /** @type {number} */ y) =>
      pen.setTransform(scale, 0, 0, scale, x * scale, y * scale);
    moveTo(0, 0);
    pen.clearRect(0, 0, WIDTH, HEIGHT);
    for (const { car, x, y, angle, isParked } of poses.toReversed()) {
      moveTo(x, y);
      if (car.out && !isParked) smoke(pen, t);
      pen.rotate(angle);
      if (car.roll?.chart === "charge" && !car.out) {
        pen.fillStyle = "#ff9d2b";
        pen.fill(FLAME);
      }
      pen.globalAlpha = isParked ? 0.6 : 1;
      const goesLeft = Math.cos(angle) < 0;
      const body = spriteIn(goesLeft ? carsGoingLeft : cars, car.id, (on) =>
        drawCar(on, car.driver, goesLeft),
      );
      stamp(body, isParked ? SPRITE * 0.8 : SPRITE);
      pen.globalAlpha = 1;
    }
    for (const { car, x, y, isParked } of poses.toReversed()) {
      moveTo(x, y - (isParked ? -12 : 14));
      const { owner } = car;
      if (owner !== null && car.isPickedOut) {
        const badge = spriteIn(badges, owner, (on) => drawBadge(on, owner));
        stamp(badge, isParked ? 12 : car.isMine ? 22 : 17);
      }
      if (car.place > 1 || car.out) continue;
      moveTo(x, Math.max(8, y - (car.isPickedOut ? 30 : 14)));
      outlined(pen, CROWN, "#ffc531", 1.2);
    }
  };
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {number} t
 */
function smoke(pen, t) {
  pen.fillStyle = "rgb(240 240 240 / 65%)";
  for (const puff of [0, 1, 2, 3]) {
    const age = (t * 3 + puff / 4) % 1;
    pen.beginPath();
    pen.arc(Math.sin(puff * 5) * 9 * age, -22 * age, 4 + 7 * age, 0, 2 * Math.PI);
    pen.fill();
  }
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Path2D} shape
 * @param {string} colour
 * @param {number} width
 */
function outlined(pen, shape, colour, width) {
  Object.assign(pen, {
    fillStyle: colour,
    strokeStyle: BLACK,
    lineWidth: width,
    lineJoin: "round",
  });
  pen.fill(shape);
  pen.stroke(shape);
}

/**
 * Draws a sprite the first time that it is wanted.
 * @param {Map<number, HTMLCanvasElement>} drawn
 * @param {number} key
 * @param {(pen: CanvasRenderingContext2D) => void} draw
 */
function spriteIn(drawn, key, draw) {
  const known = drawn.get(key);
  if (known) return known;
  const sharpness = 3;
  const sprite = document.createElement("canvas");
  sprite.width = sprite.height = SPRITE * sharpness;
  const pen = /** @type {CanvasRenderingContext2D} */ (sprite.getContext("2d"));
  pen.setTransform(sharpness, 0, 0, sharpness, sprite.width / 2, sprite.height / 2);
  Object.assign(pen, { textAlign: "center", textBaseline: "middle" });
  draw(pen);
  drawn.set(key, sprite);
  return sprite;
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {number} seat
 */
function drawBadge(pen, seat) {
  pen.scale(0.92, 0.92);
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
 * @param {boolean} goesLeft its number is turned round, or 89 would read as 68
 */
function drawCar(pen, driver, goesLeft) {
  const { paint, ink } = liveryOf(driver);
  outlined(pen, BODY, paint, 1);
  pen.fillStyle = "#17303f";
  pen.fill(GLASS);
  Object.assign(pen, { fillStyle: ink, font: "800 7.5px system-ui, sans-serif" });
  pen.fillRect(-10, -4.5, 1.2, 9);
  pen.translate(-1.4, 0);
  if (goesLeft) pen.rotate(Math.PI);
  pen.fillText(driver.number, 0, 0.5, 9);
}

/** @param {string} variable such as "var(--red)" */
function resolved(variable) {
  return getComputedStyle(document.documentElement).getPropertyValue(variable.slice(4, -1));
}
