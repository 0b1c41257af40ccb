/** @import {Board, Table} from "../../kit/types.js" */
/** @import {State, View} from "./types.js" */
import { myAsks } from "../../kit/asks.js";
import { openDialog } from "../../kit/dialog.js";
import { createDie } from "../../kit/dice.js";
import { html, render } from "../../kit/dom.js";
import { t } from "../../kit/words.js";
import { playEvents } from "./animation.js";
import { controls, hands } from "./dock.js";
import { createMap } from "./map/map.js";
import { prompt } from "./prompt.js";
import { padFor, roundEnd, scorePad, standings } from "./scores.js";
import { Selection } from "./selection.js";
import { verdict } from "./verdict.js";
import { describe } from "./words.js";

const TIPS = {
  lay: t("tip-lay"),
  roll: t("tip-roll"),
  drive: t("tip-drive"),
  tunnel: t("tip-tunnel"),
};

/** @type {(state: State, seat: number) => string[]} */
const handOf = ({ view }, seat) => view.builders.find((one) => one.seat === seat)?.hand ?? [];

/**
 * @param {HTMLElement} root
 * @param {Table} table
 * @returns {Board<View>}
 */
export function mount(root, table) {
  const map = createMap((cell) => selection?.aim(cell));
  // Patched in place, since moving the map to a new parent would lay it all out again.
  const board = root.appendChild(html("div", { class: "rb" }));
  const padInDialog = html("div");
  const die = createDie({ faces: [1, 2, 3, 4] });
  /** @type {Selection | undefined} */
  let selection;
  let isSlow = false;

  /** @param {State} state */
  function selectionFor(state) {
    const ask = myAsks(state).find((each) => !each.optional);
    if (ask?.key !== selection?.ask.key) selection = ask && new Selection(table, ask);
    return selection;
  }

  return {
    draw(state) {
      const { view } = state;
      isSlow = state.settings.slow;
      const mine = selectionFor(state);
      const isOver = view.phase === "scored";
      if (view.roll) die.show(view.roll);
      map.draw(view, mine);
      render(padInDialog, padFor(state));
      board.classList.toggle("rb-over", isOver);
      render(
        board,
        map.element,
        html(
          "div",
          { class: "rb-side" },
          standings(state, () => openDialog(t("score-pad"), padInDialog)),
          html("div", { class: "rb-scores" }, padFor(state)),
          html(
            "div",
            { class: "rb-dock" },
            isOver
              ? roundEnd(state)
              : [hands(state, mine, map), controls(state, mine, die.element)],
          ),
        ),
      );
    },
    animate: (state, previous) => playEvents(map, die, state.events, previous.view, state.view),
    prompt: (state) => prompt(state, selectionFor(state)),
    preview: (state, ask, action) => selectionFor(state)?.tryOut(action, handOf(state, ask.seat)),
    nextTouch(state, ask, action) {
      if (table.isReplay) return ":is(.rb-tried-edge, .rb-chosen .rb-destination)";
      return selectionFor(state)?.nextTouch(action, handOf(state, ask.seat)) ?? null;
    },
    seatStatus: ({ view }, seat) =>
      `${view.sides.find((side) => side.seats.includes(seat))?.standing}`,
    verdict,
    resultDetails: scorePad,
    // The shell draws the standing order, at the only tables that carry one out.
    handles: (ask) => ask.kind !== "order" || !isSlow,
    describe,
    tips: TIPS,
  };
}
