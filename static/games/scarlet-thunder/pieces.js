// Nothing here is told by colour alone: a team has its badge, a hostile vehicle its spikes, and
// every vehicle an arrow on its nose and a shield for each point of armour.
/** @import {Vehicle, View} from "./types.js" */
import { art, fetchArt } from "../../kit/art.js";
import { memo, svg } from "../../kit/dom.js";
import { icon } from "../../kit/icons.js";
import { seatBadge, seatColor } from "../../kit/seats.js";
import { t } from "../../kit/words.js";
import { at, centre, MSV, pose, ROW, vehiclesOf } from "./geometry.js";
import { atRisk } from "./words.js";

export { art };
export const artArrives = fetchArt(new URL("art.svg", import.meta.url));
/** Dull, so that only the vehicles in the chase have colour. */
const GREYS = ["#c9c0ae", "#aab6bc", "#bfb2b5", "#b2baa9"];

/** @param {Vehicle} vehicle */
function paint(vehicle) {
  if (!vehicle.armour) return "#3b3633";
  if (vehicle.team !== undefined) return seatColor(vehicle.team);
  if (vehicle.mysteronised) return "#5b3a94";
  return vehicle.id === MSV ? "var(--white)" : GREYS[vehicle.id % GREYS.length];
}

/**
 * @param {Vehicle} vehicle
 * @param {boolean} hostile
 */
export function body(vehicle, hostile) {
  const halves = vehicle.tail === undefined ? [0] : [ROW / 2, -ROW / 2];
  const nose = vehicle.tail === undefined ? -22 : -44;
  const wrecked = !vehicle.armour;
  const isChasing = !wrecked && (hostile || vehicle.team !== undefined || vehicle.id === MSV);
  return svg(
    "g",
    { class: "st-body", transform: pose(vehicle) },
    isChasing && art("streaks", { class: "st-streaks", y: -nose }),
    vehicle.id === MSV && !wrecked && art("halo"),
    hostile && halves.map((y) => art("spikes", { transform: `translate(0 ${y}) scale(1.06)` })),
    art(vehicle.kind, {
      color: paint(vehicle),
      class: wrecked && "st-wrecked",
      transform: wrecked && `rotate(${(vehicle.id % 2 ? 24 : -24) / halves.length ** 2})`,
    }),
    wrecked ? halves.map((y) => art("debris", { y })) : art("nose", { y: nose }),
  );
}

/**
 * Whose it is, and its armour. They stay upright as it turns.
 * @param {Vehicle} vehicle
 */
function markings(vehicle) {
  return [
    vehicle.team !== undefined && seatBadge(vehicle.team, { size: 20, x: -17, y: 11 }),
    vehicle.mysteronised && art("eye", { transform: "translate(-16 12) scale(.85)" }),
    Array.from({ length: vehicle.armour }, (_, i) => art("shield", { x: 20, y: 15 - i * 11 })),
  ];
}

/**
 * @param {Vehicle} vehicle
 * @param {boolean} hostile
 */
function nameTag({ id, team }, hostile) {
  if (id !== MSV && !(hostile && team !== undefined)) return null;
  const width = hostile ? 42 : 56;
  return svg(
    "g",
    { class: ["st-name-tag", hostile && "st-hostile"], transform: "translate(0 25)" },
    svg("rect", { x: -width / 2, y: -6, width, height: 12, rx: 6 }),
    svg(
      "text",
      { y: 3.3, textLength: width - 8, lengthAdjust: "spacingAndGlyphs" },
      hostile ? t("tag-traitor") : t("tag-president"),
    ),
  );
}

/**
 * Wrecks lie under long vehicles, and those under the rest. Any that share a square make room.
 * @param {View} view
 */
export function pieces(view) {
  const height = (/** @type {Vehicle} */ { armour, tail }) =>
    armour && (tail === undefined ? 2 : 1);
  // The rear ones go first, so that no name tag is hidden by the vehicle behind.
  const vehicles = vehiclesOf(view).sort((a, b) => height(a) - height(b) || a.row - b.row);
  return vehicles.map((vehicle) => {
    const hostile = vehicle.armour > 0 && view.hostile.includes(vehicle.id);
    const isAtRisk = atRisk(view, vehicle);
    const inputs = [{ ...vehicle, row: null, lane: null }, pose(vehicle), hostile, isAtRisk];
    return svg(
      "g",
      { key: `vehicle-${vehicle.id}`, transform: at(centre(vehicle.row, vehicle.lane)) },
      memo(svg("g", { class: "st-piece", transform: elbowRoom(view, vehicle) }), inputs, () => [
        body(vehicle, hostile),
        vehicle.armour > 0 && markings(vehicle),
        vehicle.armour > 0 && nameTag(vehicle, hostile),
        vehicle.smoking && art("smoke", { class: "st-smoke" }),
        isAtRisk && [
          svg("circle", { class: "st-alarm", cx: -17, cy: -11, r: 10 }),
          svg("g", { color: "var(--black)" }, icon("warning", { size: 15, x: -17, y: -12 })),
        ],
      ]),
    );
  });
}

/**
 * @param {View} view
 * @param {Vehicle} vehicle
 */
function elbowRoom(view, vehicle) {
  if (!vehicle.armour || vehicle.tail !== undefined) return null;
  const sharing = vehiclesOf(view).filter((other) => other.armour && covers(other, vehicle));
  if (sharing.length === 1) return null;
  const side = sharing.indexOf(vehicle) ? 1 : -1;
  return `translate(${side * 14} ${side * 6}) scale(.72)`;
}

/**
 * @param {Vehicle} vehicle
 * @param {{row: number, lane: number}} square
 */
export function covers({ row, lane, tail, heading = 1 }, square) {
  if (row === square.row) return lane === square.lane;
  return row - heading === square.row && tail === square.lane;
}

/**
 * A vehicle on its own, for a button.
 * @param {View} view
 * @param {Vehicle} vehicle
 */
export function portrait(view, vehicle) {
  const long = vehicle.tail !== undefined;
  const straight = { ...vehicle, tail: long ? vehicle.lane : undefined };
  const fit = long && `scale(.55) translate(0 ${(-(vehicle.heading ?? 1) * ROW) / 2})`;
  const hostile = view.hostile.includes(vehicle.id);
  const frame = svg("svg", { class: "st-portrait", viewBox: "-28 -27 56 54", "aria-hidden": true });
  return memo(frame, [vehicle, hostile], () => [
    svg("g", { transform: fit }, body(straight, hostile)),
    markings(vehicle),
  ]);
}

/** @param {[number, number]} square */
export function jetcopter([row, lane]) {
  return svg(
    "g",
    { key: "jetcopter", transform: at(centre(row, lane)) },
    svg("g", { class: "st-jetcopter" }, art("jetcopter"), art("rotor", { class: "st-rotor" })),
  );
}
