// Laying a course by hand: pick a face from the box, then the way that it goes.
/** @import {Child, MyAsk, Table} from "../../kit/types.js" */
/** @import {Face, Race, View} from "./types.js" */

import { choices } from "../../kit/asks.js";
import { html } from "../../kit/dom.js";
import { icon } from "../../kit/icons.js";
import { t } from "../../kit/words.js";
import { cellsOf } from "./geometry.js";
import { picture, sample, section, shapeOf } from "./pieces.js";

/** @type {Face[]} */
const FACES = ["dirt", "asphalt", "oil", "wreck"];
const BENDS = { left: "L", straight: "S", right: "R" };
const ARROWS = /** @type {const} */ (["up", "right", "down", "left"]);

/** @param {number} angle */
const quarterTurns = (angle) => (((angle / 90) % 4) + 4) % 4;

/**
 * @param {View} view
 * @param {Face} face
 * @param {string} shape
 */
const inBox = ({ box }, face, shape) =>
  box?.find((pile) => pile[0] === shape && pile[1] === face)?.[2] ?? 0;

/** @param {Table} table */
export function createLaying(table) {
  /** @type {Face} */
  let wanted = "dirt";
  /** The ask for which "finish" has been pressed once. It cannot be taken back, so it takes two. */
  let finishing = "";
  /** Why the last thing pressed did nothing, or what it is about to do. */
  let note = { key: "", text: "" };

  /** @type {(ask: MyAsk, text: string) => void} */
  function say({ key }, text) {
    note = { key, text };
    table.redraw();
  }

  /**
   * @param {Race} state
   * @param {MyAsk} ask
   */
  function draw({ view }, ask) {
    const offered = (/** @type {string} */ type) =>
      choices(ask).filter(({ action }) => action.type === type);
    const lays = offered("lay");
    const can = (/** @type {Face} */ face) => lays.some(({ action }) => action.face === face);
    const held = [wanted, ...FACES].find(can) ?? wanted;
    const { angle } = cellsOf(view.course)[view.course.bends.length + 1];
    const [[takeBack], [finish]] = [offered("take_back"), offered("finish_course")];
    const [pass] = offered("pass");
    const sure = finishing === ask.key;

    const faces = FACES.map((face) => {
      const left = inBox(view, face, "straight") + inBox(view, face, "curve");
      const pick = () => {
        if (can(face)) wanted = face;
        say(ask, can(face) ? "" : whyNotFace(left));
      };
      const attributes = { key: face, "aria-pressed": face === held, "aria-disabled": !can(face) };
      return tool(
        t("face-in-box", { face, count: left }),
        pick,
        attributes,
        sample(face),
        html("b", null, left),
      );
    });
    const ways = Object.entries(BENDS).map(([way, bend], index) => {
      const arrow = ARROWS[quarterTurns(angle + (index - 1) * 90)];
      const lay = lays.find(({ action }) => action.way === way && action.face === held);
      const attributes = {
        key: way,
        class: ["button or-tool or-way", lay && "is-open"],
        "aria-disabled": !lay,
        "data-autofocus": Boolean(lay),
        "aria-busy": table.sent(ask)?.way === way,
      };
      const shown = bend === "S" && held !== "dirt" ? "asphalt" : held;
      const left = inBox(view, held, shapeOf(bend));
      const press = () =>
        lay ? table.act(ask, lay.action) : say(ask, whyNotWay(held, bend, left));
      return tool(
        t("piece-in-box", { bend, face: held, count: left }),
        press,
        attributes,
        picture(section({ bend, angle }, shown)),
        icon(arrow),
        html("b", null, left),
      );
    });
    const pressFinish = () => {
      finishing = ask.key;
      if (sure) table.act(ask, finish.action);
      else say(ask, t("tap-again-to-finish", { label: finish.hint.label }));
    };

    return html(
      "div",
      { class: "or-laying" },
      pass
        ? tool(
            pass.hint.label,
            () => table.act(ask, pass.action),
            { key: "pass", class: "button or-tool or-pass" },
            icon("right"),
            html("small", null, pass.hint.label),
          )
        : faces,
      // On a road that points down, the driver's left is the screen's right.
      quarterTurns(angle) === 2 ? ways.reverse() : ways,
      tool(
        t("take-one-back"),
        () => table.act(ask, takeBack.action),
        {
          key: "back",
          class: ["button or-tool or-back", !lays.length && "primary"],
          disabled: !takeBack,
        },
        icon("back"),
        html("small", null, t("lay-back")),
      ),
      tool(
        sure ? t("sure-to-finish", { label: finish.hint.label }) : finish.hint.label,
        pressFinish,
        { key: "finish", class: ["button or-tool or-finish", sure && "go"] },
        icon(sure ? "check" : "skip"),
        html("small", null, sure ? t("lay-sure") : t("lay-finish")),
      ),
    );
  }

  return {
    draw,
    /** @param {MyAsk | undefined} ask */
    objection: (ask) => (ask?.key === note.key && note.text) || null,
  };
}

/** @param {number} left */
const whyNotFace = (left) => (left ? t("does-not-fit") : t("none-in-box"));

/**
 * @param {Face} face
 * @param {string} bend
 * @param {number} left
 */
function whyNotWay(face, bend, left) {
  if (left) return t("no-way-to-finish");
  const isHazard = face === "oil" || face === "wreck";
  return isHazard ? t("hazard-is-curve") : t("no-more-pieces", { face, bend });
}

/**
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {Record<string, unknown>} attributes
 * @param {Child[]} children
 */
function tool(label, onclick, attributes, ...children) {
  const button = { type: "button", class: "button or-tool", "aria-label": label, onclick };
  return html("button", { ...button, title: label, ...attributes }, ...children);
}
