// Panning and zooming the map, and dragging a tile onto it.
/** @import {Camera} from "./camera.js" */
/** @import {Point} from "../types.js" */
import { html } from "../../../kit/dom.js";
import { minus, plus, times, WAYS } from "../geometry.js";

/** A pointer that has moved fewer pixels than this is still a tap. */
const WOBBLE = 7;
const ARROWS = ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"];

/** @type {(event: MouseEvent) => Point} */
const where = (event) => [event.clientX, event.clientY];
/** @type {(a: Point, b: Point) => number} */
const apart = (a, b) => Math.hypot(...minus(a, b));

/**
 * @param {HTMLElement} map
 * @param {SVGSVGElement} screen the part of the map that the camera frames
 * @param {Camera} camera
 */
export function steerByHand(map, screen, camera) {
  /** @type {Map<number, Point>} */
  const fingers = new Map();
  const fromCentre = (/** @type {Point} */ point) => {
    const { left, top, width, height } = screen.getBoundingClientRect();
    return minus(point, [left + width / 2, top + height / 2]);
  };

  map.addEventListener("pointerdown", (event) => fingers.set(event.pointerId, where(event)));
  for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
    window.addEventListener(type, (event) => fingers.delete(event.pointerId));
  }
  map.addEventListener("pointermove", (event) => {
    const [was, now] = [fingers.get(event.pointerId), where(event)];
    if (!was || (!map.hasPointerCapture(event.pointerId) && apart(was, now) < WOBBLE)) return;
    // Capturing also keeps the drag from ending as a click on whatever it began on.
    map.setPointerCapture(event.pointerId);
    fingers.set(event.pointerId, now);
    camera.pan(times(minus(now, was), 1 / fingers.size));
    const other = [...fingers.values()].find((finger) => finger !== now);
    if (other && apart(was, other)) {
      camera.zoom(apart(now, other) / apart(was, other), fromCentre(times(plus(now, other), 0.5)));
    }
  });
  map.addEventListener("wheel", (event) => {
    event.preventDefault();
    camera.zoom(Math.exp(-event.deltaY / (event.ctrlKey ? 100 : 500)), fromCentre(where(event)));
  });
  map.addEventListener("keydown", (event) => {
    if (!ARROWS.includes(event.key)) return;
    event.preventDefault();
    camera.pan(times(WAYS[ARROWS.indexOf(event.key)], -48));
  });
  map.addEventListener("focusin", ({ target }) => {
    if (!(target instanceof SVGElement) || !target.matches(":focus-visible")) return;
    const { left, top, width, height } = target.getBoundingClientRect();
    const off = fromCentre([left + width / 2, top + height / 2]);
    const hidden =
      2 * Math.abs(off[0]) > screen.clientWidth || 2 * Math.abs(off[1]) > screen.clientHeight;
    if (hidden) camera.pan(times(off, -1));
  });
}

/**
 * Call it when a pointer goes down on a tile's button.
 * @param {PointerEvent} down
 * @param {{lift: () => void, drop: (pixels: Point) => void}} handlers
 */
export function dragTile(down, { lift, drop }) {
  const button = /** @type {HTMLElement} */ (down.currentTarget);
  const held = html("div", { class: "rb-held" }, button.firstChild?.cloneNode(true));
  const dragging = new AbortController();
  const { signal } = dragging;

  /** @param {PointerEvent} event */
  function move(event) {
    if (!held.isConnected) {
      if (apart(where(down), where(event)) < WOBBLE) return;
      document.body.append(held);
      lift();
    }
    held.style.translate = `${event.clientX}px ${event.clientY}px`;
  }

  /** @param {PointerEvent} event */
  function letGo(event) {
    dragging.abort();
    if (!held.isConnected) return;
    held.remove();
    if (event.type === "pointerup") drop(where(event));
  }

  window.addEventListener("pointermove", move, { signal });
  window.addEventListener("pointerup", letGo, { signal });
  window.addEventListener("pointercancel", letGo, { signal });
}
