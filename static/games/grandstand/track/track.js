// The race in close-up, from a camera that keeps pace with one car.
/** @import {Scene} from "../types.js" */
/** @import {Shot} from "./paint.js" */
import { myAsks } from "../../../kit/asks.js";
import { html, keep, render } from "../../../kit/dom.js";
import { icon } from "../../../kit/icons.js";
import { painted, tween } from "../../../kit/motion.js";
import { journey } from "../animation.js";
import { mix, runners } from "../geometry.js";
import { plate } from "../pieces.js";
import { progress, TRACK_NAMES } from "../words.js";
import { CAR_LENGTH } from "./car.js";
import { circuitOf } from "./circuits.js";
import { painter } from "./paint.js";
import { TILE } from "./scenery.js";

/** Whole tiles, so that the scenery is the same whenever the cars stand. */
const GROUND_A_TURN = 4 * TILE;
const TURNS_A_LAP = 3;
const LONG_NAME = 28;
/** Quicker turns than this are cut to, as the scenery would flicker. */
const QUICKEST_DRIVE_MS = 500;

export function createTrack() {
  const canvas = html("canvas", { width: 0, role: "img" });
  const signs = html("div", { class: "gs-signs" });
  const paint = painter(canvas);
  /** @type {Shot["circuit"] | undefined} */
  let circuit;
  /** @type {number | "leader" | undefined} Until the player chooses, their best car. */
  let choice;
  /** @type {{scene: Scene, before: Scene, posesAt: ReturnType<typeof journey>, t: number} | undefined} */
  let onShow;

  new ResizeObserver(([{ contentRect }]) => {
    const density = Math.min(2, devicePixelRatio);
    [canvas.width, canvas.height] = [contentRect.width * density, contentRect.height * density];
    repaint();
  }).observe(canvas);

  /** @param {Scene} scene */
  function followed(scene) {
    const cars = runners(scene);
    const [call] = scene.isLive ? myAsks(scene.state, "charge") : [];
    const wanted = call?.actions[0].driver ?? choice;
    const own = wanted === "leader" ? [] : cars.filter((car) => car.isMine);
    const wreck = own.find(({ out }) => out);
    return own.find(({ id }) => id === wanted) ?? wreck ?? own[0] ?? cars[0];
  }

  function repaint() {
    if (!onShow || !circuit) return;
    const { scene, before, posesAt, t } = onShow;
    const [poses, id] = [posesAt(t), followed(scene)?.id];
    const pose = poses.find(({ car }) => car.id === id);
    const [turns, turn] = [
      scene.race?.turns ?? 1,
      mix(before.race?.turn ?? 0, scene.race?.turn ?? 0, t),
    ];
    // The car that is followed is the last to be seen over the line.
    const finish = pose && !pose.car.out ? pose.x - CAR_LENGTH / 2 : 0;
    const lines = [CAR_LENGTH - turn * GROUND_A_TURN, finish + (turns - turn) * GROUND_A_TURN];
    const laps = (Math.ceil(turns / TURNS_A_LAP) * turn) / turns;
    paint({ circuit, poses, followed: pose, t, ground: turn * GROUND_A_TURN, lines, laps });
  }

  /** Goes round the leader and the player's own cars. @param {Scene} scene */
  function cameraButton(scene) {
    const [now, cars] = [followed(scene), runners(scene)];
    const stops = cars.filter((car) => car === cars[0] || car.isMine);
    if (stops.length < 2) return null;
    const next = stops[(stops.findIndex(({ id }) => id === now.id) + 1) % stops.length];
    const onclick = () => {
      choice = next.isMine ? next.id : "leader";
      drawSigns(scene);
      repaint();
    };
    const label = `Following car ${now.driver.number}, ${now.driver.name}. Follow ${next.isMine ? next.driver.name : "the leader"}`;
    const button = {
      type: "button",
      class: "gs-camera",
      "aria-label": label,
      "data-repeats": true,
    };
    return html(
      "button",
      { ...button, onclick },
      html("span", null, icon("eye"), plate(now.driver)),
    );
  }

  /** @param {Scene} scene */
  function drawSigns(scene) {
    const { event, race, state, isLive } = scene;
    const number = race && state.view.races > 1 ? `Race ${race.number}: ` : "";
    const [flag, label] = flagFor(scene);
    canvas.ariaLabel = `${TRACK_NAMES[event.type]}: ${event.track}. ${progress(scene)}.`;
    render(
      signs,
      html(
        "p",
        { class: ["gs-event", event.name.length > LONG_NAME && "is-long"] },
        isLive ? number : "Replay: ",
        html("bdi", null, event.name),
      ),
      html(
        "p",
        { class: "gs-progress", "data-flag": flag },
        progress(scene),
        label && ` · ${label}`,
      ),
      cameraButton(scene),
    );
  }

  /** @param {Scene} before @param {Scene} scene @param {number} t */
  function stage(before, scene, t) {
    if (circuit?.type !== scene.event.type) circuit = circuitOf(scene.event.type);
    onShow = { scene, before, posesAt: journey(before, scene), t };
    drawSigns(scene);
    repaint();
    return onShow;
  }

  return {
    element: keep(html("div", { class: "gs-track" }, canvas, signs)),

    /** @param {Scene} scene */
    show: (scene) => void stage(scene, scene, 1),

    /**
     * Stops painting once something else is shown.
     * @param {Scene} before
     * @param {Scene} after
     * @param {number} ms
     */
    async drive(before, after, ms) {
      const isCut = ms < QUICKEST_DRIVE_MS;
      const drive = stage(before, after, isCut ? 1 : 0);
      // The cars wait for the turn's figures to be drawn, which would make them stutter.
      await painted();
      await tween(ms, (t) => {
        if (isCut || drive !== onShow) return;
        drive.t = t;
        repaint();
      });
    },
  };
}

/**
 * @param {Scene} scene
 * @returns {[flag: string, label?: string]}
 */
function flagFor({ race, cars, isFinished }) {
  if (isFinished) return ["chequered"];
  if (race?.caution) return ["yellow", "Crash!"];
  if (race && race.turn === race.turns - 1) return ["white", "1 to go"];
  return ["green", cars.some((car) => car.roll?.chart === "pit") ? "Pit stops" : undefined];
}
