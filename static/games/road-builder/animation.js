// Plays a move on the map.
/** @import {GameEvent} from "../../kit/types.js" */
/** @import {RoadMap} from "./map/map.js" */
/** @import {Point, Route, Tile, View} from "./types.js" */
import { svg } from "../../kit/dom.js";
import { animate, pause, tween } from "../../kit/motion.js";
import { play } from "../../kit/sound.js";
import { angleOf, lineAlong, spotOf } from "./geometry.js";

const MS_A_SPACE = 190;

/**
 * @param {RoadMap} map
 * @param {{roll: (face: number) => Promise<void>}} die
 * @param {GameEvent[]} events
 * @param {View} before
 * @param {View} after
 */
export async function playEvents(map, die, events, before, after) {
  if (before.round !== after.round) return play("flip");
  // Tiles only ever arrive, so the new road serves for every move in between.
  const view = { ...before, tiles: after.tiles, exits: after.exits };
  map.draw(view);
  for (const event of events) {
    const car = map.find(
      `car ${view.cars.find((one) => one.seats.includes(event.seat))?.seats[0]}`,
    );
    if (event.type === "laid") await lay(map, event.tile);
    else if (event.type === "redrew") play("flip");
    else if (event.type === "rolled") await die.roll(event.roll);
    else if (event.type === "drove" && car) await drive(car, view.tiles, event.route);
    else if (event.type === "tunnelled" && car) await surface(car, spotOf(view.tiles, event.to));
    else if (event.type === "round_ended") {
      play(event.ending === "escaped" ? "horn" : "good");
      await pause(350);
    }
  }
}

/**
 * @param {RoadMap} map
 * @param {Tile} tile
 */
async function lay(map, tile) {
  const falling = { transform: ["translateY(-26px) scale(1.3)", "none"], opacity: [0.3, 1, 1] };
  await animate(map.find(`tile ${tile.at}`)?.firstElementChild, falling, 340, {
    easing: "ease-in",
  });
  play("place");
}

/** @type {(car: SVGElement, pose: Record<string, number>) => void} */
function pose(car, values) {
  for (const name in values) car.style.setProperty(`--${name}`, String(values[name]));
}

/**
 * @param {SVGElement} car
 * @param {Tile[]} tiles
 * @param {Route} route
 */
async function drive(car, tiles, route) {
  const line = svg("path", { d: lineAlong(tiles, route.path) });
  const length = line.getTotalLength();
  const poseAt = (/** @type {number} */ along) => {
    const [back, front] = [along - 2, along + 2].map((at) => line.getPointAtLength(at));
    const { x, y } = line.getPointAtLength(along);
    return { x, y, heading: angleOf([front.x - back.x, front.y - back.y]) };
  };
  const facing = Number(car.style.getPropertyValue("--heading"));
  const swing = ((poseAt(0).heading - facing + 540) % 360) - 180;
  if (Math.abs(swing) > 30) await tween(220, (t) => pose(car, { heading: facing + swing * t }));
  play("drive");
  await tween(120 + MS_A_SPACE * (route.path.length - 1), (t) => pose(car, poseAt(length * t)));
  if (route.ends === "tunnel") await tween(200, (t) => pose(car, { size: 1 - t / 2 }));
}

/**
 * The car sinks out of sight, and grows again at the other tunnel.
 * @param {SVGElement} car
 * @param {Point} to
 */
async function surface(car, [x, y]) {
  await tween(160, (t) => pose(car, { size: 0.5 - t / 2 }));
  pose(car, { x, y });
  await pause(160);
  play("reveal");
  await tween(380, (t) => pose(car, { size: t + Math.sin(t * Math.PI) * 0.7 }));
}
