/** @import {Board, Table} from "../../kit/types.js" */
/** @import {Plan, State} from "./types.js" */
import { focus, html, render, svg } from "../../kit/dom.js";
import { createCamera } from "./camera.js";
import { dock } from "./dock.js";
import { createEffects } from "./effects.js";
import { MSV, WIDTH } from "./geometry.js";
import { marks } from "./marks.js";
import { minimap } from "./minimap.js";
import { frame, motorway } from "./motorway.js";
import { jetcopter, pieces } from "./pieces.js";
import { createPlanner } from "./plan.js";
import { promptFor } from "./preview.js";
import { reveal } from "./reveal.js";
import { show } from "./show.js";
import { strip } from "./strip.js";
import { rowsToWatch } from "./watch.js";
import { describe, TIPS } from "./words.js";

/** @type {Record<string, string>} */
const ENDINGS = {
  escorted: "The President is safely through.",
  first_off: "The President was lost, so the first team off the end wins.",
  mysterons: "The President is lost and no team is left. The Mysterons win.",
};

/**
 * @param {HTMLElement} root
 * @param {Table} table
 * @returns {Board}
 */
export function mount(root, table) {
  const camera = createCamera(root);
  const effects = createEffects();
  const moveOn = () => focus(root.querySelector("[data-autofocus]"));
  const planFor = createPlanner(table, moveOn);
  const resizes = new ResizeObserver(camera.refit);
  let [watched, asked, paintedFrom] = ["", "", -1];

  /**
   * @param {State} state
   * @param {Plan | null} [plan]
   */
  function paint(state, plan = null) {
    const { view } = state;
    const { top, height } = frame(view);
    const road = svg(
      "svg",
      { class: "st-road", viewBox: `0 ${top} ${WIDTH} ${height}` },
      svg("g", { "aria-hidden": true }, motorway(view)),
      svg("g", { "aria-hidden": true }, pieces(view), view.jetcopter && jetcopter(view.jetcopter)),
      svg("g", null, marks(view, plan)),
      effects.onRoad,
    );
    const scrolling = { role: "group", "aria-label": "The motorway", tabindex: 0 };
    render(
      root,
      html(
        "div",
        { class: "st-game" },
        strip(state),
        html(
          "div",
          { class: "st-scene" },
          html("div", { class: "st-scroll", onscroll: camera.notice, ...scrolling }, road),
          minimap(view, (row) => camera.show([row])),
          reveal(state),
          effects.overRoad,
        ),
        dock(state, plan),
      ),
    );
    if (paintedFrom < 0) resizes.observe(/** @type {Element} */ (root.querySelector(".st-scroll")));
    if (paintedFrom !== view.road.rear_board) camera.hold();
    paintedFrom = view.road.rear_board;
  }

  return {
    draw(state) {
      const plan = planFor(state);
      const hadFocus = root.contains(document.activeElement);
      paint(state, plan);
      const rows = rowsToWatch(state, plan, table.isReplay);
      if (rows.length && `${state.seq} ${rows}` !== watched) camera.show(rows, watched ? 350 : 0);
      watched = `${state.seq} ${rows}`;
      if (hadFocus && plan && plan.ask.key !== asked) moveOn();
      asked = plan?.ask.key ?? "";
    },
    animate: (state, previous) => show({ root, camera, effects, paint }, state, previous),
    describe,
    prompt: (state) => promptFor(state, planFor(state)),
    handles: () => true,
    tips: TIPS,
    seatStatus({ view }, seat) {
      if (view.road.mysteron === seat) return "Mysteron";
      return view.road.escort_rule && view.road.vehicles[MSV]?.armour
        ? `Guard ${view.guards[seat]}`
        : null;
    },
    resultDetails: ({ view }) => view.ending && html("p", null, ENDINGS[view.ending]),
  };
}
