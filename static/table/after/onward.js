// What the coach adds to the result card: the review, and the next rung of the ladder.
/** @import {State} from "../../kit/types.js" */
import { t } from "../../kit/words.js";
import { playNow } from "../../site/play-now.js";
import { late } from "../connection/session.js";
import { loadCoach, shell } from "../play/coaching.js";
import { button } from "../widgets/widgets.js";

const RUNGS = ["random", "easy", "normal", "hard"];

/** @param {State} state */
export function reviewButton(state) {
  const open = async () => {
    const [coach, replay] = await Promise.all([loadCoach(), late(import("./replay.js"))]);
    await coach.openReview(shell, replay.openReplay);
  };
  return state.coached && button(t("result-review"), open, { picture: "chart" });
}

/**
 * After a win of one's own against nobody but bots.
 * @param {State} state
 */
export function nextLevelButton({ game, seats, you, result, hinted, options, in_club }) {
  const rivals = seats.filter((_, seat) => seat !== you[0]);
  const hasWon = you.length === 1 && result?.winners.includes(you[0]) && !result.ended_early;
  const isAlone = rivals.length > 0 && rivals.every((rival) => !rival?.member) && !in_club;
  const level = RUNGS[1 + Math.max(...rivals.map((rival) => RUNGS.indexOf(rival?.bot ?? "")))];
  if (!hasWon || !isAlone || hinted.length || !level) return null;
  const play = async () => location.assign(await playNow(game, seats.length, level, options));
  return button(t("result-next-level", { level }), play, { look: "go big", picture: "up" });
}
