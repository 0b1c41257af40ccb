// The prompt line: what to do next, and why a move that looks right is not on offer.
/** @import {Selection} from "./selection.js" */
/** @import {Point, State, View} from "./types.js" */
import { counted } from "../../kit/words.js";
import { cellOf, hasTunnel, same, times } from "./geometry.js";
import { nextBuilder } from "./scores.js";

const BLOCKED = {
  first_tile: "The first tile goes left or right of the Start tile.",
  grass: "No tile can go there: it would touch grass.",
};

/**
 * @param {State} state
 * @param {Selection | undefined} selection
 */
export function prompt(state, selection) {
  if (state.view.phase === "scored" && !state.result) {
    return `${nextBuilder(state)} builds next. Get ready…`;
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
    if (missed) return "First pick one of your tiles.";
    const redrew = events.some((event) => event.type === "redrew");
    return redrew ? "No tile fitted, so here are new ones. Pick one." : "Pick a tile.";
  }
  if (missed) return whyNotAt(view, missed);
  if (!sites.length) return "That tile fits nowhere: road must meet road.";
  if (!chosen) return "Tap a yellow place for it.";
  return turnings.length > 1 ? "Turn it, then lay it." : "It fits only this way round. Lay it?";
}

/**
 * @param {View} view
 * @param {Point} cell
 */
function whyNotAt({ blocked, exits }, cell) {
  const obstacle = blocked.find(({ at }) => same(at, cell));
  if (obstacle) return BLOCKED[obstacle.by];
  return exits.some((exit) => same(cellOf(exit), cell))
    ? "Road must meet road there. Try another tile."
    : "A tile goes at an end of the road.";
}

/**
 * @param {View} view
 * @param {Selection} selection
 */
function driving({ cars, roll, seat, tiles }, { chosen, missed }) {
  const spaces = counted(roll ?? 0, "space");
  const isStarting = cars.some((car) => car.seats.includes(seat) && car.status !== "free");
  const headOut = `Drive ${spaces}. Visit another tile before you leave.`;
  if (missed) return isStarting ? headOut : `You must drive exactly ${spaces}. Tap a marker.`;
  const route = chosen?.hint.route;
  if (route?.bumped) return "A car is in the way, so you drive on past it.";
  if (route?.ends === "tunnel") return "You stop in a tunnel, and come out of another.";
  if (route?.ends === "off") return "Drive off the road!";
  const stopsAtTunnel = tiles.some(
    ({ kind, at }) => chosen && hasTunnel(kind) && same(times(at, 3), chosen.action.to),
  );
  if (stopsAtTunnel) return "No other tunnel is free, so you stay in this one.";
  return isStarting ? headOut : null;
}
