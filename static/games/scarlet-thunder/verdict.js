// The result card's sentence, scores and picture.
/** @import {Score, Verdict} from "../../kit/types.js" */
/** @import {State, Vehicle} from "./types.js" */
import { svg } from "../../kit/dom.js";
import { seatBadge, seatName } from "../../kit/seats.js";
import { counted } from "../../kit/words.js";
import { extent, MSV, vehiclesOf } from "./geometry.js";
import { art, body } from "./pieces.js";

const EARLY = {
  escort: "The most armour near the President wins.",
  first_off: "The first team over the line wins.",
  furthest: "The team furthest up the road wins.",
};

/**
 * @param {State} state
 * @returns {Verdict}
 */
export function verdict(state) {
  const { view, result } = state;
  const [winner] = result?.winners ?? [];
  if (result?.ended_early) {
    const scores = view.lead === "escort" ? byArmour(view.guards) : byDistance(state);
    return { ...scores, sentence: winner === undefined ? undefined : EARLY[view.lead] };
  }
  const lost = () => driving({ id: MSV, kind: "msv", armour: 0, smoking: true }, 70, 44);
  if (winner === undefined) {
    return {
      sentence: "The President was lost, and no team was left to reach the line.",
      picture: scene(lost(), art("jetcopter", { transform: "translate(150 42) rotate(-90)" })),
    };
  }
  const name = seatName(state, winner);
  if (view.ending === "first_off") {
    return {
      ...byDistance(state),
      sentence: `The President was lost, so it came down to a race. ${name} was first over the line.`,
      picture: scene(lost(), winning(winner, "patrol_car", 250, 42)),
    };
  }
  const president = driving({ id: MSV, kind: "msv", armour: 1 }, 252, 42);
  return {
    ...(view.road.escort_rule && byArmour(view.parting_guards)),
    sentence: escorted(state, winner),
    picture: scene(winning(winner, "spv", 172, 42), president),
  };
}

/**
 * @param {State} state
 * @param {number} winner
 */
function escorted(state, winner) {
  const { road, parting_guards: guards } = state.view;
  const drove = `${seatName(state, winner)} drove the President over the line`;
  if (!road.escort_rule) return `${drove}. With no escort rule, whoever does that wins.`;
  if (!guards[winner]) return `${drove}. No team was near him, so anyone could have.`;
  return guards.filter((armour) => armour === guards[winner]).length > 1
    ? `${drove} first, while level for the most armour near him.`
    : `${drove}, as the escort with the most armour near him.`;
}

/** @param {number[]} guards */
const byArmour = (guards) => ({
  unit: "shield",
  scores: guards.map((score, seat) => ({ seats: [seat], score, text: counted(score, "shield") })),
});

/** @param {State} state */
function byDistance({ view }) {
  const { end } = extent(view);
  /** @type {(seat: number) => Score} */
  const scoreOf = (seat) => {
    const order = view.finishers.indexOf(seat);
    if (order >= 0) return { seats: [seat], score: end, text: order ? "Over later" : "First over" };
    const running = vehiclesOf(view).filter(({ team, armour }) => team === seat && armour);
    const score = Math.max(0, ...running.map(({ row }) => row));
    const text = running.length ? `${counted(end - score, "row")} to go` : "Out";
    return { seats: [seat], score, text };
  };
  const scores = view.cards.map((_, seat) => scoreOf(seat));
  // A margin in rows means something only over a rival who is still on the road.
  const onRoad = scores.filter(({ text }) => text !== "Out");
  const hasMargin = view.finishers.length < 2 && onRoad.length > 1;
  return { scores, goal: end, unit: hasMargin ? "row" : undefined };
}

/**
 * @param {Omit<Vehicle, "row" | "lane">} vehicle
 * @param {number} x
 * @param {number} y
 */
function driving(vehicle, x, y) {
  return svg(
    "g",
    { transform: `translate(${x} ${y}) scale(1.25)` },
    svg("g", { transform: "rotate(90)" }, body({ ...vehicle, row: 0, lane: 0 }, false)),
    vehicle.smoking && art("smoke"),
  );
}

/** @type {(team: number, kind: string, x: number, y: number) => SVGElement[]} */
const winning = (team, kind, x, y) => [
  driving({ id: -1, kind, armour: 1, team }, x, y),
  seatBadge(team, { size: 28, x: x - 24, y: y - 22 }),
];

/** @param {(SVGElement | SVGElement[])[]} vehicles */
function scene(...vehicles) {
  const check = { stroke: "var(--black)", "stroke-width": 10, "stroke-dasharray": 10 };
  const dashes = { stroke: "var(--white)", "stroke-width": 2, "stroke-dasharray": 14 };
  return svg(
    "svg",
    { viewBox: "0 0 300 84", "aria-hidden": true },
    svg("rect", { y: 2, width: 300, height: 80, rx: 12, fill: "var(--road)" }),
    svg("path", { d: "M8 16H292M8 68H292", opacity: 0.5, ...dashes }),
    svg("path", { d: "M206 2h20v80h-20z", fill: "var(--white)" }),
    svg("path", { d: "M211 2v80M221 82V2", ...check }),
    vehicles,
  );
}
