// Every animation is a promise that ends at once when the player wants no motion, the page is
// hidden, or the shell is catching up.

const reduced = matchMedia("(prefers-reduced-motion: reduce)");
/** @type {Set<() => void>} */
const running = new Set();
let tempo = 1;
/** A page that is hidden meanwhile never paints. */
const LONGEST_PAINT_MS = 500;

/**
 * For the shell: 1 is normal, 0.5 twice as fast, and 0 also ends whatever is moving.
 * @param {number} scale
 */
export function setTempo(scale) {
  tempo = scale;
  if (scale === 0) for (const finish of [...running]) finish();
}

/** Whether moves are being skipped, so that nobody would see or want an effect. */
export const isSkipping = () => tempo === 0 || document.hidden;

export const isStill = () => isSkipping() || reduced.matches;

/**
 * @param {number} ms
 * @param {() => void} [atEnd]
 * @returns {Promise<void>}
 */
function lasting(ms, atEnd) {
  return new Promise((resolve) => {
    const finish = () => {
      clearTimeout(timeout);
      running.delete(finish);
      atEnd?.();
      resolve();
    };
    const timeout = setTimeout(finish, ms);
    running.add(finish);
  });
}

/**
 * Time to take something in. Reduced motion keeps it.
 * @param {number} ms
 */
export async function pause(ms) {
  if (!isSkipping()) await lasting(ms * tempo);
}

/**
 * Plays keyframes. They leave no trace: put the element in its final place first.
 * @param {Element | null | undefined} element
 * @param {Keyframe[] | PropertyIndexedKeyframes} keyframes
 * @param {number} ms
 * @param {KeyframeAnimationOptions} [options]
 */
export async function animate(element, keyframes, ms, options = {}) {
  if (!element || isStill()) return;
  const timing = { duration: ms * tempo, delay: (options.delay ?? 0) * tempo };
  const playing = element.animate(keyframes, { easing: "ease-in-out", ...options, ...timing });
  await lasting(timing.delay + timing.duration * (options.iterations ?? 1), () => playing.finish());
}

/** Waits until what has been drawn is on the screen. */
export async function painted() {
  if (isStill()) return;
  const frame = new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  await Promise.race([frame, lasting(LONGEST_PAINT_MS)]);
}

/** @param {number} t */
export const easeInOut = (t) => t * t * (3 - 2 * t);

/**
 * Calls `step` on every frame with the progress from 0 to 1, and always with 1 at the end.
 * @param {number} ms
 * @param {(progress: number) => void} step
 * @param {(t: number) => number} [ease]
 */
export async function tween(ms, step, ease = easeInOut) {
  if (!isStill()) {
    const [start, duration] = [performance.now(), ms * tempo];
    let frame = requestAnimationFrame(function onFrame() {
      step(ease(Math.min(1, (performance.now() - start) / duration)));
      frame = requestAnimationFrame(onFrame);
    });
    await lasting(duration, () => cancelAnimationFrame(frame));
  }
  step(1);
}
