// The result card's scores and picture.
/** @import {Score, Verdict} from "../../kit/types.js" */
/** @import {State, Vehicle} from "./types.js" */
import { svg } from "../../kit/dom.js";
import { seatBadge } from "../../kit/seats.js";
import { t } from "../../kit/words.js";
import { extent, MSV, vehiclesOf } from "./geometry.js";
import { art, body } from "./pieces.js";
import { whyWon } from "./words.js";

/**
 * @param {State} state
 * @returns {Verdict}
 */
export function verdict(state) {
  const { view, result } = state;
  const [winner] = result?.winners ?? [];
  const sentence = whyWon(state);
  if (result?.ended_early) {
    const scores = view.lead === "escort" ? byArmour(view.guards) : byDistance(state);
    return { ...scores, sentence };
  }
  const lost = () => driving({ id: MSV, kind: "msv", armour: 0, smoking: true }, 70, 44);
  if (winner === undefined) {
    return {
      sentence,
      picture: scene(lost(), art("jetcopter", { transform: "translate(150 42) rotate(-90)" })),
    };
  }
  if (view.ending === "first_off") {
    return {
      ...byDistance(state),
      sentence,
      picture: scene(lost(), winning(winner, "patrol_car", 250, 42)),
    };
  }
  const president = driving({ id: MSV, kind: "msv", armour: 1 }, 252, 42);
  return {
    ...(view.road.escort_rule && byArmour(view.parting_guards)),
    sentence,
    picture: scene(winning(winner, "spv", 172, 42), president),
  };
}

const shields = (/** @type {number} */ count) => t("score-shields", { count });
const rows = (/** @type {number} */ count) => t("move-rows", { rows: count });

/** @param {number[]} guards */
const byArmour = (guards) => ({
  unit: shields,
  scores: guards.map((score, seat) => ({ seats: [seat], score, text: shields(score) })),
});

/** @param {State} state */
function byDistance({ view }) {
  const { end } = extent(view);
  const running = vehiclesOf(view).filter(({ team, armour }) => team !== undefined && armour);
  /** @type {(seat: number) => Score} */
  const scoreOf = (seat) => {
    const order = view.finishers.indexOf(seat);
    if (order >= 0)
      return {
        seats: [seat],
        score: end,
        text: order ? t("score-over-later") : t("score-first-over"),
      };
    const own = running.filter(({ team }) => team === seat);
    const score = Math.max(0, ...own.map(({ row }) => row));
    const text = own.length ? t("score-rows-to-go", { count: end - score }) : t("score-out");
    return { seats: [seat], score, text };
  };
  const scores = view.cards.map((_, seat) => scoreOf(seat));
  // A margin in rows means something only over a rival who is still on the road.
  const stillIn = new Set([...view.finishers, ...running.map(({ team }) => team)]);
  const hasMargin = view.finishers.length < 2 && stillIn.size > 1;
  return { scores, goal: end, unit: hasMargin ? rows : undefined };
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
