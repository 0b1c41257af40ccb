// What a decision lights up on the road: squares to drive to, the path, and targets with their odds.
/** @import {Offer, Plan, State, Vehicle, View} from "../types.js" */
import { focus, memo, svg, svgButton } from "../../../kit/dom.js";
import { t } from "../../../kit/words.js";
import { at, centre, driven, LANE, ROW } from "../geometry.js";
import { art, body } from "../pieces.js";
import { targetOf } from "../plan.js";
import { labelOf } from "../words.js";

const SQUARE = { x: -LANE / 2, y: -ROW / 2, width: LANE, height: ROW };
const INSET = { x: 3 - LANE / 2, y: 3 - ROW / 2, width: LANE - 6, height: ROW - 6, rx: 9 };
/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowUp: [1, 0], ArrowDown: [-1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/**
 * The plain move to the same square as `offer`, and any side swipes.
 * @param {Plan} plan
 * @param {Offer} offer
 */
export const waysTo = (plan, { action }) =>
  plan.destinations
    .filter((each) => each.action.row === action.row && each.action.lane === action.lane)
    .sort((a, b) => (a.action.swipe ?? -1) - (b.action.swipe ?? -1));

/**
 * @param {State} state
 * @param {Plan | null} plan
 */
export function marks(state, plan) {
  const { view } = state;
  const { vehicles } = view.road;
  const moving = vehicles[plan?.vehicle ?? view.turn?.going?.vehicle ?? -1];
  if (!plan) return moving && ring(moving);
  return [
    plan.movers.map((id) => touchable(vehicles[id], () => plan.pickVehicle(id), "st-mover")),
    moving && !plan.destinations.length && ring(moving),
    squares(state, plan),
    plan.chosen && moving && plan.destinations.length > 0 && path(view, moving, plan.chosen),
    plan.targets.map((offer) =>
      touchable(
        vehicles[targetOf(offer)],
        () => plan.choose(offer),
        ["st-target", offer === plan.chosen && "st-chosen"],
        art("sight"),
        offer.hint.odds && tag(offer.hint.odds),
      ),
    ),
  ];
}

/** @param {Vehicle} vehicle */
function ring({ row, lane }) {
  return svg("rect", { key: "ring", class: "st-ring", transform: at(centre(row, lane)), ...INSET });
}

/**
 * A short cut for fingers. The same choice has a named button in the dock.
 * @param {Vehicle} vehicle
 * @param {() => void} onclick
 * @param {unknown} classes
 * @param {SVGElement[]} children
 */
function touchable({ id, row, lane }, onclick, classes, ...children) {
  const place = { key: `touch-${id}`, transform: at(centre(row, lane)) };
  const attributes = { ...place, class: classes, onclick, "aria-hidden": true };
  return svg("g", attributes, svg("rect", { class: "st-touch", ...INSET }), children);
}

/**
 * One stop for Tab, then the arrow keys.
 * @param {State} state
 * @param {Plan} plan
 */
function squares(state, plan) {
  const plain = plan.destinations.filter((offer) => waysTo(plan, offer)[0] === offer);
  const chosen = plan.chosen && waysTo(plan, plan.chosen)[0];
  const furthest = plain.toSorted((a, b) => b.hint.lanes.length - a.hint.lanes.length)[0];
  return plain.map((offer) => {
    const { row, lane } = offer.action;
    const isStop = offer === (chosen ?? furthest);
    const button = svgButton({
      label: labelOf(state, offer),
      onpress: () => plan.choose(offer),
      key: `square-${row}-${lane}`,
      class: [
        "st-square",
        offer.hint.bonus && "st-bonus",
        !offer.hint.lanes.length && "st-stay",
        offer === chosen && "st-chosen",
      ],
      transform: at(centre(row, lane)),
      tabindex: isStop ? 0 : -1,
      "aria-pressed": offer === chosen,
      "data-autofocus": isStop && plan.next === "destination",
    });
    const ways = waysTo(plan, offer);
    memo(button, ways, () => [
      svg("rect", { ...SQUARE, fill: "transparent" }),
      svg("rect", { class: "st-lit", ...INSET }),
      symbols(ways),
    ]);
    const onkeydown = (/** @type {KeyboardEvent} */ event) => steer(event, plan, plain, offer);
    return svg("g", { key: `keys-${row}-${lane}`, onkeydown }, button);
  });
}

/** @param {Offer[]} ways */
function symbols(ways) {
  const [{ hint }] = ways;
  return [
    hint.bonus && svg("path", { class: "st-plus", d: "M-15-17v10m-5-5h10" }),
    hint.wrecks && art("debris", { transform: "translate(-15 12) scale(.45)" }),
    hint.shots && art("crosshair", { x: 14, y: -11 }),
    ways.some((way) => way.hint.ram) && art("blast", { transform: "translate(14 -11) scale(.42)" }),
  ];
}

/**
 * @param {KeyboardEvent} event
 * @param {Plan} plan
 * @param {Offer[]} offers
 * @param {Offer} from
 */
function steer(event, plan, offers, from) {
  if (!(event.key in ARROWS)) return;
  event.preventDefault();
  const [up, right] = ARROWS[event.key];
  const [nearest] = offers
    .map((offer) => {
      const rows = offer.action.row - from.action.row;
      const lanes = offer.action.lane - from.action.lane;
      const [along, aside] = [rows * up + lanes * right, Math.abs(rows * right + lanes * up)];
      return { offer, along, distance: along + 1.1 * aside };
    })
    .filter(({ along }) => along > 0)
    .sort((a, b) => a.distance - b.distance);
  if (!nearest) return;
  const road = /** @type {Element} */ (event.currentTarget).closest("svg");
  plan.choose(nearest.offer, { browsing: true });
  focus(road?.querySelector(".st-square.st-chosen"));
}

/**
 * @param {View} view
 * @param {Vehicle} vehicle
 * @param {Offer} offer
 */
function path(view, vehicle, { action, hint }) {
  const rows = vehicle.heading ?? 1;
  const points = [vehicle.lane, ...hint.lanes]
    .map((lane, step) => centre(vehicle.row + rows * step, lane))
    .map(({ x, y }) => `${x},${y}`)
    .join(" ");
  const there = driven(vehicle, hint.lanes, action.swipe);
  /** @type {{target: number, odds: [number, number]}[]} */
  const attacks = hint.ram ? [{ ...hint.ram, odds: hint.ram.win }] : (hint.shots ?? []);
  return svg(
    "g",
    { key: "path", class: "st-path", "aria-hidden": true },
    svg("polyline", { points, class: "st-path-edge" }),
    svg("polyline", { points, class: "st-path-line" }),
    svg("g", { transform: at(centre(there.row, there.lane)), opacity: 0.8 }, body(there, false)),
    hint.wrecks?.squares.map((/** @type {[number, number]} */ square) =>
      svg("g", { transform: at(centre(...square)) }, tag(`${hint.wrecks.need}+`)),
    ),
    attacks.map(({ target, odds }) => {
      const { row, lane } = view.road.vehicles[target];
      const sight = art("sight", { color: "var(--white)" });
      return svg("g", { transform: at(centre(row, lane)) }, sight, tag(odds));
    }),
  );
}

/** @param {string | [number, number]} odds */
function tag(odds) {
  const words = Array.isArray(odds) ? t("road-odds", { some: odds[0], all: odds[1] }) : odds;
  const width = 8 + words.length * 6.5;
  return svg(
    "g",
    { class: "st-odds", transform: "translate(0 -21)" },
    svg("rect", { x: -width / 2, y: -8, width, height: 16, rx: 8 }),
    svg("text", { y: 4.5 }, words),
  );
}
