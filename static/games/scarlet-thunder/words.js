/** @import {State, Vehicle, View} from "./types.js" */
import { seatName } from "../../kit/seats.js";
import { t } from "../../kit/words.js";
import { extent, MSV, vehiclesOf } from "./geometry.js";

const PHASES = [
  t("phase-deal"),
  t("phase-reveal"),
  t("phase-take-over"),
  t("phase-traffic"),
  t("phase-move"),
  t("phase-attack"),
  t("phase-jetcopter"),
  t("phase-guard"),
  t("phase-guard"),
  t("phase-guard"),
  t("phase-guard"),
  t("phase-round-over"),
];

/** @param {boolean} hasEscortRule */
export const tips = (hasEscortRule) => ({
  mysteronise: t("tip-take-over"),
  pick: hasEscortRule ? t("tip-escort") : t("tip-no-escort"),
  drive: t("tip-drive"),
  second_leg: t("tip-new-board"),
  shoot: t("tip-shoot"),
  jetcopter: t("tip-jetcopter"),
});

/** @param {Vehicle} vehicle */
export const kindName = ({ kind }) => t("kind", { kind });

/**
 * @param {State} state
 * @param {Vehicle} vehicle
 */
export function vehicleName(state, vehicle) {
  const { kind, team, mysteronised } = vehicle;
  if (team === undefined)
    return t("vehicle-name", { kind, side: mysteronised ? "hostile" : "none" });
  return t("vehicle-name", { kind, side: "team", name: seatName(state, team) });
}

/**
 * A hint's label, and whose vehicle it attacks: the engine knows no names.
 * @param {State} state
 * @param {import("./types.js").Offer} offer
 */
export function labelOf(state, { action, hint }) {
  const team = state.view.road.vehicles[action.target ?? hint.ram?.target]?.team;
  if (team === undefined) return hint.label;
  return t("whose-it-is", { label: hint.label, name: seatName(state, team) });
}

/** @param {[number, number]} odds */
export const chance = ([some, all]) => t("odds", { some, all });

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
  if (result?.ended_early) return t("phase-ended-early");
  return view.ending ? t("phase-game-over") : PHASES[view.phase - 1];
}

/**
 * The rule that decided the game.
 * @param {State} state
 */
export function whyWon(state) {
  const { view, result } = state;
  const [winner] = result?.winners ?? [];
  if (winner === undefined) return result?.ended_early ? undefined : t("end-all-lost");
  if (result?.ended_early) return t(`end-early-${view.lead.replace("_", "-")}`);
  const [name, guards] = [seatName(state, winner), view.parting_guards];
  if (view.ending === "first_off") return t("end-race", { name });
  if (!view.road.escort_rule) return t("end-no-escort-rule", { name });
  if (!guards[winner]) return t("end-unguarded", { name });
  const isLevel = guards.filter((armour) => armour === guards[winner]).length > 1;
  return t(isLevel ? "end-level" : "end-escort", { name });
}

/** @param {State} state */
export function describe(state) {
  const { view } = state;
  const { rear, front, end } = extent(view);
  const names = (/** @type {number[]} */ seats) => seats.map((seat) => seatName(state, seat));
  const own = state.private[state.you[0]];
  const { turn, road, escorts, finishers } = view;
  const sentences = [
    t("position-round", { round: view.round, phase: caption(state) }),
    own && t("position-card", { card: own.card }),
    road.mysteron !== null && t("position-traitor", { name: seatName(state, road.mysteron) }),
    turn && t("position-dice", { dice: turn.dice.map(String), bonus: turn.bonus }),
    t("position-rows", { first: rear + 1, last: front, rows: end }),
    presidentLost(view) && t("position-race"),
    escorts.length > 0 && t("position-escorts", { names: names(escorts) }),
    finishers.length > 0 && t("position-finishers", { names: names(finishers) }),
    ...vehiclesOf(view)
      .sort((a, b) => b.row - a.row)
      .map((vehicle) => t("position-vehicle", { description: describeVehicle(state, vehicle) })),
  ];
  return sentences.filter(Boolean).join(" ");
}

/**
 * @param {State} state
 * @param {Vehicle} vehicle
 */
export function describeVehicle(state, vehicle) {
  const place = { row: vehicle.row + 1, lane: vehicle.lane };
  if (!vehicle.armour) return t("wreck-description", place);
  const facts = [
    t("vehicle-armour", { armour: vehicle.armour }),
    !vehicle.mysteronised && state.view.hostile.includes(vehicle.id) && t("vehicle-hostile"),
    vehicle.heading === -1 && t("vehicle-oncoming"),
    atRisk(state.view, vehicle) && t("vehicle-too-far-back"),
  ].filter((fact) => typeof fact === "string");
  return t("vehicle-description", { vehicle: vehicleName(state, vehicle), ...place, facts });
}
