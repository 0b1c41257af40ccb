/** @import {Board, Table} from "../../kit/types.js" */
/** @import {Plan, State} from "./types.js" */
import { focus, html, render, svg } from "../../kit/dom.js";
import { t } from "../../kit/words.js";
import { show } from "./animation.js";
import { dock } from "./dock.js";
import { MSV, squareAt, WIDTH } from "./geometry.js";
import { artArrives, jetcopter, pieces } from "./pieces.js";
import { createPlanner, nextTouch, tryOut } from "./plan.js";
import { promptFor } from "./preview.js";
import { whyNot } from "./reasons.js";
import { createCamera } from "./road/camera.js";
import { createEffects } from "./road/effects.js";
import { marks } from "./road/marks.js";
import { minimap } from "./road/minimap.js";
import { frame, motorway } from "./road/motorway.js";
import { rowsToWatch } from "./road/watch.js";
import { reveal } from "./round/reveal.js";
import { strip } from "./round/strip.js";
import { verdict } from "./verdict.js";
import { describe, tips } from "./words.js";

/**
 * @param {HTMLElement} root
 * @param {Table} table
 * @returns {Promise<Board>}
 */
export async function mount(root, table) {
  await artArrives();
  const camera = createCamera(root);
  const effects = createEffects();
  const moveOn = () => focus(root.querySelector("[data-autofocus]"));
  const planFor = createPlanner(table, moveOn);
  const resizes = new ResizeObserver(camera.refit);
  let [watched, asked, paintedFrom] = ["", "", -1];
  let hasEscortRule = true;
  /** The answer to a tap on the road, for as long as nothing else changes. */
  let note = { text: "", during: "" };

  /** @type {(state: State, plan: Plan | null) => string} */
  const moment = ({ seq }, plan) =>
    [seq, plan?.vehicle, plan?.die, plan?.chosen?.hint.label].join();

  /** @type {(event: MouseEvent, state: State, plan: Plan | null) => void} */
  function explainTap({ target, currentTarget, clientX, clientY }, state, plan) {
    if (/** @type {Element} */ (target).closest(".st-square, .st-mover, .st-target")) return;
    const toRoad = /** @type {SVGSVGElement} */ (currentTarget).getScreenCTM()?.inverse();
    const square = squareAt(new DOMPoint(clientX, clientY).matrixTransform(toRoad));
    note = { text: whyNot(state, plan, square) ?? "", during: moment(state, plan) };
    table.announce(note.text);
    table.redraw();
  }

  /**
   * @param {State} state
   * @param {Plan | null} [plan]
   */
  function paint(state, plan = null) {
    const { view } = state;
    const { top, height } = frame(view);
    const onclick = (/** @type {MouseEvent} */ event) => explainTap(event, state, plan);
    const isTreason = !state.result && view.turn?.seat === view.road.mysteron;
    const road = svg(
      "svg",
      { class: "st-road", viewBox: `0 ${top} ${WIDTH} ${height}`, onclick },
      svg("g", { "aria-hidden": true }, motorway(view)),
      svg("g", { "aria-hidden": true }, pieces(view), view.jetcopter && jetcopter(view.jetcopter)),
      svg("g", null, marks(state, plan)),
      effects.onRoad,
    );
    const scrolling = { role: "group", "aria-label": t("road"), tabindex: 0 };
    render(
      root,
      html(
        "div",
        { class: ["st-game", isTreason && "st-treason"] },
        strip(state),
        html(
          "div",
          { class: "st-scene" },
          html("div", { class: "st-scroll", onscroll: camera.notice, ...scrolling }, road),
          minimap(view, camera),
          reveal(state),
          effects.overRoad,
        ),
        dock(state, plan, note.during === moment(state, plan) ? note.text : ""),
      ),
    );
    if (paintedFrom < 0) resizes.observe(/** @type {Element} */ (root.querySelector(".st-scroll")));
    if (paintedFrom !== view.road.rear_board) camera.hold();
    paintedFrom = view.road.rear_board;
  }

  return {
    draw(state) {
      hasEscortRule = state.view.road.escort_rule;
      const plan = planFor(state);
      const hadFocus = root.contains(document.activeElement);
      paint(state, plan);
      const rows = rowsToWatch(state, plan, table.isReplay);
      if (rows.length && !watched) camera.show(rows, 0);
      else if (rows.length && `${state.seq} ${rows}` !== watched) camera.showSoon(rows);
      watched = `${state.seq} ${rows}`;
      if (hadFocus && plan && plan.ask.key !== asked) moveOn();
      asked = plan?.ask.key ?? "";
    },
    animate: (state, previous) => show({ root, camera, effects, paint }, state, previous),
    describe,
    prompt: (state) => promptFor(state, planFor(state)),
    preview: (state, _, action) => tryOut(() => planFor(state), action),
    nextTouch(state, _, action) {
      const plan = planFor(state);
      if (table.isReplay && plan?.chosen) return ".st-chosen";
      return plan && nextTouch(plan, action);
    },
    handles: () => true,
    get tips() {
      return tips(hasEscortRule);
    },
    seatStatus({ view, result }, seat) {
      if (result) return null;
      if (view.road.mysteron === seat) return t("status-traitor");
      const isCounted = view.road.escort_rule && view.road.vehicles[MSV]?.armour;
      if (!isCounted) return null;
      const status = view.escorts.includes(seat) ? "status-escort" : "status-guard";
      return t(status, { armour: view.guards[seat] });
    },
    verdict,
    noWinner: () => t("end-nobody"),
  };
}
