// A decision is made in taps: a vehicle and a die, a square or a target, and then the confirmation.
/** @import {Action, Table} from "../../kit/types.js" */
/** @import {Offer, Plan, State} from "./types.js" */
import { choices, myAsks } from "../../kit/asks.js";
import { play } from "../../kit/sound.js";

/**
 * @template T
 * @param {T[]} items
 */
const unique = (items) => [...new Set(items)];

/**
 * @template T
 * @param {T[]} items
 */
const only = (items) => (items.length === 1 ? items[0] : undefined);

/** @param {Offer} offer */
export const targetOf = ({ action }) => action.target ?? action.vehicle;

/**
 * @param {Table} table
 * @param {() => void} onProgress called when the next control should take the focus
 */
export function createPlanner(table, onProgress) {
  /** @type {{key?: string, vehicle?: number, die?: number, chosen?: number}} */
  let picked = {};

  /**
   * @param {Partial<typeof picked>} change
   * @param {boolean} [browsing]
   */
  function update(change, browsing) {
    picked = { ...picked, ...change };
    play("tap");
    table.redraw();
    if (!browsing) onProgress();
  }

  /** @param {Offer} offer */
  function send({ ask, action }) {
    table.act(ask, action);
    table.redraw();
  }

  /**
   * @param {State} state
   * @returns {Plan | null}
   */
  return function plan(state) {
    const asks = myAsks(state);
    const ask = asks.find((each) => !each.optional);
    if (!ask) return null;
    if (picked.key !== ask.key) picked = { key: ask.key, ...state.view.turn?.going };

    const offers = asks.flatMap((each) => choices(each).map((one) => ({ ask: each, ...one })));
    const moves = offers.filter(({ action }) => "die" in action);
    const movers = unique(moves.map(({ action }) => action.vehicle)).sort((a, b) => a - b);
    const movesOf = (/** @type {number | null} */ id) =>
      moves.filter(({ action }) => action.vehicle === id);
    const diceOf = (/** @type {number | null} */ id) =>
      unique((id === null ? moves : movesOf(id)).map(({ action }) => action.die));
    const vehicle = picked.vehicle ?? only(movers) ?? null;
    const die = picked.die ?? null;
    const destinations = movesOf(vehicle).filter(
      ({ action }) => action.type === "drive" && action.die === die,
    );
    const pass = offers.find(({ action }) => action.type === "hold_fire");
    const targets = moves.length ? [] : offers.filter((offer) => offer !== pass);
    const chosen = offers[picked.chosen ?? -1] ?? only([...destinations, ...targets]);

    /**
     * @param {number | null} id
     * @param {number | undefined} face
     */
    function pick(id, face) {
      const offer = movesOf(id).find(({ action }) => action.type === "pick" && action.die === face);
      if (offer) table.act(offer.ask, offer.action);
      update({ vehicle: id ?? undefined, die: face, chosen: undefined });
    }

    /** @type {[unknown, Plan["next"]][]} */
    const steps = [
      [chosen, "confirm"],
      [targets.length, "target"],
      [destinations.length, "destination"],
      [die !== null && vehicle !== null, "waiting"],
      [vehicle !== null, "die"],
    ];
    return {
      ask,
      movers,
      vehicle,
      dice: diceOf(vehicle),
      die,
      destinations,
      targets,
      pass,
      chosen,
      sent: asks.some((each) => table.sent(each)),
      next: steps.find(([reached]) => reached)?.[1] ?? "vehicle",
      pickVehicle(id) {
        const inHand = diceOf(id).find((face) => vehicle === null && face === die);
        pick(id, inHand ?? only(diceOf(id)));
      },
      hold: (id, face) => update({ vehicle: id, die: face, chosen: undefined }, true),
      pickDie: (face) => pick(vehicle, face),
      choose(offer, { browsing } = {}) {
        update({ chosen: offers.indexOf(offer) }, browsing);
        if (!browsing) table.announce(offer.hint.label);
      },
      send,
    };
  };
}

/** @type {(plan: Plan, action: Action) => Offer | undefined} */
const offerOf = ({ destinations, targets }, action) =>
  [...destinations, ...targets].find(
    (offer) => JSON.stringify(offer.action) === JSON.stringify(action),
  );

/**
 * Goes as far towards a move as it can without sending anything.
 * @param {() => Plan | null} current
 * @param {Action} action
 */
export function tryOut(current, action) {
  if ("die" in action) {
    current()?.hold(action.vehicle, action.type === "drive" ? action.die : undefined);
  }
  const plan = current();
  const offer = plan && offerOf(plan, action);
  if (offer) plan.choose(offer, { browsing: true });
}

/**
 * The control that brings the plan nearer to a move.
 * @param {Plan} plan
 * @param {Action} action
 */
export function nextTouch(plan, action) {
  const keyed = (/** @type {string} */ key) => `[data-key="${key}"]`;
  if (action.type === "hold_fire") return keyed("pass");
  const { chosen } = plan;
  if (chosen && chosen === offerOf(plan, action)) return keyed("confirm");
  if (!("die" in action) || plan.vehicle !== action.vehicle) {
    return keyed(`chooser-${action.target ?? action.vehicle}`);
  }
  if (plan.die !== action.die) {
    // The President takes no die, so tapping him is all that there is to do.
    return action.die ? `[data-face="${action.die}"]:enabled` : keyed(`chooser-${action.vehicle}`);
  }
  const isThere = chosen?.action.row === action.row && chosen?.action.lane === action.lane;
  return keyed(isThere ? "swipe" : `square-${action.row}-${action.lane}`);
}
