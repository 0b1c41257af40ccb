// What can be touched on the map: places for a tile, and places for the car.
/** @import {Choice, Selection} from "../selection.js" */
/** @import {Point, View} from "../types.js" */
import { focus, svg, svgButton } from "../../../kit/dom.js";
import { icon } from "../../../kit/icons.js";
import { t } from "../../../kit/words.js";
import { cellOf, lineAlong, same, spotOf, TILE, times } from "../geometry.js";
import { copiesOf, tileArt } from "../pieces.js";
import { cellFacts } from "../words.js";

/** At least a fingertip wide, however far the map is zoomed out. */
const fingertip = () => svg("circle", { class: "rb-fingertip", r: 22 });
const square = (/** @type {string} */ name, side = 80) =>
  svg("rect", { class: name, x: -side / 2, y: -side / 2, width: side, height: side, rx: 8 });

/**
 * @param {Selection} selection
 * @param {Choice} choice
 * @param {Event} event
 */
function select(selection, choice, event) {
  selection.choose(choice);
  if (event instanceof KeyboardEvent) focus(document.querySelector(".rb-confirm"));
}

/**
 * @param {View} view
 * @param {Selection} selection
 */
export function sites(view, selection) {
  const tried = selection.chosen?.action;
  return selection.sites.map((choice, index) => {
    const { at } = choice.action;
    const isTried = Boolean(tried && same(tried.at, at));
    if (selection.isSent && !isTried) return null;
    return svgButton(
      {
        key: `site ${at}`,
        class: "rb-site",
        label: t(isTried ? "turn-at" : "place-at", cellFacts(at)),
        "data-site": index,
        "data-repeats": isTried,
        transform: `translate(${times(at, TILE)})`,
        onpress: (event) => (isTried ? selection.turn() : select(selection, choice, event)),
      },
      fingertip(),
      tried && isTried
        ? [
            svg(
              "g",
              { class: "rb-tried", style: { "--turn": selection.quarterTurns } },
              svg(
                "g",
                { transform: `rotate(${-90 * tried.turn})` },
                tileArt(tried.tile, copiesOf(tried.tile, view.tiles), tried.turn),
              ),
            ),
            square("rb-tried-edge", TILE),
            selection.turnings.length > 1 && !selection.isSent && turnSign(),
          ]
        : [square("rb-plot"), icon("plus", { size: 34 })],
      square("rb-focus", TILE + 8),
    );
  });
}

/**
 * A sign at each end of the road where the held tile may not go.
 * @param {View} view
 * @param {Selection} selection
 */
export function noEntries({ exits, cars }, selection) {
  if (!selection.held || selection.isSent) return null;
  const isOpen = (/** @type {Point} */ cell) =>
    selection.placements(selection.held?.kind, cell).length > 0 ||
    cars.some((car) => car.status === "waiting" && same(cellOf(car.at), cell));
  return exits
    .map(cellOf)
    .filter((cell) => !isOpen(cell))
    .map((cell) =>
      svg(
        "g",
        { class: "rb-no-entry", transform: `translate(${times(cell, TILE)})` },
        svg("g", { class: "rb-sign" }, svg("circle", { r: 10 }), svg("path", { d: "M-6 0H6" })),
      ),
    );
}

const turnSign = () =>
  svg(
    "g",
    { transform: "translate(34 -34)" },
    svg("g", { class: "rb-sign" }, svg("circle", { r: 13 }), icon("rotate", { size: 17 })),
  );

/**
 * The way to each destination, shown when it is chosen, hovered over or focused.
 * @param {View} view
 * @param {Choice} choice
 */
function trail(view, { hint }) {
  if (!hint.route) return null;
  const d = lineAlong(view.tiles, hint.route.path);
  return svg(
    "g",
    { class: "rb-trail" },
    svg("path", { d }),
    (hint.tunnels ?? []).map((/** @type {Point} */ tunnel) =>
      svg("circle", { transform: `translate(${spotOf(view.tiles, tunnel)})`, r: 21 }),
    ),
  );
}

/**
 * @param {View} view
 * @param {Selection} selection
 */
export function destinations(view, selection) {
  return selection.choices.map((choice, index) => {
    const { action, hint } = choice;
    const isChosen = choice === selection.chosen;
    if (selection.isSent && !isChosen) return null;
    const ends = hint.route?.ends;
    const sign = ends === "off" ? "flag" : ends === "tunnel" ? "down" : ends ? null : "up";
    return svg(
      "g",
      { key: `to ${action.to}`, class: ["rb-way", isChosen && "rb-chosen", `rb-${ends ?? "out"}`] },
      trail(view, choice),
      svgButton(
        {
          class: "rb-destination",
          label: hint.label,
          "aria-pressed": isChosen,
          "data-way": index,
          "data-autofocus": !selection.chosen,
          transform: `translate(${spotOf(view.tiles, action.to)})`,
          onpress: (event) => (isChosen ? selection.confirm() : select(selection, choice, event)),
        },
        fingertip(),
        svg(
          "g",
          { class: "rb-sign" },
          svg("circle", { class: "rb-ripple", r: 12 }),
          svg("circle", { r: 12 }),
          isChosen || sign
            ? icon(isChosen || !sign ? "check" : sign, { size: 15 })
            : svg("circle", { class: "rb-pip", r: 4 }),
          svg("circle", { class: "rb-focus", r: 17 }),
        ),
      ),
    );
  });
}
