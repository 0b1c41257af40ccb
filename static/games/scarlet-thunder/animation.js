// Plays a state's events on a copy of the picture before it.
/** @import {GameEvent} from "../../kit/types.js" */
/** @import {Camera} from "./road/camera.js" */
/** @import {Effects} from "./road/effects.js" */
/** @import {State, Vehicle} from "./types.js" */
import { animate, pause, tween } from "../../kit/motion.js";
import { play } from "../../kit/sound.js";
import { t } from "../../kit/words.js";
import { at, BOARDS_IN_PLAY, centre, driven, extent, MSV, pose } from "./geometry.js";
import { kindName } from "./words.js";

/**
 * @typedef {object} Stage
 * @property {HTMLElement} root
 * @property {Camera} camera
 * @property {Effects} effects
 * @property {(state: State) => void} paint
 */

const STEP_MS = 110;

/** @param {Vehicle} vehicle */
const where = ({ row, lane }) => centre(row, lane);

/**
 * @param {Stage} stage
 * @param {State} state
 * @param {State} previous
 */
export async function show({ root, camera, effects, paint }, state, previous) {
  const view = structuredClone(previous.view);
  const { vehicles } = view.road;
  let onShow = "";
  function repaint() {
    const picture = JSON.stringify(view);
    if (picture !== onShow) paint({ ...state, view });
    onShow = picture;
  }
  const find = (/** @type {string} */ key) => root.querySelector(`.st-road [data-key="${key}"]`);

  /**
   * @param {number} id
   * @param {number[]} lanes
   * @param {number} [swipe]
   */
  async function drive(id, lanes, swipe) {
    const [start, piece] = [vehicles[id], find(`vehicle-${id}`)];
    if (!lanes.length) return;
    piece?.classList.add("st-driving");
    await tween(200 + STEP_MS * lanes.length, (t) => {
      const step = Math.min(Math.floor(t * lanes.length), lanes.length - 1);
      const part = t * lanes.length - step;
      const from = driven(start, lanes.slice(0, step));
      const to = driven(
        start,
        lanes.slice(0, step + 1),
        step === lanes.length - 1 ? swipe : undefined,
      );
      const mix = (/** @type {"row" | "lane" | "tail"} */ field) =>
        Number(from[field]) + (Number(to[field]) - Number(from[field])) * part;
      const tail = start.tail === undefined ? undefined : mix("tail");
      const now = { ...start, row: mix("row"), lane: mix("lane"), tail };
      const steer = (to.lane - from.lane) * Math.sin(part * Math.PI);
      piece?.setAttribute("transform", at(where(now)));
      piece?.querySelector(".st-body")?.setAttribute("transform", pose(now, steer));
    });
    piece?.classList.remove("st-driving");
    vehicles[id] = driven(start, lanes, swipe);
  }

  /**
   * The dice land on the half of the road that the vehicle is not in.
   * @param {number} id
   * @param {Parameters<Effects["throwDice"]>} args
   */
  function throwFor(id, ...args) {
    effects.overRoad.classList.toggle("st-high", camera.isLow(vehicles[id].row));
    return effects.throwDice(...args);
  }

  /**
   * @param {GameEvent} event
   * @param {import("./types.js").Point} from
   */
  function fire({ target, roll, need }, from) {
    const [to, hit] = [where(vehicles[target]), roll >= need];
    return throwFor(
      target,
      [{ caption: t("throw-needs", { need }), roll }],
      hit ? t("throw-hit") : t("throw-miss"),
      async () => {
        play("shot");
        await effects.tracer(from, hit ? to : { x: to.x + 26, y: to.y - 20 });
      },
    );
  }

  /** @type {Record<string, (event: GameEvent) => Promise<unknown>>} */
  const scenes = {
    async cards_dealt() {
      play("flip");
    },
    async card_turned({ seat, card, dice, bonus }) {
      play(card === 1 ? "reveal" : "dice");
      if (card === 1) return;
      view.cards[seat] = card;
      view.turn = { seat, dice, bonus, unused: dice, shared_die: null, moved: [], going: null };
      Object.assign(view, { phase: state.view.phase, jetcopter: null });
      repaint();
      const tumble = [{ rotate: "-400deg", translate: "0 -28px" }, {}];
      await Promise.all(
        [...root.querySelectorAll(".st-dice .die")].map((die) => animate(die, tumble, 500)),
      );
    },
    async mysteronised({ vehicle }) {
      await camera.show([vehicles[vehicle].row]);
      play("reveal");
      vehicles[vehicle].mysteronised = true;
      view.hostile.push(vehicle);
      repaint();
      await effects.burst(where(vehicles[vehicle]), "spikes");
    },
    async traffic_moved({ paths, gone }) {
      await Promise.all(Object.entries(paths).map(([id, lanes]) => drive(Number(id), lanes)));
      for (const id of gone) delete vehicles[id];
    },
    async drove({ vehicle, lanes, rolls, crashed, swipe, barred }) {
      const { row } = vehicles[vehicle];
      await camera.show([driven(vehicles[vehicle], lanes).row, row]);
      if (lanes.length) play("drive");
      const following = camera.show([driven(vehicles[vehicle], lanes).row]);
      let done = 0;
      for (const [step, roll] of rolls) {
        const last = step === lanes.length;
        await drive(vehicle, lanes.slice(done, step), last ? (swipe ?? undefined) : undefined);
        await throwFor(
          vehicle,
          [{ caption: t("throw-wreck"), roll }],
          crashed && last ? t("throw-crash") : t("throw-through"),
        );
        done = step;
      }
      await Promise.all([following, drive(vehicle, lanes.slice(done), swipe ?? undefined)]);
      if (!barred) return;
      play("horn");
      await Promise.all([shake(vehicle), effects.callOut(t("stopped-at-the-line"))]);
    },
    async left({ vehicle }) {
      await animate(find(`vehicle-${vehicle.id}`), [{}, { opacity: 0 }], 250);
      delete vehicles[vehicle.id];
      if (vehicle.id === MSV) view.ending = state.view.ending;
    },
    async shot(event) {
      await camera.show([vehicles[event.vehicle].row, vehicles[event.target].row]);
      await fire(event, where(vehicles[event.vehicle]));
    },
    async strafed(event) {
      await camera.show([vehicles[event.target].row]);
      view.jetcopter = event.square;
      repaint();
      const swoop = [{ translate: "-120px 160px", scale: 2, opacity: 0 }, {}];
      await animate(root.querySelector(".st-jetcopter"), swoop, 380, { easing: "ease-out" });
      await fire(event, centre(event.square[0], event.square[1]));
    },
    async rammed({ vehicle, target, rolls, totals }) {
      play("skid");
      const throws = [vehicle, target].map((id, side) => ({
        caption: kindName(vehicles[id]),
        roll: rolls[side],
        sum: `+ ${totals[side] - rolls[side]} = ${totals[side]}`,
      }));
      const verdict = [t("throw-ram-lost"), t("throw-ram-tied"), t("throw-ram-won")][
        Math.sign(totals[0] - totals[1]) + 1
      ];
      await Promise.all([shake(vehicle), shake(target), throwFor(target, throws, verdict)]);
    },
    async damaged({ vehicle, armour, smoking }) {
      play("crash");
      Object.assign(vehicles[vehicle], { armour, smoking });
      repaint();
      await Promise.all([effects.burst(where(vehicles[vehicle])), shake(vehicle)]);
    },
    async road_rolled({ lifted, arrived }) {
      const { rear, front } = extent(view);
      const keys = (/** @type {number} */ board, /** @type {Vehicle[]} */ onIt) => [
        `board-${board}`,
        ...onIt.map(({ id }) => `vehicle-${id}`),
      ];
      const away = { opacity: 0, translate: "90px 0" };
      await camera.show([rear + 3], 400);
      await slide(keys(view.road.rear_board, lifted), [{}, away]);
      for (const { id } of lifted) delete vehicles[id];
      for (const vehicle of arrived) vehicles[vehicle.id] = vehicle;
      view.road.rear_board += 1;
      repaint();
      const laying = slide(
        keys(view.road.rear_board + BOARDS_IN_PLAY - 1, arrived),
        [away, {}],
        400,
      );
      await Promise.all([camera.show([front + 5, front], 400), laying]);
      play("place");
      await pause(150);
    },
  };

  /** @param {number} id */
  function shake(id) {
    const jolts = [0, -4, 4, -3, 2, 0].map((x) => ({ translate: `${x}px 0` }));
    return animate(find(`vehicle-${id}`), jolts, 320);
  }

  /**
   * @param {string[]} keys
   * @param {Keyframe[]} keyframes
   */
  function slide(keys, keyframes, delay = 0) {
    const options = /** @type {const} */ ({ delay, fill: "backwards" });
    return Promise.all(keys.map((key) => animate(find(key), keyframes, 420, options)));
  }

  const played = state.events.filter((event) => event.type in scenes);
  if (played.length && view.turn) view.turn.going = null;
  for (const event of played) {
    repaint();
    await scenes[event.type](event);
  }
}
