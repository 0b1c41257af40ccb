// Plays a state's events one by one, on a copy of the view before them.
/** @import {GameEvent, Table} from "../../kit/types.js" */
/** @import {Spot} from "./cars.js" */
/** @import {Faces, Race, View} from "./types.js" */

import { render, svg } from "../../kit/dom.js";
import { icon } from "../../kit/icons.js";
import { animate, isStill, pause, tween } from "../../kit/motion.js";
import { play } from "../../kit/sound.js";
import { t } from "../../kit/words.js";
import { berths, drawCars, spotOf } from "./cars.js";
import { at, cellsOf } from "./geometry.js";
import { dieSide } from "./pieces.js";

/**
 * @typedef {object} Stage
 * @property {HTMLElement} root
 * @property {Table} table
 * @property {ReturnType<typeof import("../../kit/dice.js").createDie>} die
 * @property {(state: Race) => void} draw
 */

const WRONG_GUESS_MS = 1100;
const STILL_MS = 400;

/**
 * @template {Record<string, number>} T
 * @param {T} from
 * @param {T} to
 * @param {number} share
 */
const between = (from, to, share) =>
  /** @type {T} */ (
    Object.fromEntries(
      Object.keys(from).map((key) => [key, from[key] + (to[key] - from[key]) * share]),
    )
  );

/**
 * @param {Stage} stage
 * @param {Race} state
 * @param {Race} previous
 */
export async function playEvents({ root, table, die, draw }, state, previous) {
  const cells = cellsOf(state.view.course);
  let view = previous.view;

  /** @param {Partial<View>} changes */
  function change(changes) {
    view = { ...view, ...changes };
    draw({ ...previous, private: view.peeked ? previous.private : {}, view });
  }

  /** @param {number} number */
  const sectionElement = (number) => root.querySelector(`[data-section="${number}"]`);

  /** @param {Faces} faces what lies face up afterwards */
  async function flipTo(faces, ms = 130) {
    const turning = [...cells.keys()].filter((n) => faces[n] !== view.face_up[n]);
    if (table.isReplay || !turning.length) return;
    const turn = (/** @type {string[]} */ scale) =>
      Promise.all(turning.map((n) => animate(sectionElement(n), { scale }, ms)));
    play("flip");
    await turn(["1 1", "0 1.15"]);
    change({ face_up: faces });
    await turn(["0 1.15", "1 1"]);
  }

  /**
   * @param {number} ms
   * @param {(share: number) => Spot[]} spotsAt
   */
  async function moveCars(ms, spotsAt) {
    // Cars that jump at once would leave no time to see why.
    if (isStill()) await pause(STILL_MS);
    const layer = /** @type {Element} */ (root.querySelector(".or-cars"));
    await tween(ms, (share) => render(layer, drawCars(view, spotsAt(share))));
  }

  /** @param {number[]} cars */
  const spots = (cars) => berths(cars).map((berth) => spotOf(cells, berth));

  /**
   * @param {number} seat
   * @param {number} to
   */
  async function drive(seat, to) {
    const cars = view.cars.with(seat, to);
    const [from, until] = [berths(view.cars), berths(cars)];
    play("drive");
    await moveCars(200 + 160 * (to - view.cars[seat]), (share) =>
      from.map((berth, each) => spotOf(cells, between(berth, until[each], share))),
    );
    change({ cars, steps_left: Math.max(0, view.steps_left - 1) });
  }

  /** Only the sections under cars stay face up. */
  function tidy() {
    const known = { ...state.view.face_up, ...view.face_up };
    return flipTo(Object.fromEntries(view.cars.map((n) => [n, known[n]])), 90);
  }

  /**
   * @param {GameEvent} event
   * @param {boolean} right
   */
  async function reveal({ section, face }, right) {
    table.announce(t("section-revealed", { face }));
    change({ phase: "moving" });
    await flipTo({ ...view.face_up, [section]: face });
    play(right ? "good" : "bad");
    const { x, y } = cells[section];
    const verdict = svg(
      "g",
      { class: right ? "or-right" : "or-wrong", transform: at({ x: x + 30, y: y - 30 }) },
      svg("circle", { r: 22 }),
      icon(right ? "check" : "close", { size: 30 }),
    );
    root.querySelector(".or-effects")?.append(verdict);
  }

  /** @type {Record<string, (event: GameEvent) => Promise<unknown>>} */
  const scenes = {
    async section_laid() {
      if (state.view.phase !== "lay") return;
      change(state.view);
      play("place");
      await animate(sectionElement(view.course.bends.length), { scale: [1.5, 1] }, 180);
    },
    async course_ready() {
      if (state.view.phase !== "study") return;
      change(state.view);
      play("place");
      const drop = { scale: [0, 1] };
      await Promise.all(
        cells.map((_, n) =>
          animate(sectionElement(n), drop, 200, { delay: n * 18, fill: "backwards" }),
        ),
      );
    },
    turned_over: () => flipTo({}, 280),
    async rolled_off({ seat, roll }) {
      change({ seat, roll });
      await die.roll(dieSide(roll));
      change({ roll_off: { ...view.roll_off, [seat]: roll } });
      await pause(450);
    },
    async rolled({ seat, roll }) {
      change({ seat, roll, phase: "moving", steps_left: 0 });
      await die.roll(dieSide(roll), 550);
      change({ steps_left: roll === "car" ? 0 : roll });
    },
    async guessed_right(event) {
      await reveal(event, true);
      await drive(event.seat, event.section);
      await tidy();
    },
    async guessed_wrong(event) {
      await reveal(event, false);
      await pause(WRONG_GUESS_MS);
      await tidy();
    },
    drove_on: ({ seat, section }) => drive(seat, section).then(tidy),
    async zoomed({ seat, section }) {
      // Turned up first, or the car would hide a hazard.
      await flipTo({ ...view.face_up, [section]: state.view.face_up[section] });
      await drive(seat, section);
      await tidy();
    },
    finished: ({ seat }) => drive(seat, view.sections + 1).then(tidy),
    async skidded({ seat }) {
      const still = spots(view.cars);
      play("skid");
      await moveCars(800, (share) =>
        still.with(seat, { ...still[seat], angle: still[seat].angle + 720 * share }),
      );
      change({ skidded: [...view.skidded, seat] });
    },
    async missed_turn({ seat }) {
      const badge = root.querySelector(`.or-car[data-key="${seat}"] .or-stuck`);
      await animate(badge, { opacity: [1, 0.2, 1, 0.2, 1, 0] }, 700);
      change({ skidded: view.skidded.filter((other) => other !== seat) });
    },
    async swapped_places({ seat, other }) {
      const cars = view.cars.with(seat, view.cars[other]).with(other, view.cars[seat]);
      const [from, to] = [spots(view.cars), spots(cars)];
      play("crash");
      await moveCars(1000, (share) =>
        from.map((spot, each) => {
          const flying = between(spot, to[each], share);
          const lift = each === seat || each === other ? Math.sin(share * Math.PI) * 0.7 : 0;
          return { ...flying, scale: flying.scale + lift };
        }),
      );
      change({ cars });
    },
    async turn_passed(event) {
      if (event === state.events.at(-1)) return; // the new position is drawn next
      change({ seat: event.seat, roll: null, steps_left: 0, peeked: undefined, phase: "moving" });
    },
  };

  // Merged states may span a change of course, on which the old cars and faces make no sense.
  const sameCourse = view.course.bends === state.view.course.bends;
  for (const event of state.events) {
    if (sameCourse || event.type === "section_laid" || event.type === "course_ready") {
      await scenes[event.type]?.(event);
    }
  }
}
