// What the camera should be looking at.
/** @import {Plan, State} from "../types.js" */
import { extent, MSV, vehiclesOf } from "../geometry.js";
import { targetOf } from "../plan.js";

const NEAR_ROWS = 5;
const NEAR_FINISH = 3;

/**
 * Where the action is, the most important row last. None leaves the camera where it is.
 * @param {State} state
 * @param {Plan | null} plan
 * @param {boolean} isReplay
 * @returns {number[]}
 */
export function rowsToWatch({ view, events }, plan, isReplay) {
  const { vehicles } = view.road;
  const rowOf = (/** @type {number} */ id) => vehicles[id].row;
  const teams = vehiclesOf(view).filter(({ armour, team }) => armour && team !== undefined);
  const lead = Math.max(...teams.map(({ row }) => row), extent(view).rear);
  const heart = vehicles[MSV]?.armour ? rowOf(MSV) : lead;
  const { end } = extent(view);
  const finish = end - heart <= NEAR_FINISH ? [end + 0.5] : [];
  const away = (/** @type {number} */ row) => Math.abs(row - heart);
  /** As many as are near enough to the President to share the screen, or else the nearest. */
  const around = (/** @type {number[]} */ rows) => {
    const inwards = rows.toSorted((a, b) => away(b) - away(a));
    return [
      ...finish,
      heart,
      ...inwards.filter((row) => away(row) <= NEAR_ROWS),
      ...inwards.slice(-1),
    ];
  };

  if (view.ending && view.ending !== "mysterons") return [end];
  if (plan?.targets.length) {
    const rows = (plan.chosen ? [plan.chosen] : plan.targets).map(targetOf).map(rowOf);
    if (view.stage === "shoot") return [...(view.turn?.moved.slice(-1).map(rowOf) ?? []), ...rows];
    if (plan.chosen) return rows;
    return view.stage === "mysteronise"
      ? rows.toSorted((a, b) => away(b) - away(a)).slice(-3)
      : around(rows);
  }
  const moving = plan?.vehicle ?? view.turn?.going?.vehicle;
  if (moving !== undefined) {
    if (plan?.chosen) return [rowOf(moving), plan.chosen.action.row];
    const rows = (plan?.destinations ?? []).map(({ action }) => action.row);
    return [...(moving === MSV ? finish : []), ...rows, rowOf(moving)];
  }
  if (plan) return around(plan.movers.map(rowOf));
  const justWatched = !isReplay && events.length > 0 && view.stage !== "deal";
  return justWatched ? [] : around(teams.map(({ row }) => row));
}
