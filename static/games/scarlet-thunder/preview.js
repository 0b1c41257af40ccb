// What the chosen move would do, with its exact odds, and the button that commits to it.
/** @import {Child} from "../../kit/types.js" */
/** @import {Offer, Plan, State, Vehicle} from "./types.js" */
import { html } from "../../kit/dom.js";
import { seatName } from "../../kit/seats.js";
import { t } from "../../kit/words.js";
import { MSV } from "./geometry.js";
import { targetOf } from "./plan.js";
import { barrier } from "./reasons.js";
import { waysTo } from "./road/marks.js";
import { caption, chance, presidentLost, vehicleName } from "./words.js";

const NEXT = {
  vehicle: t("how-vehicle"),
  die: t("how-die"),
  waiting: t("how-waiting"),
  destination: t("how-square-with-bonus"),
  target: t("how-target"),
};

/**
 * It scrolls when there is much to say.
 * @param {Child[]} facts
 */
export const factList = (facts) =>
  html(
    "ul",
    { class: "st-facts", tabindex: 0, "aria-label": t("facts") },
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
      pass && button("pass", t("button-hold-fire"), () => plan.send(pass)),
      other &&
        button("swipe", other.hint.ram ? t("button-swipe") : t("button-no-swipe"), () =>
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
  if (log && !asks.length) return t("prompt-phase", { phase: caption(state) });
  if (!plan || plan.sent) return null;
  if (plan.next === "die" && plan.vehicle !== null) {
    return t("prompt-which-die", { kind: view.road.vehicles[plan.vehicle].kind });
  }
  if (plan.chosen?.hint.fatal) return t("prompt-fatal");
  if (plan.next === "vehicle" && plan.die !== null)
    return t("prompt-which-vehicle", { die: plan.die });
  return plan.chosen && !plan.pass ? t("prompt-sure", { button: verb(plan.chosen) }) : null;
}

/** @param {Plan} plan */
function instruction({ next, destinations, ask, vehicle }) {
  if (next === "confirm") return null;
  if (ask.kind === "mysteronise") return t("how-take-over");
  if (vehicle === MSV) return t("how-president");
  const noBonus = next === "destination" && !destinations.some(({ hint }) => hint.bonus);
  return noBonus ? t("how-square") : NEXT[next];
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
  if (action.type === "shoot") return t("button-fire");
  if (action.type === "mysteronise") return t("button-take-over");
  if (hint.ram) return t("button-ram");
  return hint.lanes.length ? t("button-drive") : t("button-stay");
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
    const odds = hint.odds && t("fact-hits-on", { need: hint.need, odds: chance(hint.odds) });
    const { id, armour } = vehicles[targetOf(offer)];
    return [
      html("strong", null, name(id)),
      odds || t("fact-stays-hostile"),
      odds && !hint.fatal && (armour > 1 ? t("fact-armour", { armour }) : t("fact-last-armour")),
    ];
  }
  const { wrecks, ram, shots = [], lifts = [] } = hint;

  const leftBehind =
    vehicles[action.vehicle].team !== undefined && action.row < state.view.safe_from;
  return [
    html("strong", null, headline(offer)),
    hint.edge === "exit" && leaving(state, vehicles[action.vehicle]),
    wrecks && t("fact-wrecks", { count: wrecks.squares.length, odds: chance(wrecks.odds) }),
    ram &&
      t("fact-ram", { vehicle: name(ram.target), win: chance(ram.win), lose: chance(ram.lose) }),
    ...shots.map((/** @type {{target: number, odds: [number, number]}} */ shot) =>
      t("fact-shot", { kind: vehicles[shot.target].kind, odds: chance(shot.odds) }),
    ),
    zone(state, offer),
    lifts.length > 0 && t("fact-lifts", { vehicles: lifts.map(name) }),
    leftBehind && html("span", { class: "error" }, t("fact-too-far-back")),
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
  return isInside ? t("fact-in-zone") : t("fact-out-of-zone");
}

/**
 * @param {State} state
 * @param {Offer} offer
 */
function stakes(state, { hint: { fatal } }) {
  if (!fatal) return null;
  const outcome =
    fatal.winner === null
      ? { outcome: "nobody", name: "" }
      : { outcome: "winner", name: seatName(state, fatal.winner) };
  const words = t("stakes", fatal.ends ? outcome : { outcome: "race" });
  return html("strong", { class: "st-stakes" }, words);
}

/**
 * @param {State} state
 * @param {Vehicle} vehicle
 */
function leaving({ view }, { id, team }) {
  if (id === MSV) return t("leaving-wins");
  if (team === undefined) return t("leaving-for-good");
  if (presidentLost(view)) return t("leaving-wins");
  return view.finishers.length ? t("leaving-late") : t("leaving-first");
}

/** @param {Offer} offer */
function headline({ action, hint }) {
  if (hint.edge === "exit")
    return action.vehicle === MSV ? t("move-to-safety") : t("move-off-the-end");
  const rows = hint.lanes.length;
  if (!rows) return t("move-nowhere");
  if (hint.edge) return t("move-onto-new-board", { rows });
  return t(hint.bonus ? "move-with-bonus" : "move-rows", { rows });
}
