// Watching a race again on this device, while the table goes on.
/** @import {RaceView} from "./types.js" */

import { t } from "../../kit/words.js";
import { dockButton } from "./dock.js";

const MS_A_TURN = 1800;

/**
 * @param {RaceView[]} frames
 * @param {(from?: RaceView) => void} onMove `from`: the frame to drive on from
 * @param {() => void} onClose
 */
export function startRerun(frames, onMove, onClose) {
  let index = 0;
  /** @type {number | undefined} */
  let ticking;

  /** @param {1 | -1} by */
  function move(by) {
    const from = frames[index];
    index += by;
    if (index === frames.length - 1) hold();
    onMove(by > 0 ? from : undefined);
  }

  function hold() {
    clearInterval(ticking);
    ticking = undefined;
  }

  function roll() {
    if (index === frames.length - 1) index = 0;
    if (frames.length > 1) ticking = setInterval(() => move(1), MS_A_TURN);
  }

  /** @param {() => void} then */
  const held = (then) => () => {
    hold();
    then();
  };

  function resume() {
    roll();
    onMove();
  }

  roll();
  return {
    frame: () => frames[index],
    controls: () => [
      ticking
        ? dockButton(t("dock-hold"), "pause", held(onMove), { key: "play" })
        : dockButton(t("dock-play"), "play", resume, { key: "play" }),
      dockButton(t("dock-back"), "previous", index > 0 && held(() => move(-1))),
      dockButton(t("dock-step"), "next", index < frames.length - 1 && held(() => move(1))),
      dockButton(t("dock-live"), "close", held(onClose), {
        class: "button primary",
        "aria-label": t("back-to-live"),
      }),
    ],
  };
}
