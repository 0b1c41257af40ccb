// The road through the landscape, with the cars on it.
/** @import {Selection} from "../selection.js" */
/** @import {Car, Point, View} from "../types.js" */
import { html, keep, memo, render, svg } from "../../../kit/dom.js";
import { icon } from "../../../kit/icons.js";
import { seatBadge } from "../../../kit/seats.js";
import { t, tWithNodes } from "../../../kit/words.js";
import {
  angleOf,
  cellOf,
  headingOf,
  minus,
  plus,
  SPACE,
  same,
  spotOf,
  TILE,
  times,
} from "../geometry.js";
import { carArt, copiesOf, roadWorks, tileArt } from "../pieces.js";
import { createCamera } from "./camera.js";
import { steerByHand } from "./gestures.js";
import { createLandscape } from "./landscape.js";
import { destinations, noEntries, sites } from "./targets.js";

/** @param {(cell: Point) => void} ontap a tap has landed here, on none of the buttons */
export function createMap(ontap) {
  const [tiles, cars, plots, ways] = [1, 2, 3, 4].map(() => svg("g"));
  tiles.ariaHidden = cars.ariaHidden = "true";
  const landscape = createLandscape();
  const world = svg("g", { class: "rb-world" }, landscape.element, tiles, plots, cars, ways);
  const screen = svg("svg", { role: "group", "aria-label": t("road-map") }, world);
  const count = html("p", { class: "rb-count sign" });
  const element = keep(html("div", { class: "rb-map" }, screen, count));
  const camera = createCamera(screen, world, [plots, cars, ways], landscape.cover);
  steerByHand(element, screen, camera);

  /** @param {Point} pixels on the screen */
  function cellUnder(pixels) {
    const { x, y } = new DOMPoint(...pixels).matrixTransform(world.getScreenCTM()?.inverse());
    return cellOf([x / SPACE, y / SPACE]);
  }
  /** @param {MouseEvent} event */
  function tap(event) {
    if (/** @type {Element} */ (event.target).closest("[role=button]")) return;
    ontap(cellUnder([event.clientX, event.clientY]));
  }
  // Before a button hears of the tap, since its redrawing may take the target away.
  screen.addEventListener("click", tap, { capture: true });

  /** @type {(name: "plus" | "minus" | "fit", label: string, onclick: () => void) => Element} */
  const control = (name, label, onclick) =>
    html(
      "button",
      { class: "button round quiet", "aria-label": label, "data-repeats": true, onclick },
      icon(name),
    );
  element.append(
    html(
      "div",
      { class: "rb-zoom" },
      control("minus", t("road-zoom-out"), () => camera.zoom(1 / 1.4)),
      control("plus", t("road-zoom-in"), () => camera.zoom(1.4)),
      control("fit", t("whole-road"), camera.fit),
    ),
  );

  let tilesDrawn = "";
  return {
    element,
    cellUnder,
    /**
     * Resolves when the camera has caught up.
     * @param {View} view
     * @param {Selection} [selection]
     */
    draw(view, selection) {
      const picture = JSON.stringify([view.tiles, view.exits]);
      if (picture !== tilesDrawn) render(tiles, road(view));
      tilesDrawn = picture;
      const laid = view.tiles.length - 1;
      render(count, tWithNodes("tiles-laid", { count: laid, number: html("b", null, laid) }));
      render(
        cars,
        view.cars.map((car) => parked(view, car)),
      );
      const kind = selection?.ask.kind;
      const driving = selection && (kind === "drive" || kind === "tunnel") ? selection : undefined;
      render(
        plots,
        selection && kind === "lay" && [noEntries(view, selection), sites(view, selection)],
      );
      render(ways, driving && destinations(view, driving));
      return camera.follow(subject(view, selection));
    },
    /** @param {string} key */
    find: (key) => /** @type {SVGGElement | null} */ (world.querySelector(`[data-key="${key}"]`)),
  };
}

/** @typedef {ReturnType<typeof createMap>} RoadMap */

/**
 * The whole road, or, once that is too small to touch, the tile on trial or the car's ways.
 * @param {View} view
 * @param {Selection | undefined} selection
 */
function subject(view, selection) {
  const cells = [...view.tiles.map((tile) => tile.at), ...view.exits.map(cellOf)];
  const all = cells.map((cell) => times(cell, TILE));
  if (selection?.ask.kind === "lay") {
    const tried = selection.chosen?.action.at;
    return { all, close: tried ? [times(tried, TILE)] : [], least: 44 };
  }
  /** @type {Point[]} */
  const spaces =
    selection?.choices.flatMap(
      ({ action, hint }) => hint.route?.path ?? (action.to ? [action.to] : []),
    ) ?? [];
  return { all, close: spaces.map((at) => times(at, SPACE)), least: 62 };
}

/** @param {View} view */
function road({ tiles, exits }) {
  const d = tiles.map(({ at }) => `M${plus(times(at, TILE), [-45, -45])}h90v92h-90z`).join("");
  return [
    svg("path", { class: "rb-bank", d }),
    exits.map((exit) => {
      const outwards = angleOf(minus(times(cellOf(exit), 3), exit));
      return svg(
        "g",
        { key: `exit ${exit}`, transform: `translate(${times(exit, SPACE)})` },
        roadWorks(outwards),
      );
    }),
    svg("path", { class: "rb-card-edge", d }),
    tiles.map(({ kind, at, turn }, index) => {
      const copies = copiesOf(kind, tiles.slice(0, index));
      const place = { key: `tile ${at}`, transform: `translate(${times(at, TILE)})` };
      return memo(svg("g", place), [kind, copies, turn], () =>
        svg("g", null, tileArt(kind, copies, turn)),
      );
    }),
  ];
}

/**
 * @param {View} view
 * @param {Car} car
 */
function parked(view, car) {
  const isOff = car.status === "off";
  if (isOff && view.tiles.some((tile) => same(tile.at, cellOf(car.at)))) return null;
  const isDriving = view.phase !== "scored" && car.seats.includes(view.seat);
  const heading = headingOf(view.tiles, car);
  // Cars that wait, or have left by the same exit, line up side by side.
  const rank = view.cars.filter((other) => same(other.at, car.at) && other.status === car.status);
  const aside = (rank.indexOf(car) - (rank.length - 1) / 2) * 27;
  const [x, y] = plus(spotOf(view.tiles, car.at), heading % 180 ? [aside, 0] : [0, aside]);
  const inTunnel = isDriving && view.phase === "tunnel";
  return svg(
    "g",
    {
      key: `car ${car.seats[0]}`,
      class: ["rb-car", isOff && view.phase !== "scored" && "rb-gone"],
      style: { "--x": x, "--y": y, "--heading": heading, "--size": inTunnel ? 0.5 : 1 },
    },
    isDriving && svg("circle", { class: "rb-halo", r: 21 }),
    svg("g", { class: "rb-body" }, carArt(car.seats)),
    seatBadge(isDriving ? view.seat : car.seats[0], { size: 15 }),
  );
}
