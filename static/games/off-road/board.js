/** @import {Board, Table} from "../../kit/types.js" */
/** @import {Private, Race, View} from "./types.js" */
import { myAsks } from "../../kit/asks.js";
import { createDie } from "../../kit/dice.js";
import { html, render } from "../../kit/dom.js";
import { animate } from "../../kit/motion.js";
import { playEvents } from "./animation.js";
import { drawDock, waiting } from "./dock.js";
import { createLaying } from "./laying.js";
import { artArrives, dieSide } from "./pieces.js";
import { drawTrack, stepAlongPeeks } from "./track.js";
import { verdict } from "./verdict.js";
import { describe, progress, TIPS } from "./words.js";

/**
 * @param {HTMLElement} root
 * @param {Table} table
 * @returns {Promise<Board<View, Private>>}
 */
export async function mount(root, table) {
  await artArrives();
  const die = createDie({ faces: [1, 2, 3, dieSide("car")] });
  const laying = createLaying(table);
  /** @type {number | undefined} */
  let clock;

  /** @param {Race} state */
  function dock(state) {
    if (state.view.phase !== "lay") return drawDock(state, table, die.element);
    const [ask] = myAsks(state, "lay");
    return ask ? laying.draw(state, ask) : html("div", { class: "or-controls" }, waiting(state));
  }

  /**
   * A button need not wait for the track.
   * @param {Race} state
   */
  function redrawDock(state) {
    const element = root.querySelector(".or-dock");
    if (element) render(element, dock(state));
  }

  /** A child taps the road, so the buttons that do move the car stir. */
  function pressField() {
    table.redraw();
    for (const wanted of root.querySelectorAll(".or-choice:not(.or-minor), .or-way.is-open")) {
      animate(wanted, { scale: [1, 1.1, 1] }, 300);
    }
  }

  /** @param {Race} state */
  function runStudyClock(state) {
    clearInterval(clock);
    const timer = state.timers.find(({ name }) => name === "study");
    if (!timer) return;
    const tick = () => {
      const seconds = Math.ceil(table.timeLeft(timer) / 1000);
      root.querySelector(".or-clock")?.replaceChildren(String(seconds));
    };
    tick();
    clock = setInterval(tick, 250);
  }

  /** @param {Race} state */
  function draw(state) {
    const { phase, roll } = state.view;
    const wasCloseUp = root.querySelector(".or-peek") !== null;
    if (roll) die.show(dieSide(roll));
    render(
      root,
      html(
        "div",
        { class: "or-game", "data-phase": phase },
        // Whatever was pressed shows as pressed before the server answers.
        html(
          "div",
          {
            class: ["or-field", myAsks(state, "peek").length > 0 && "or-close-up"],
            onkeydown: stepAlongPeeks,
            onclick: pressField,
          },
          drawTrack(state, table),
        ),
        html("div", { class: "or-dock", onclick: () => redrawDock(state) }, dock(state)),
      ),
    );
    runStudyClock(state);
    const nearest = root.querySelector(".or-peek[data-autofocus]");
    // By the next frame a tip may have taken some of the room.
    if (nearest && !wasCloseUp) {
      requestAnimationFrame(() => nearest.scrollIntoView({ block: "center", inline: "center" }));
    }
  }

  return {
    draw,
    animate: (state, previous) => playEvents({ root, table, die, draw }, state, previous),
    describe,
    handles: () => true,
    seatStatus: ({ view }, seat) => progress(view, seat),
    prompt: (state) => laying.objection(myAsks(state, "lay")[0]),
    verdict,
    tips: TIPS,
  };
}
