// Children tap twice. The second tap would press whatever the first one put under the finger, so
// a tap in the same place straight after another presses nothing, on any board or dialog.

const PAUSE_MS = 400;
/** Less than a control's width, so that its neighbour can be pressed at once. */
const REACH_PX = 40;
const MAY_REPEAT = '[data-repeats], .is-racing .board, textarea, input:not([type="checkbox"])';

/** @type {{x: number, y: number, at: number} | undefined} Where a finger last lifted. */
let last;
let isRepeat = false;

/** @param {PointerEvent} event */
function onLanding({ clientX, clientY, timeStamp, target }) {
  isRepeat =
    last !== undefined &&
    timeStamp - last.at < PAUSE_MS &&
    Math.hypot(clientX - last.x, clientY - last.y) < REACH_PX &&
    !(target instanceof Element && target.closest(MAY_REPEAT));
}

/** @param {PointerEvent} event */
function onLifting({ clientX, clientY, timeStamp }) {
  // An ignored tap does not prolong the pause, or steady tapping would never get through.
  if (!isRepeat) last = { x: clientX, y: clientY, at: timeStamp };
}

/** @param {Event} event */
function ignoreRepeat(event) {
  if (!isRepeat) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

function forget() {
  isRepeat = false;
}

/** @param {MouseEvent} event */
function onClick(event) {
  // A click made by a key has no `detail`.
  if (event.detail > 0) ignoreRepeat(event);
  forget();
}

addEventListener("pointerdown", onLanding, true);
addEventListener("pointerup", onLifting, true);
// Only the click is ignored, so a drag may start at once.
addEventListener("click", onClick, true);
// A tap outside a dialog asks it to close. So do Escape and Android's Back, which must still work.
addEventListener("cancel", ignoreRepeat, true);
addEventListener("pointercancel", forget, true);
addEventListener("keydown", forget, true);
