// The race in close-up, from a camera that keeps pace with one car.
/** @import {Scene} from "../types.js" */
/** @import {Shot} from "./paint.js" */
import { myAsks } from "../../../kit/asks.js";
import { html, keep, render } from "../../../kit/dom.js";
import { icon } from "../../../kit/icons.js";
import { painted, tween } from "../../../kit/motion.js";
import { t, tWithNodes } from "../../../kit/words.js";
import { journey } from "../animation.js";
import { mix, runners } from "../geometry.js";
import { plate } from "../pieces.js";
import { progress, trackName } from "../words.js";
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
  /** @type {{scene: Scene, before: Scene, posesAt: ReturnType<typeof journey>, done: number} | undefined} */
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
    const { scene, before, posesAt, done } = onShow;
    const [poses, id] = [posesAt(done), followed(scene)?.id];
    const pose = poses.find(({ car }) => car.id === id);
    const [turns, turn] = [
      scene.race?.turns ?? 1,
      mix(before.race?.turn ?? 0, scene.race?.turn ?? 0, done),
    ];
    // The car that is followed is the last to be seen over the line.
    const finish = pose && !pose.car.out ? pose.x - CAR_LENGTH / 2 : 0;
    const lines = [CAR_LENGTH - turn * GROUND_A_TURN, finish + (turns - turn) * GROUND_A_TURN];
    const laps = (Math.ceil(turns / TURNS_A_LAP) * turn) / turns;
    paint({ circuit, poses, followed: pose, t: done, ground: turn * GROUND_A_TURN, lines, laps });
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
    const label = t(next.isMine ? "camera-to-own" : "camera-to-leader", {
      number: now.driver.number,
      driver: now.driver.name,
      next: next.driver.name,
    });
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
    const name = html("bdi", null, event.name);
    const live =
      race && state.view.races > 1
        ? tWithNodes("sign-race", { number: race.number, event: name })
        : name;
    const [flag, label] = flagFor(scene);
    canvas.ariaLabel = t("track-label", {
      type: trackName(event.type),
      track: event.track,
      progress: progress(scene),
    });
    render(
      signs,
      html(
        "p",
        { class: ["gs-event", event.name.length > LONG_NAME && "is-long"] },
        isLive ? live : tWithNodes("sign-replay", { event: name }),
      ),
      html(
        "p",
        { class: "gs-progress", "data-flag": flag },
        label ? t("sign-progress", { progress: progress(scene), news: label }) : progress(scene),
      ),
      cameraButton(scene),
    );
  }

  /** @param {Scene} before @param {Scene} scene @param {number} done from 0 to 1 */
  function stage(before, scene, done) {
    if (circuit?.type !== scene.event.type) circuit = circuitOf(scene.event.type);
    onShow = { scene, before, posesAt: journey(before, scene), done };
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
     * @param {() => Promise<void>} drawFigures
     */
    async drive(before, after, ms, drawFigures) {
      const isCut = ms < QUICKEST_DRIVE_MS;
      const drive = stage(before, after, isCut ? 1 : 0);
      // The cars wait for the turn's figures to be drawn, which would make them stutter.
      await painted();
      await drawFigures();
      await tween(ms, (done) => {
        if (isCut || drive !== onShow) return;
        drive.done = done;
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
  if (race?.caution) return ["yellow", t("sign-crash")];
  if (race && race.turn === race.turns - 1) return ["white", t("sign-last-turn")];
  return ["green", cars.some((car) => car.roll?.chart === "pit") ? t("sign-pit-stops") : undefined];
}
