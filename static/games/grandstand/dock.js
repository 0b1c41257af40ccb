// The row of buttons: the host's step, play and skip, and what anyone may open.
/** @import {IconName} from "../../kit/icons.js" */
/** @import {MyAsk, Table} from "../../kit/types.js" */
/** @import {Scene} from "./types.js" */
import { choices, myAsks } from "../../kit/asks.js";
import { openDialog } from "../../kit/dialog.js";
import { html } from "../../kit/dom.js";
import { icon } from "../../kit/icons.js";
import { seatName } from "../../kit/seats.js";
import { play } from "../../kit/sound.js";
import { t } from "../../kit/words.js";

/**
 * Without `onpress` it is greyed out, but keeps its place and the focus.
 * @param {string} label
 * @param {IconName} picture
 * @param {(() => void) | undefined | false} onpress
 * @param {Record<string, unknown>} [attributes]
 */
export function dockButton(label, picture, onpress, attributes = {}) {
  const onclick = () => {
    if (!onpress) return;
    play("tap");
    onpress();
  };
  const button = {
    type: "button",
    class: "button",
    key: label,
    "aria-disabled": !onpress,
    onclick,
  };
  return html("button", { ...button, ...attributes }, icon(picture), html("small", null, label));
}

/**
 * @param {Scene} scene
 * @param {Table} table
 * @param {(type: string) => void} send
 */
export function raceControls({ state }, table, send) {
  const [ask] = myAsks(state, "control");
  if (!ask) return [];
  const sending = table.sent(ask)?.type;
  const offered = choices(ask);
  const sender = (/** @type {string} */ type) =>
    offered.some(({ action }) => action.type === type) && (() => send(type));
  const skips = offered.filter(({ action }) => action.type.startsWith("skip"));

  function chooseSkip() {
    const buttons = skips.map(({ action, hint }) => {
      const onclick = () => {
        dialog.close();
        send(action.type);
      };
      return html("button", { type: "button", class: "button big", onclick }, hint.label);
    });
    const note = html("p", { class: "muted" }, t("skip-help"));
    const dialog = openDialog(t("skip-title"), buttons, note);
  }

  const main = { key: "play", class: "button primary" };
  const mode = sending === "step" ? "hold" : (sending ?? state.view.mode);
  return [
    mode === "hold"
      ? dockButton(t("dock-play"), "play", sender("play"), main)
      : dockButton(t("dock-hold"), "pause", sender("hold"), main),
    sender("start_race")
      ? dockButton(t("dock-start"), "flag", sender("start_race"))
      : dockButton(t("dock-step"), "next", sender("step"), { "aria-busy": sending === "step" }),
    dockButton(t("dock-skip"), "skip", sender("skip_season") ? chooseSkip : sender("skip_race")),
  ];
}

/**
 * The offers that an owner can make to their crew.
 * @param {Scene} scene
 * @param {Table} table
 */
export function crewSheet({ state }, table) {
  const isShared = myAsks(state, "crew").length > 1;

  /** @param {MyAsk} ask @param {ReturnType<typeof choices>} some */
  const buttons = (ask, some) =>
    some.map(({ action, hint }) =>
      html(
        "button",
        {
          type: "button",
          class: ["button gs-offer", action.type === "crew_chief" && "primary"],
          key: [ask.seat, action.type, action.driver, action.order].join("-"),
          "aria-busy": table.sent(ask) === action,
          "aria-pressed": hint.given,
          onclick() {
            if (!hint.given) table.act(ask, action);
            table.redraw();
          },
        },
        hint.given && icon("check"),
        isShared
          ? t("crew-offer-for", { name: seatName(state, ask.seat), offer: hint.label })
          : hint.label,
      ),
    );
  const orders = myAsks(state, "orders").flatMap((ask) =>
    [...new Set(ask.actions.map(({ matter }) => matter))].map((matter) => {
      const about = choices(ask).filter(({ action }) => action.matter === matter);
      return html("div", { class: "gs-orders" }, buttons(ask, about));
    }),
  );
  return [
    html("p", { class: "muted" }, t("crew-help")),
    myAsks(state, "crew").flatMap((ask) => buttons(ask, choices(ask))),
    html("h3", null, t("crew-orders")),
    html("p", { class: "muted" }, t("crew-orders-help")),
    orders,
  ];
}
