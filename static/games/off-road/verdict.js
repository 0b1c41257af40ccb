// How far each car got, and why the race ended as it did.
/** @import {Verdict} from "../../kit/types.js" */
/** @import {Race, View} from "./types.js" */
import { svg } from "../../kit/dom.js";
import { car } from "./pieces.js";

/** The line is one step past the last section. @param {View} view */
const finishOf = (view) => view.sections + 1;

/**
 * @param {View} view
 * @param {number} seat
 */
export function progress(view, seat) {
  const left = finishOf(view) - view.cars[seat];
  return left ? `${left} to go` : "Finished";
}

/** @param {Race} state */
function rule({ view, result }) {
  const lead = Math.max(...view.cars);
  if (!result?.winners.length) return undefined;
  if (lead === 0) return "No car had left the start, so all are level.";
  if (lead < finishOf(view)) return "The car in front wins.";
  if (result.winners.length === 1) return "The first car over the finish line wins.";
  return "Everyone had as many turns, so all who crossed the line in the last round win.";
}

/**
 * @param {Race} state
 * @returns {Verdict}
 */
export function verdict(state) {
  const { view } = state;
  const scores = view.cars.map((score, seat) => ({
    seats: [seat],
    score,
    text: progress(view, seat),
    piece: () => svg("svg", { viewBox: "-34 -34 68 68", overflow: "visible" }, car(seat, 90)),
  }));
  // A shared win has no gap to speak of.
  const isLevel = (state.result?.winners.length ?? 0) > 1;
  return {
    sentence: rule(state),
    scores,
    unit: isLevel ? undefined : "step",
    goal: finishOf(view),
  };
}
