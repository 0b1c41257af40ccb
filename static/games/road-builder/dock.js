// The builders' tiles, the die, and the buttons that finish a move.
/** @import {RoadMap} from "./map/map.js" */
/** @import {Selection} from "./selection.js" */
/** @import {Builder, Point, State} from "./types.js" */
import { focus, html } from "../../kit/dom.js";
import { icon } from "../../kit/icons.js";
import { seatBadge, seatName } from "../../kit/seats.js";
import { dragTile } from "./map/gestures.js";
import { copiesOf, TILE_NAMES, tilePicture } from "./pieces.js";
import { RESTS_FOCUS } from "./scores.js";

/**
 * @param {State} state
 * @param {Selection | undefined} selection
 * @param {RoadMap} map
 */
export function hands(state, selection, map) {
  const { builders, tiles } = state.view;
  // Each shows the scene that it will have on the map, so twins look alike.
  const picture = (/** @type {string} */ kind) => tilePicture(kind, copiesOf(kind, tiles));
  const hand = (/** @type {Builder} */ { seat, hand, face_down, stack }) => {
    const building = selection?.ask.kind === "lay" && selection.ask.seat === seat;
    const next = stack?.[0];
    const label = `${face_down} face down${next ? `, next a ${TILE_NAMES[next]}` : ""}`;
    return html(
      "div",
      { class: "rb-hand", role: "group", "aria-label": `Tiles of ${seatName(state, seat)}` },
      html(
        "div",
        { class: "rb-stack", role: "img", "aria-label": label },
        next ? tilePicture(next, 0) : seatBadge(seat),
        face_down,
      ),
      hand.map((kind, slot) =>
        building
          ? tileButton(selection, slot, kind, picture(kind), map)
          : html(
              "div",
              { class: "rb-tile", role: "img", "aria-label": TILE_NAMES[kind] },
              picture(kind),
            ),
      ),
    );
  };
  return html("div", { class: "rb-hands" }, builders.map(hand));
}

/**
 * @param {Selection} selection
 * @param {number} slot
 * @param {string} kind
 * @param {SVGElement} picture
 * @param {RoadMap} map
 */
function tileButton(selection, slot, kind, picture, map) {
  const fits = selection.placements(kind).length > 0;
  const lift = () => selection.pick(slot, kind);
  const drop = (/** @type {Point} */ pixels) => {
    const onto = document.elementFromPoint(...pixels);
    const site = onto?.closest("[data-site]")?.getAttribute("data-site");
    if (site) selection.choose(selection.sites[Number(site)]);
    else if (map.element.contains(onto)) selection.aim(map.cellUnder(pixels));
  };
  return html(
    "button",
    {
      key: `slot ${slot}`,
      class: ["rb-tile", !fits && "rb-misfit"],
      "aria-label": `Pick the ${TILE_NAMES[kind]}${fits ? "" : " (it fits nowhere)"}`,
      "aria-pressed": selection.held?.slot === slot,
      "data-autofocus": fits,
      onpointerdown: (/** @type {PointerEvent} */ event) => dragTile(event, { lift, drop }),
      onclick: (/** @type {MouseEvent} */ event) => {
        lift();
        const byKeyboard = event.detail === 0;
        if (byKeyboard) focus(document.querySelector(".rb-site"));
      },
    },
    picture,
  );
}

/** @type {Record<string, [import("../../kit/icons.js").IconName, string]>} */
const CONFIRM = {
  lay: ["check", "Lay it"],
  roll: ["die", "Roll"],
  drive: ["check", "Drive"],
  tunnel: ["up", "Come out"],
};

/**
 * @param {State} state
 * @param {Selection | undefined} selection
 * @param {SVGElement} die
 */
export function controls(state, selection, die) {
  const { phase, seat } = state.view;
  const turn = () => selection?.turn();
  const confirm = () => selection?.confirm();
  const [sign, words] = CONFIRM[phase];
  return html(
    "div",
    { class: "rb-controls" },
    selection?.ask.kind === "lay"
      ? html(
          "button",
          {
            key: "turn",
            class: "button",
            "data-repeats": true,
            disabled: selection.turnings.length < 2,
            onclick: turn,
          },
          icon("rotate"),
          "Turn",
        )
      : phase !== "lay" &&
          html("div", { class: "rb-die", onclick: phase === "roll" ? confirm : null }, die),
    selection
      ? html(
          "button",
          {
            key: `confirm ${selection.ask.key}`,
            class: ["button rb-confirm", phase === "roll" ? "primary" : "go"],
            disabled: !selection.chosen,
            "aria-busy": selection.isSent,
            "data-autofocus": Boolean(selection.chosen),
            onclick: confirm,
          },
          icon(sign),
          words,
        )
      : html(
          "p",
          { class: "rb-waiting", ...RESTS_FOCUS },
          seatBadge(seat),
          html("bdi", null, seatName(state, seat)),
          phase === "lay" ? "builds" : "drives",
        ),
  );
}
