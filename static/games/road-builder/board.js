/** @import {Board, Table} from "../../kit/types.js" */
/** @import {State, View} from "./types.js" */
import { myAsks } from "../../kit/asks.js";
import { createDie } from "../../kit/dice.js";
import { html, render } from "../../kit/dom.js";
import { playEvents } from "./animation.js";
import { describe } from "./describe.js";
import { createMap } from "./map.js";
import { nextBuilder, roundEnd, scorePad, standings } from "./scores.js";
import { Selection } from "./selection.js";
import { controls, hands } from "./tray.js";

const TIPS = {
  lay: "You build! Keep laying road in front of the car. Each tile is a point.",
  roll: "You drive! Get off the end of the road as soon as you can.",
  drive: "Tap a marker, then Drive. A flag takes you off the road!",
  tunnel: "You stopped on a tunnel, so you come out of another. Pick one near an exit.",
};

/**
 * @param {HTMLElement} root
 * @param {Table} table
 * @returns {Board<View>}
 */
export function mount(root, table) {
  const map = createMap();
  const die = createDie({ faces: [1, 2, 3, 4] });
  /** @type {Selection | undefined} */
  let selection;

  /** @param {State} state */
  function selectionFor(state) {
    const [ask] = myAsks(state);
    if (ask?.key !== selection?.ask.key) selection = ask && new Selection(table, ask);
    return selection;
  }

  return {
    draw(state) {
      const { view } = state;
      const mine = selectionFor(state);
      const isOver = view.phase === "scored";
      if (view.roll) die.show(view.roll);
      map.draw(view, mine);
      render(
        root,
        html(
          "div",
          { class: ["rb", isOver && "rb-over"] },
          standings(state),
          map.element,
          html("div", { class: "rb-scores" }, scorePad(state)),
          html(
            "div",
            { class: "rb-tray" },
            isOver ? roundEnd(state) : [hands(state, mine), controls(state, mine, die.element)],
          ),
        ),
      );
    },
    animate: (state, previous) => playEvents(map, die, state.events, previous.view, state.view),
    prompt(state) {
      const mine = selectionFor(state);
      if (state.view.phase === "scored" && !state.result)
        return `${nextBuilder(state)} builds next. Get ready…`;
      if (mine?.ask.kind !== "lay" || mine.isSent) return null;
      if (!mine.held) return "Pick a tile.";
      if (!mine.chosen) return "Where does it go?";
      return mine.turnings.length > 1 ? "Turn it, then lay it." : "Lay it here?";
    },
    seatStatus: ({ view }, seat) =>
      `${view.sides.find((side) => side.seats.includes(seat))?.total}`,
    resultDetails: scorePad,
    handles: () => true,
    describe,
    tips: TIPS,
  };
}
