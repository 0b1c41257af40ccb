/** @import {State, Vehicle, View} from "./types.js" */
import { seatName } from "../../kit/seats.js";
import { listed } from "../../kit/words.js";
import { extent, MSV, vehiclesOf } from "./geometry.js";

/** @type {Record<string, string>} */
const KINDS = { spv: "armoured car", msv: "President’s car" };
const LANES = ["the left verge", "lane 1", "lane 2", "lane 3", "lane 4", "the right verge"];

const PHASES = [
  "The cards are dealt",
  "The traitor is revealed",
  "A vehicle is taken over",
  "The traffic moves",
  "The traitor moves",
  "The traitor attacks",
  "The Jetcopter strikes",
  "A guard’s turn",
  "A guard’s turn",
  "A guard’s turn",
  "A guard’s turn",
  "The round is over",
];

/** @param {boolean} hasEscortRule */
export const tips = (hasEscortRule) => ({
  mysteronise: "This round you may attack. Take over some traffic near your rivals.",
  pick: hasEscortRule
    ? "To win, keep the most armour near the President, then drive him over the line."
    : "To win, be the one who drives the President over the line.",
  drive: "Tap a lit square. A red sight means a shot from there, and a blast a ram.",
  second_leg: "A new board is down, and the rear one has gone. Finish your move.",
  shoot: "Green spikes mark the traitor’s side. A hit takes one shield of armour.",
  jetcopter: "It fires twice. If the President is lost, the first team over the line wins.",
});

/** @param {Vehicle} vehicle */
export const kindName = ({ kind }) => KINDS[kind] ?? kind.replace("_", " ");

/**
 * @param {State} state
 * @param {Vehicle} vehicle
 */
export function vehicleName(state, vehicle) {
  const kind = kindName(vehicle);
  if (vehicle.team !== undefined) return `${seatName(state, vehicle.team)}’s ${kind}`;
  return vehicle.mysteronised ? `hostile ${kind}` : kind;
}

/**
 * A hint's label, and whose vehicle it attacks: the engine knows no names.
 * @param {State} state
 * @param {import("./types.js").Offer} offer
 */
export function labelOf(state, { action, hint }) {
  const team = state.view.road.vehicles[action.target ?? hint.ram?.target]?.team;
  return team === undefined ? hint.label : `${hint.label}. It is ${seatName(state, team)}’s`;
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
export function caption({ view, result }) {
  if (result?.ended_early) return "Ended early";
  return view.ending ? "The game is over" : PHASES[view.phase - 1];
}

/** @param {State} state */
export function describe(state) {
  const { view } = state;
  const { rear, front, end } = extent(view);
  const names = (/** @type {number[]} */ seats) => listed(seats.map((s) => seatName(state, s)));
  const own = state.private[state.you[0]];
  const sentences = [
    `Round ${view.round}: ${caption(state)}`,
    own && `You hold black card ${own.card}`,
    view.road.mysteron !== null && `${names([view.road.mysteron])} is the traitor`,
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
    !vehicle.mysteronised && state.view.hostile.includes(vehicle.id) && "hostile",
    vehicle.heading === -1 && "oncoming",
    atRisk(state.view, vehicle) && "may be left behind",
  ];
  return facts.filter(Boolean).join(", ");
}
