// The scores and pictures on the result card.
/** @import {Verdict} from "../../kit/types.js" */
/** @import {Scene} from "./types.js" */
import { html, svg } from "../../kit/dom.js";
import { seatBadge } from "../../kit/seats.js";
import { t, tWithNodes } from "../../kit/words.js";
import { plate } from "./pieces.js";
import { carAt } from "./track/car.js";
import { driversVerdict, ownersVerdict } from "./words.js";

/**
 * @param {Scene} scene
 * @returns {Verdict}
 */
export function verdict(scene) {
  const { owners, top_drivers } = scene.state.view;
  if (top_drivers.length === 0) {
    const scores = scene.state.options.drivers_each ? teamScores(scene) : [];
    return { sentence: t("verdict-not-started"), scores };
  }
  return owners.length > 1 && owners[0].drivers.length ? amongOwners(scene) : amongDrivers(scene);
}

/** @param {Scene} scene */
function teamScores({ state }) {
  const places = state.result?.places;
  return state.view.owners.map(({ provisional }, seat) => ({
    seats: [seat],
    score: provisional,
    place: places?.[seat],
  }));
}

/** @param {Scene} scene */
function amongOwners(scene) {
  const unit = (/** @type {number} */ count) => t("points", { count });
  return { sentence: ownersVerdict(scene), scores: teamScores(scene), unit };
}

/** A lone owner has to beat the field. @param {Scene} scene */
function amongDrivers(scene) {
  const { season, state } = scene;
  const { top_drivers, owners } = state.view;
  const team = owners[0].drivers;

  const scores = top_drivers.map(([id, score]) => ({
    score,
    seats: team.includes(id) ? [0] : [],
    name: season.drivers[id].name,
    piece: () => svg("svg", { viewBox: "-30 -30 60 60" }, carAt(season.drivers[id])),
  }));
  // Only the driver who won the game for the owner is marked as a winner.
  for (const row of team.includes(top_drivers[0][0]) ? scores.slice(1) : []) row.seats = [];
  return { sentence: driversVerdict(scene), scores, picture: photoFinish(scene) };
}

/** The top three at the line, as far apart as their points. @param {Scene} scene */
function photoFinish({ season, state: { view } }) {
  const top = view.top_drivers.slice(0, 3);
  const behind = top.map(([, points]) => top[0][1] - points);
  const scale = Math.min(6, 150 / (Math.max(...behind) || 1));
  const line = { stroke: "var(--white)", "stroke-width": 8, "stroke-dasharray": 8 };
  return svg(
    "svg",
    { viewBox: "0 0 280 96", "aria-hidden": true },
    svg("rect", { width: 280, height: 96, rx: 10, fill: "var(--road)" }),
    svg("path", { d: "M216 0h16v96h-16z", fill: "var(--black)" }),
    svg("path", { d: "M220 0v96M228 96V0", ...line }),
    top.map(([id], index) => {
      const [x, y] = [226 - behind[index] * scale - index * 8, [48, 17, 79][index]];
      const isOwn = view.owners[0].drivers.includes(id);
      return [carAt(season.drivers[id], x, y), isOwn && seatBadge(0, { size: 20, x: x + 40, y })];
    }),
  );
}

/**
 * Under the owners' scores: who won the race or the championship, or else who had been drafted.
 * @param {Scene} scene
 */
export function honours({ season, state: { view }, cars }) {
  const { owners, top_drivers, races, phase } = view;
  if (top_drivers.length === 0) {
    const hired = owners.flatMap(({ drivers }, seat) =>
      drivers.map((id) => html("li", null, seatBadge(seat), named(season.drivers[id]))),
    );
    return (
      hired.length > 0 &&
      html("ul", { class: "gs-honours", "aria-label": t("honours-drafted") }, hired)
    );
  }
  if (owners.length === 1 || !owners[0].drivers.length) return null;
  const id = races > 1 ? top_drivers[0][0] : cars[0].id;
  const title =
    phase !== "over" ? "honours-top" : races > 1 ? "honours-champion" : "honours-winner";
  const driver = document.createDocumentFragment();
  driver.append(...named(season.drivers[id]));
  return html("p", { class: "gs-honours" }, tWithNodes(title, { driver }));
}

/** @param {import("./types.js").Driver} driver */
const named = (driver) => [plate(driver), " ", html("bdi", null, driver.name)];
