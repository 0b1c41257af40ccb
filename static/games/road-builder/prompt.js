// The prompt line: what to do next, and why a move that looks right is not on offer.
/** @import {Selection} from "./selection.js" */
/** @import {Point, State, View} from "./types.js" */
import { t } from "../../kit/words.js";
import { cellOf, hasTunnel, same, times } from "./geometry.js";
import { nextBuilder } from "./scores.js";

/**
 * @param {State} state
 * @param {Selection | undefined} selection
 */
export function prompt(state, selection) {
  if (state.view.phase === "scored" && !state.result) {
    return t("next-builder", { side: nextBuilder(state) });
  }
  if (!selection || selection.isSent) return null;
  if (selection.ask.kind === "lay") return laying(state, selection);
  if (selection.ask.kind === "drive") return driving(state.view, selection);
  return null;
}

/**
 * @param {State} state
 * @param {Selection} selection
 */
function laying({ view, events }, { held, chosen, missed, sites, turnings }) {
  if (!held) {
    if (missed) return t("pick-tile-first");
    const redrew = events.some((event) => event.type === "redrew");
    return redrew ? t("pick-new-tile") : t("pick-tile");
  }
  if (missed) return whyNotAt(view, missed);
  if (!sites.length) return t("tile-fits-nowhere");
  if (!chosen) return t("tap-a-site");
  return turnings.length > 1 ? t("turn-then-lay") : t("fits-one-way");
}

/**
 * @param {View} view
 * @param {Point} cell
 */
function whyNotAt({ blocked, exits }, cell) {
  const obstacle = blocked.find(({ at }) => same(at, cell));
  if (obstacle) return t("site-blocked", { by: obstacle.by });
  return exits.some((exit) => same(cellOf(exit), cell))
    ? t("roads-must-meet")
    : t("not-a-road-end");
}

/**
 * @param {View} view
 * @param {Selection} selection
 */
function driving({ cars, roll, seat, tiles }, { chosen, missed }) {
  const isStarting = cars.some((car) => car.seats.includes(seat) && car.status !== "free");
  const count = { roll: roll ?? 0 };
  if (missed) return t(isStarting ? "head-for-a-tile" : "drive-exactly", count);
  const route = chosen?.hint.route;
  if (route?.bumped) return t("car-in-the-way");
  if (route?.ends === "tunnel") return t("into-tunnel");
  if (route?.ends === "off") return t("drive-off");
  const stopsAtTunnel = tiles.some(
    ({ kind, at }) => chosen && hasTunnel(kind) && same(times(at, 3), chosen.action.to),
  );
  if (stopsAtTunnel) return t("no-free-tunnel");
  return isStarting ? t("head-for-a-tile", count) : null;
}
