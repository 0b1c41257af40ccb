// Where things are on the roundabout, whose centre is the origin.

/** The angle from one officer to the next. */
export const TURN = 360 / 7;

/** @type {(x: number, y: number, scale?: number) => string} */
export const at = (x, y, scale = 1) => `translate(${x} ${y}) scale(${scale})`;

/**
 * A spot on an officer's card, turned so that what is drawn there stands upright.
 * @type {(place: number, x: number, radius: number) => string}
 */
export const upright = (place, x, radius) =>
  `rotate(${place * TURN}) translate(${x} ${-radius}) rotate(${-place * TURN})`;
