/** @import {State, Vehicle, View} from "./types.js" */
import { seatName } from "../../kit/seats.js";
import { listed } from "../../kit/words.js";
import { extent, MSV, vehiclesOf } from "./geometry.js";

/** @type {Record<string, string>} */
const KINDS = { spv: "SPV", msv: "MSV" };
const LANES = ["the left verge", "lane 1", "lane 2", "lane 3", "lane 4", "the right verge"];

export const PHASES = [
  "The black cards are dealt",
  "The Mysteron is revealed",
  "A vehicle is taken over",
  "The traffic moves",
  "The Mysteron moves",
  "The Mysteron attacks",
  "The Jetcopter strikes",
  "Card 2 is turned",
  "Card 2 moves and attacks",
  "Card 3 moves and attacks",
  "Card 4 moves and attacks",
  "The round is over",
];

export const TIPS = {
  mysteronise: "This round you are the traitor. Take over a vehicle that can reach your rivals.",
  pick: "Stay near the President’s star. Only his strongest escort can drive him home.",
  drive: "Tap a lit square to see the odds. A red sight means a shot, and a blast a ram.",
  second_leg: "A new board is down, and the rear one has gone. Finish your move.",
  shoot: "Spiked vehicles are the Mysteron’s, and fight the rest. A hit costs one shield.",
  jetcopter: "The Jetcopter fires twice. If the President dies, the first team off the end wins.",
};

/** @param {Vehicle} vehicle */
export const kindName = ({ kind }) => KINDS[kind] ?? kind.replace("_", " ");

/**
 * @param {State} state
 * @param {Vehicle} vehicle
 */
export function vehicleName(state, vehicle) {
  const kind = kindName(vehicle);
  if (vehicle.team !== undefined) return `${seatName(state, vehicle.team)}’s ${kind}`;
  return vehicle.mysteronised ? `Mysteronised ${kind}` : kind;
}

/** @param {Vehicle} vehicle */
export const place = ({ row, lane }) => `row ${row + 1}, ${LANES[lane]}`;

/** @param {[number, number]} odds */
export const chance = ([some, all]) => `${some}\u00a0in\u00a0${all}`;

/**
 * @param {View} view
 * @param {Vehicle} vehicle
 */
export const atRisk = (view, vehicle) =>
  vehicle.team !== undefined && vehicle.armour > 0 && vehicle.row < view.safe_from;

/** @param {View} view */
export const presidentLost = (view) =>
  !view.road.vehicles[MSV]?.armour && view.ending !== "escorted";

/** @param {State} state */
export function describe(state) {
  const { view } = state;
  const { rear, front, end } = extent(view);
  const names = (/** @type {number[]} */ seats) => listed(seats.map((s) => seatName(state, s)));
  const own = state.private[state.you[0]];
  const sentences = [
    `Round ${view.round}, phase ${view.phase}: ${PHASES[view.phase - 1]}`,
    own && `You hold black card ${own.card}`,
    view.road.mysteron !== null && `${names([view.road.mysteron])} is the Mysteron`,
    view.turn && `The dice are ${view.turn.dice.join(", ")}, with a bonus of ${view.turn.bonus}`,
    `Rows ${rear + 1} to ${front} of ${end} are in play`,
    presidentLost(view) && "The President is lost: the first team off the end wins",
    view.escorts.length > 0 && `Escort: ${names(view.escorts)}`,
    view.finishers.length > 0 && `Off the end: ${names(view.finishers)}`,
    ...vehiclesOf(view)
      .sort((a, b) => b.row - a.row)
      .map((vehicle) => describeVehicle(state, vehicle)),
  ];
  return `${sentences.filter(Boolean).join(". ")}.`;
}

/**
 * @param {State} state
 * @param {Vehicle} vehicle
 */
export function describeVehicle(state, vehicle) {
  if (!vehicle.armour) return `Wreck on ${place(vehicle)}`;
  const facts = [
    `${vehicleName(state, vehicle)} on ${place(vehicle)}`,
    `armour ${vehicle.armour}`,
    state.view.hostile.includes(vehicle.id) && "hostile",
    vehicle.heading === -1 && "oncoming",
    atRisk(state.view, vehicle) && "may be left behind",
  ];
  return facts.filter(Boolean).join(", ");
}
