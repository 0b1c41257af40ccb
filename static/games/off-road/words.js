// The tips, the position and the result in words. They tell no more than the picture shows.
/** @import {Race, View} from "./types.js" */

import { seatName } from "../../kit/seats.js";
import { t } from "../../kit/words.js";
import { myPeek } from "./track.js";

export const TIPS = {
  lay: t("tip-lay"),
  study: t("tip-study"),
  reshuffle: t("tip-reshuffle"),
  roll_off: t("tip-roll-off"),
  roll: t("tip-roll"),
  guess: t("tip-guess"),
  second_chance: t("tip-second-chance"),
  peek: t("tip-peek"),
  look: t("tip-look"),
};

/** @param {Race} state */
export function describe(state) {
  const { view } = state;
  const { bends } = view.course;
  const about = (/** @type {number} */ section) => ({
    section,
    bend: bends[section - 1],
    face: view.face_up[section],
  });
  if (view.phase === "lay" || view.phase === "study") {
    const laid = [...bends].map((_, index) => t("face-up-section", about(index + 1)));
    return [t("face-up-count", { count: bends.length, sections: view.sections }), ...laid].join(
      " ",
    );
  }

  const cars = view.cars.flatMap((section, seat) => {
    const car = { name: seatName(state, seat), skidded: view.skidded.includes(seat) };
    const place =
      section === 0 || section === finishOf(view)
        ? t(section ? "car-over-line" : "car-at-start", car)
        : t("car-on-section", { ...car, ...about(section) });
    return [place, view.chances[seat] > 0 && t("chances-left", { count: view.chances[seat] })];
  });
  const [section, peek] = [view.cars[view.seat] + 1, myPeek(state)];
  const driver = { name: seatName(state, view.seat), roll: view.roll ?? 0, steps: view.steps_left };
  return [
    t("course-length", { sections: view.sections }),
    ...cars,
    view.steps_left > 0 && t("steps-to-guess", { ...driver, section, bend: bends[section - 1] }),
    peek && t("you-see-section", peek),
  ]
    .filter(Boolean)
    .join(" ");
}

/** The line is one step past the last section. @param {View} view */
export const finishOf = (view) => view.sections + 1;

/**
 * @param {View} view
 * @param {number} seat
 */
export function progress(view, seat) {
  const left = finishOf(view) - view.cars[seat];
  return left ? t("steps-to-go", { count: left }) : t("car-finished");
}

/** @param {Race} state */
export function whyItEnded({ view, result }) {
  const lead = Math.max(...view.cars);
  if (!result?.winners.length) return undefined;
  if (lead === 0) return t("won-at-start");
  if (lead < finishOf(view)) return t("won-in-front");
  if (result.winners.length === 1) return t("won-over-line");
  return t("won-together");
}
