// Under the track: whose turn it is, the die, and what to press. Pictures alone must be enough.
/** @import {Action, Child, MyAsk, Table} from "../../kit/types.js" */
/** @import {Race, View} from "./types.js" */

import { choices, myAsks } from "../../kit/asks.js";
import { dieFace } from "../../kit/dice.js";
import { html } from "../../kit/dom.js";
import { icon } from "../../kit/icons.js";
import { seatBadge } from "../../kit/seats.js";
import { t } from "../../kit/words.js";
import { art, car, dieSide, picture, sample } from "./pieces.js";
import { myPeek } from "./track.js";

const heart = () => picture(art("heart", { transform: "scale(3)" }));
const turningOver = () => picture(art("turning-over"));
const question = () =>
  html("span", { class: "or-question" }, picture(art("question", { transform: "scale(2)" })));
const hand = () =>
  html("span", { class: "or-hand" }, picture(art("hand", { transform: "scale(1.4)" })));

/**
 * @param {Race} state
 * @param {Table} table
 * @param {SVGElement} die
 */
export function drawDock(state, table, die) {
  const buttons = myAsks(state).flatMap((ask, index, asks) =>
    // Several players on one device say ready one after another.
    ask.seat === asks[0].seat || ask.optional
      ? choices(ask).map((choice) => button(state, table, ask, choice, index))
      : [],
  );
  const controls = buttons.filter(Boolean);
  return [
    html("div", { class: "or-tray", "aria-hidden": true }, tray(state, die)),
    html("div", { class: "or-controls" }, controls.length ? controls : waiting(state)),
  ];
}

/**
 * @param {Race} state
 * @param {Table} table
 * @param {MyAsk} ask
 * @param {ReturnType<typeof choices>[number]} choice
 * @param {number} index
 */
function button(state, table, ask, { action, hint }, index) {
  const look = lookOf(state, ask, action);
  if (!look) return null;
  const peek = action.type === "done" && myPeek(state);
  const sent = table.sent(ask);
  return html(
    "button",
    {
      type: "button",
      class: ["button or-choice", look.tone],
      key: hint.label,
      "aria-label": peek ? t("peek-button", { label: hint.label, ...peek }) : null,
      "aria-busy": sent?.type === action.type && sent.surface === action.surface,
      "data-autofocus": index === 0 && action === ask.actions[0],
      onclick: () => table.act(ask, action),
    },
    html("span", { class: "or-pictures" }, look.pictures),
    html("span", { class: "or-word" }, hint.label),
    look.beckons && !sent && hand(),
    action.surface === "asphalt" && question(),
  );
}

/**
 * @param {Race} state
 * @param {MyAsk} ask
 * @param {Action} action
 * @returns {{tone: string, pictures: Child, beckons?: boolean} | null}
 */
function lookOf(state, ask, action) {
  switch (action.type) {
    case "roll":
      return { tone: "primary", pictures: dieFace(3), beckons: true };
    case "guess":
      return { tone: "or-surface", pictures: sample(action.surface) };
    case "ready":
      return {
        tone: "go",
        pictures: [turningOver(), state.you.length > 1 ? seatBadge(ask.seat) : icon("check")],
      };
    case "reshuffle":
      return { tone: "or-minor", pictures: icon("rotate") };
    case "done":
      return {
        tone: "go",
        pictures: [sample(myPeek(state)?.face ?? "dirt"), icon("check")],
        beckons: true,
      };
    case "try_again":
      return { tone: "primary", pictures: heart(), beckons: true };
    case "stay":
      return { tone: "or-minor", pictures: icon("close") };
    default:
      return null;
  }
}

/**
 * @param {Race} state
 * @param {SVGElement} die
 */
function tray({ view, timers }, die) {
  if (view.phase === "study") {
    const timed = timers.some((timer) => timer.name === "study");
    return [
      html("span", { class: "or-look" }, icon("eye"), timed && html("b", { class: "or-clock" })),
      html(
        "span",
        { class: "or-strip" },
        view.cars.map((_, seat) => readiness(view, seat)),
      ),
    ];
  }
  const rolling = view.roll !== null;
  return [
    html("span", { class: "or-driver" }, rolling ? die : picture(car(view.seat, 0))),
    html("span", { class: "or-strip" }, view.roll_off ? rollOff(view.roll_off) : counters(view)),
  ];
}

/**
 * @param {View} view
 * @param {number} seat
 */
function readiness(view, seat) {
  const ready = view.ready?.includes(seat);
  return html("span", { class: "or-entrant" }, seatBadge(seat), icon(ready ? "check" : "more"));
}

/** @param {NonNullable<View["roll_off"]>} rolls */
const rollOff = (rolls) =>
  Object.entries(rolls).map(([seat, roll]) =>
    html(
      "span",
      { class: "or-entrant" },
      seatBadge(Number(seat)),
      roll ? dieFace(dieSide(roll)) : icon("more"),
    ),
  );

/**
 * The steps that the roll still owes, and the driver's second chances.
 * @param {View} view
 */
function counters(view) {
  const chances = view.chances[view.seat];
  return [
    view.roll !== null && seatBadge(view.seat),
    Array.from({ length: view.steps_left }, () => html("i", { class: "or-step" })),
    chances > 0 && html("span", { class: "or-chances" }, heart(), chances),
  ];
}

/** @param {Race} state */
export function waiting(state) {
  const { view, result } = state;
  if (myAsks(state, "peek").length) {
    return html("p", { class: "or-waiting or-up" }, icon("eye"), hand(), t("tap-any-section"));
  }
  if (result) {
    const winners = result.winners.map((seat) => seatBadge(seat));
    return html("p", { class: "or-waiting" }, icon("flag"), winners);
  }
  const who = view.phase === "study" ? t("keep-looking") : seatBadge(view.seat);
  return html("p", { class: "or-waiting" }, icon("clock"), who);
}
