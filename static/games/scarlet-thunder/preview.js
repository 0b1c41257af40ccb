// What the chosen move would do, with its exact odds, and the button that commits to it.
/** @import {Child} from "../../kit/types.js" */
/** @import {Offer, Plan, State, Vehicle} from "./types.js" */
import { html } from "../../kit/dom.js";
import { seatName } from "../../kit/seats.js";
import { counted, listed } from "../../kit/words.js";
import { MSV } from "./geometry.js";
import { targetOf } from "./plan.js";
import { barrier } from "./reasons.js";
import { waysTo } from "./road/marks.js";
import { caption, chance, kindName, presidentLost, vehicleName } from "./words.js";

const NEXT = {
  vehicle: "Move each of these once, in any order.",
  die: "It may drive that many rows, or more with the yellow bonus.",
  waiting: "Finding the way…",
  destination: "Tap a lit square. Those with a + add the yellow die.",
  target: "Tap a target.",
};

/**
 * It scrolls when there is much to say.
 * @param {Child[]} facts
 */
export const factList = (facts) =>
  html(
    "ul",
    { class: "st-facts", tabindex: 0, "aria-label": "What to know" },
    facts.map((fact) => fact && html("li", null, fact)),
  );

/**
 * @param {State} state
 * @param {Plan} plan
 * @param {Child} answer to a tap on the road
 * @param {Child} warning
 */
export function preview(state, plan, answer, warning) {
  const { chosen, pass, next } = plan;
  const ways = chosen ? waysTo(plan, chosen) : [];
  const other = chosen && ways.length > 1 && ways[(ways.indexOf(chosen) + 1) % ways.length];
  const wall = barrier(state, plan);
  const note = answer || (wall && html("strong", { class: "st-note" }, wall));
  const words = chosen
    ? facts(state, chosen)
    : [!note && instruction(plan), next !== "target" && warning];
  return [
    factList([chosen && stakes(state, chosen), note, ...words]),
    html(
      "div",
      { class: "st-buttons" },
      pass && button("pass", "Hold fire", () => plan.send(pass)),
      other &&
        button("swipe", other.hint.ram ? "Side swipe" : "No swipe", () =>
          plan.choose(other, { browsing: true }),
        ),
      chosen &&
        button("confirm", verb(chosen), () => plan.send(chosen), {
          class: ["button", isRisky(chosen) ? "danger" : "go"],
          "aria-busy": plan.sent,
          "data-autofocus": true,
        }),
    ),
  ];
}

/**
 * The server's prompt is for a whole decision. This one follows the taps within it.
 * @param {State} state
 * @param {Plan | null} plan
 */
export function promptFor(state, plan) {
  const { view, log, asks } = state;
  // Someone who arrives during a pause has no last event to read.
  if (log && !asks.length) return `${caption(state)}.`;
  if (!plan || plan.sent) return null;
  if (plan.next === "die" && plan.vehicle !== null) {
    return `Which die moves the ${kindName(view.road.vehicles[plan.vehicle])}?`;
  }
  if (plan.chosen?.hint.fatal) return "Sure? The President may not survive.";
  if (plan.next === "vehicle" && plan.die !== null) return `Which vehicle takes the ${plan.die}?`;
  return plan.chosen && !plan.pass ? `Sure? Press “${verb(plan.chosen)}”` : null;
}

/** @param {Plan} plan */
function instruction({ next, destinations, ask, vehicle }) {
  if (next === "confirm") return null;
  if (ask.kind === "mysteronise") return "Tap any grey vehicle. It will fight for you.";
  if (vehicle === MSV) return "Tap a lit square. He moves by the yellow die alone.";
  const noBonus = next === "destination" && !destinations.some(({ hint }) => hint.bonus);
  return noBonus ? "Tap a lit square." : NEXT[next];
}

/**
 * @param {string} key
 * @param {string} words
 * @param {() => void} onclick
 * @param {Record<string, any>} [attributes]
 */
function button(key, words, onclick, attributes) {
  return html("button", { key, class: "button", onclick, ...attributes }, words);
}

/** @param {Offer} offer */
const isRisky = ({ action, hint }) => action.type === "shoot" || hint.ram || hint.fatal;

/** @param {Offer} offer */
function verb({ action, hint }) {
  if (action.type === "shoot") return "Fire!";
  if (action.type === "mysteronise") return "Take over";
  if (hint.ram) return "Ram!";
  return hint.lanes.length ? "Drive" : "Stay";
}

/**
 * @param {State} state
 * @param {Offer} offer
 * @returns {Child[]}
 */
function facts(state, offer) {
  const { action, hint } = offer;
  const { vehicles } = state.view.road;
  const name = (/** @type {number} */ id) => vehicleName(state, vehicles[id]);
  if (action.type !== "drive") {
    const odds = hint.odds && `Hits on ${hint.need}+: ${chance(hint.odds)}`;
    const { id, armour } = vehicles[targetOf(offer)];
    return [
      html("strong", null, name(id)),
      odds || "It stays hostile for good.",
      odds && !hint.fatal && (armour > 1 ? `It has ${armour} armour.` : "A hit wrecks it."),
    ];
  }
  const { wrecks, ram, shots = [], lifts = [] } = hint;
  const count = wrecks?.squares.length;
  const wreck = count === 1 ? "A wreck" : `${count} wrecks`;
  const leftBehind =
    vehicles[action.vehicle].team !== undefined && action.row < state.view.safe_from;
  return [
    html("strong", null, headline(offer)),
    hint.edge === "exit" && leaving(state, vehicles[action.vehicle]),
    wrecks && `${wreck}: ${chance(wrecks.odds)} to get through`,
    ram && `Ram ${name(ram.target)}: win ${chance(ram.win)}, lose ${chance(ram.lose)}`,
    ...shots.map(
      (/** @type {{target: number, odds: [number, number]}} */ shot) =>
        `Can shoot ${kindName(vehicles[shot.target])}: ${chance(shot.odds)}`,
    ),
    zone(state, offer),
    lifts.length > 0 && `Leaves behind ${listed(lifts.map(name))}`,
    leftBehind && html("span", { class: "error" }, "It may be left behind there."),
  ];
}

/**
 * Whether a team's vehicle would stop inside the dotted box round the President.
 * @param {State} state
 * @param {Offer} offer
 */
function zone({ view }, { action, hint }) {
  const { vehicles, escort_rule } = view.road;
  const isTeams = vehicles[action.vehicle].team !== undefined;
  if (!escort_rule || !isTeams || presidentLost(view) || hint.edge === "exit") return null;
  const isInside = Math.abs(action.row - vehicles[MSV].row) <= view.escort_rows;
  return isInside ? "In the escort zone" : "Outside the escort zone";
}

/**
 * @param {State} state
 * @param {Offer} offer
 */
function stakes(state, { hint: { fatal } }) {
  if (!fatal) return null;
  const winner = fatal.winner === null ? "nobody" : seatName(state, fatal.winner);
  const outcome = fatal.ends ? `the game ends, and ${winner} wins` : "first over the line wins";
  return html("strong", { class: "st-stakes" }, `This may kill the President! Then ${outcome}.`);
}

/**
 * @param {State} state
 * @param {Vehicle} vehicle
 */
function leaving({ view }, { id, team }) {
  if (id === MSV) return "You win!";
  if (team === undefined) return "It is gone for good.";
  if (presidentLost(view)) return "You win!";
  return view.finishers.length
    ? "It can no longer guard the President."
    : "It stops guarding, but you win if the President dies.";
}

/** @param {Offer} offer */
function headline({ action, hint }) {
  if (hint.edge === "exit") return action.vehicle === MSV ? "Drive him to safety!" : "Off the end";
  const rows = hint.lanes.length;
  if (!rows) return "Stay here";
  const how = hint.edge ? ", onto a new board" : hint.bonus ? ", with the bonus" : "";
  return `${counted(rows, "row")}${how}`;
}
