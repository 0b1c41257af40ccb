// A decision is made in taps: a vehicle and a die, a square or a target, and then the confirmation.
/** @import {Table} from "../../kit/types.js" */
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
      pickDie: (face) => pick(vehicle, face),
      choose(offer, { browsing } = {}) {
        update({ chosen: offers.indexOf(offer) }, browsing);
        if (!browsing) table.announce(offer.hint.label);
      },
      send,
    };
  };
}
