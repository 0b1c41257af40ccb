// Why the obvious move is not on offer. It puts the view and the offers into words, and decides
// nothing.
/** @import {Plan, State, Vehicle} from "./types.js" */
import { seatName } from "../../kit/seats.js";
import { counted } from "../../kit/words.js";
import { BOARD_ROWS, extent, MSV, vehiclesOf } from "./geometry.js";
import { covers } from "./pieces.js";
import { kindName, vehicleName } from "./words.js";

const ROAD_SHUT = "No new road is laid until the President is off the rear board.";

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
  const scores = `${guards[escorts[0]]} armour near him to your ${guards[seat]}`;
  return `Only the escort can take him over the line. ${seatName(state, escorts[0])} has ${scores}.`;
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
  if (!there) return plan?.movers.length ? "First pick a vehicle and a die." : null;
  if (!there.armour) return "A wreck. Driving through it takes a roll.";
  const name = vehicleName(state, there);
  if (!plan) return `${name}: ${there.armour} armour.`;
  return `${name}: ${plan.movers.length ? whyNotMove(state, there) : whyNotAim(state, there)}.`;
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
  if (rows <= 0) return "Vehicles only drive the way that they point.";
  if (rows > most) {
    const wall = row >= extent(view).front && barrier(state, plan);
    return wall || `Too far. It can go ${counted(most, "row")}.`;
  }
  if (rows < least) return `The ${kindName(vehicle)} cannot stop short.`;
  if (!there?.armour) return "No way there. Each row forward can cross one lane, if it is clear.";
  return view.hostile.includes(there.id) === view.hostile.includes(vehicle.id)
    ? "That square is taken."
    : "A ram must land on the very last step of the move.";
}

/**
 * @param {State} state
 * @param {Vehicle} vehicle
 */
function whyNotMove({ view }, { id, team, mysteronised }) {
  if (view.turn?.moved.includes(id)) return "it has moved this turn";
  if (id === MSV) return "only the guards drive it";
  if (mysteronised) return "only the traitor drives it";
  return team === undefined ? "traffic drives itself" : "not yours to drive";
}

/**
 * @param {State} state
 * @param {Vehicle} vehicle
 */
function whyNotAim({ view }, { id }) {
  if (view.stage === "mysteronise") return "only plain traffic can be taken over";
  const isTraitor = view.turn?.seat === view.road.mysteron;
  if (view.hostile.includes(id) === isTraitor) {
    return isTraitor ? "it is on your side" : "guards may attack only the traitor’s side";
  }
  return view.stage === "shoot" ? "out of the line of fire" : "not on this half of the road";
}
