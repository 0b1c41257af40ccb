// The builders' tiles, the die, and the buttons that finish a move.
/** @import {RoadMap} from "./map/map.js" */
/** @import {Selection} from "./selection.js" */
/** @import {Builder, Point, State} from "./types.js" */
import { focus, html } from "../../kit/dom.js";
import { icon } from "../../kit/icons.js";
import { seatBadge, seatName } from "../../kit/seats.js";
import { t, tWithNodes } from "../../kit/words.js";
import { dragTile } from "./map/gestures.js";
import { copiesOf, tilePicture } from "./pieces.js";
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
    const label = next
      ? t("face-down-revealed", { count: face_down, kind: next })
      : t("face-down", { count: face_down });
    return html(
      "div",
      {
        class: "rb-hand",
        role: "group",
        "aria-label": t("tiles-of", { name: seatName(state, seat) }),
      },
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
              { class: "rb-tile", role: "img", "aria-label": t("tile-kind", { kind }) },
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
      "aria-label": t(fits ? "pick-kind" : "pick-misfit", { kind }),
      "aria-pressed": selection.held?.slot === slot,
      "data-slot": slot,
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

/** @type {Record<string, import("../../kit/icons.js").IconName>} */
const CONFIRM_ICONS = { lay: "check", roll: "die", drive: "check", tunnel: "up" };

/**
 * @param {State} state
 * @param {Selection | undefined} selection
 * @param {SVGElement} die
 */
export function controls(state, selection, die) {
  const { phase, seat } = state.view;
  const turn = () => selection?.turn();
  const confirm = () => selection?.confirm();
  return html(
    "div",
    { class: "rb-controls" },
    selection?.ask.kind === "lay"
      ? html(
          "button",
          {
            key: "turn",
            class: "button rb-turn",
            "data-repeats": true,
            disabled: selection.turnings.length < 2,
            onclick: turn,
          },
          icon("rotate"),
          t("turn-tile"),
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
          icon(CONFIRM_ICONS[phase]),
          t("finish-move", { phase }),
        )
      : html(
          "p",
          { class: "rb-waiting", ...RESTS_FOCUS },
          seatBadge(seat),
          tWithNodes(phase === "lay" ? "someone-builds" : "someone-drives", {
            name: html("bdi", null, seatName(state, seat)),
          }),
        ),
  );
}
