// Why the obvious move is not on offer. It puts the view and the offers into words, and decides
// nothing.
/** @import {Plan, State, Vehicle} from "./types.js" */
import { seatName } from "../../kit/seats.js";
import { t } from "../../kit/words.js";
import { BOARD_ROWS, extent, MSV, vehiclesOf } from "./geometry.js";
import { covers } from "./pieces.js";
import { vehicleName } from "./words.js";

const ROAD_SHUT = t("why-road-shut");

/**
 * What stands between this player and the far edge, if they are near enough to wonder.
 * @param {State} state
 * @param {Plan} plan
 */
export function barrier(state, plan) {
  const { view } = state;
  const { front, end } = extent(view);
  if (plan.vehicle === MSV || (plan.vehicle === null && plan.movers.includes(MSV))) {
    return end - view.road.vehicles[MSV].row <= BOARD_ROWS / 2 ? notEscort(state, plan) : null;
  }
  const stopsAtEdge = plan.destinations.some(({ action }) => action.row === front - 1);
  const isOwn = view.road.vehicles[plan.vehicle ?? -1]?.team !== undefined;
  return view.held_back && stopsAtEdge && isOwn ? ROAD_SHUT : null;
}

/**
 * @param {State} state
 * @param {Plan} plan
 */
function notEscort(state, { ask: { seat } }) {
  const { barred, escorts, guards } = state.view;
  if (!barred.includes(seat)) return null;
  const [escort] = escorts;
  return t("why-not-escort", {
    name: seatName(state, escort),
    most: guards[escort],
    yours: guards[seat],
  });
}

/**
 * The answer to a tap on a square that offers nothing.
 * @param {State} state
 * @param {Plan | null} plan
 * @param {{row: number, lane: number}} square
 */
export function whyNot(state, plan, square) {
  const [there] = vehiclesOf(state.view)
    .filter((vehicle) => covers(vehicle, square))
    .sort((a, b) => b.armour - a.armour);
  if (plan?.destinations.length) return whyNotThere(state, plan, square.row, there);
  if (!there) return plan?.movers.length ? t("why-pick-first") : null;
  if (!there.armour) return t("why-wreck");
  const vehicle = vehicleName(state, there);
  if (!plan) return t("why-just-looking", { vehicle, armour: there.armour });
  return t(plan.movers.length ? whyNotMove(state, there) : whyNotAim(state, there), { vehicle });
}

/**
 * @param {State} state
 * @param {Plan} plan
 * @param {number} row
 * @param {Vehicle | undefined} there
 */
function whyNotThere(state, plan, row, there) {
  const { view } = state;
  const vehicle = view.road.vehicles[plan.vehicle ?? MSV];
  const rows = (row - vehicle.row) * (vehicle.heading ?? 1);
  const lengths = plan.destinations.map(({ hint }) => hint.lanes.length);
  const [least, most] = [Math.min(...lengths), Math.max(...lengths)];
  if (rows <= 0) return t("why-backwards");
  if (rows > most) {
    const wall = row >= extent(view).front && barrier(state, plan);
    return wall || t("why-too-far", { rows: most });
  }
  if (rows < least) return t("why-too-near", { kind: vehicle.kind });
  if (!there?.armour) return t("why-no-way");
  return view.hostile.includes(there.id) === view.hostile.includes(vehicle.id)
    ? t("why-taken")
    : t("why-no-ram");
}

/**
 * @param {State} state
 * @param {Vehicle} vehicle
 * @returns {string} a message's name
 */
function whyNotMove({ view }, { id, team, mysteronised }) {
  if (view.turn?.moved.includes(id)) return "why-moved";
  if (id === MSV) return "why-guards-only";
  if (mysteronised) return "why-traitor-only";
  return team === undefined ? "why-traffic" : "why-not-yours";
}

/**
 * @param {State} state
 * @param {Vehicle} vehicle
 * @returns {string} a message's name
 */
function whyNotAim({ view }, { id }) {
  if (view.stage === "mysteronise") return "why-not-traffic";
  const isTraitor = view.turn?.seat === view.road.mysteron;
  if (view.hostile.includes(id) === isTraitor) {
    return isTraitor ? "why-own-side" : "why-not-hostile";
  }
  return view.stage === "shoot" ? "why-out-of-range" : "why-other-half";
}
