// The end of a game: who won, and what to do next.
/** @import {Result, State, Verdict} from "../../kit/types.js" */
import { url } from "../../kit/api.js";
import { focus, html, render } from "../../kit/dom.js";
import { icon } from "../../kit/icons.js";
import { seatLabel } from "../../kit/seats.js";
import { play } from "../../kit/sound.js";
import { t } from "../../kit/words.js";
import { late, part, tableId } from "../connection/session.js";
import { drawLine } from "../play/prompt.js";
import { board, redraw } from "../play/stage.js";
import { announce, readAloud } from "../widgets/voice.js";
import { button, isolated, linkButton, loadStyles, namesOf, winsOf } from "../widgets/widgets.js";
import { throwConfetti } from "./confetti.js";
import { nextLevelButton, reviewButton } from "./onward.js";
import { rematchButton, rematchNotice } from "./rematch.js";
import { marginOf, podium, scoreRoads, standingsOf } from "./result-scores.js";

await loadStyles("table/after/result.css");

/** More winners than this are named under the headline, by the scores if there are any. */
const NAMED_WINNERS = 3;
const LONG_HEADLINE = 28;

let isPutAway = false;

/**
 * @param {State} state
 * @param {Result} result
 * @param {Verdict} verdict
 */
function headline(state, { winners, ended_early }, { scores = [] }) {
  if (!winners.length && ended_early) return t("result-ended-early");
  if (!winners.length) return board?.noWinner?.(state) ?? t("result-nobody-wins");
  const count = winners.length;
  const team = scores.find(
    ({ seats }) => seats.length === count && seats.every((seat) => winners.includes(seat)),
  );
  if (count > 1 && team?.name) return t("result-winners", { count: 1, names: isolated(team.name) });
  if (count > NAMED_WINNERS) return t("result-many-winners", { count });
  const isMe = count === 1 && state.you.length === 1 && state.you[0] === winners[0];
  return isMe
    ? t("result-you-win")
    : t("result-winners", { count, names: namesOf(state, winners) });
}

function toggle() {
  isPutAway = !isPutAway;
  redraw();
}

// The card gives way to anyone who tabs to a control beneath it.
part("board").addEventListener("focusin", ({ target }) => {
  const { x, y, width, height } = /** @type {Element} */ (target).getBoundingClientRect();
  const onTop = document.elementFromPoint(x + width / 2, y + height / 2);
  if (!isPutAway && part("result").contains(onTop)) toggle();
});

/**
 * @param {State} state
 * @param {Result} result
 * @param {boolean} isFresh it has just happened, in front of this player
 */
export function drawResult(state, result, isFresh) {
  const verdict = (state.view !== null && board?.verdict?.(state)) || {};
  const text = headline(state, result, verdict);
  const notice = rematchNotice(state);
  part("result").hidden = isPutAway && !notice;
  render(part("result"), story(state, result, verdict, text), nextSteps(state, notice));
  const label = isPutAway ? t("result-show") : t("result-hide");
  drawLine({
    picture: icon("flag"),
    text: isPutAway && text.length <= LONG_HEADLINE ? text : t("result-game-over"),
    buttons: [button(label, toggle, { key: "result" })],
  });
  if (!isFresh) return;
  part("prompt").querySelector(".table-toast")?.remove();
  const words = [text, verdict.sentence].filter(Boolean).join(" ");
  announce(words);
  readAloud(words);
  if (!document.activeElement?.matches("input")) focus(part("result"));
  if (!result.winners.length) return;
  play("win");
  throwConfetti(part("stage"));
}

/**
 * @param {State} state
 * @param {Result} result
 * @param {Verdict} verdict
 * @param {string} text
 */
function story(state, { winners, ended_early }, verdict, text) {
  const standings = standingsOf(verdict, winners);
  const margin = marginOf(verdict, standings);
  const sentence = [
    winners.length > NAMED_WINNERS &&
      !standings.length &&
      t("result-their-names", { names: namesOf(state, winners) }),
    ended_early && winners.length && t("result-as-it-stood"),
    verdict.sentence,
    state.hinted.length > 0 && t("result-hinted"),
  ];
  return html(
    "div",
    { class: "result-story", tabindex: 0, role: "group", "aria-label": t("result-scores") },
    html(
      "div",
      { class: ["result-head", winners.length > 0 && "has-winner"] },
      html("h2", { class: [text.length > LONG_HEADLINE && "is-long"] }, text),
      margin && html("p", { class: "result-margin" }, margin),
      verdict.picture
        ? html("div", { class: "result-picture" }, verdict.picture)
        : podium(standings, winners),
    ),
    html(
      "div",
      { class: "result-body stack" },
      html("p", { class: "result-why" }, sentence.filter(Boolean).join(" ")),
      scoreRoads(state, verdict, standings),
      state.view !== null && board?.resultDetails?.(state),
      tally(state),
    ),
  );
}

/**
 * @param {State} state
 * @param {Node | null} notice
 */
function nextSteps(state, notice) {
  const replay = async () => (await late(import("./replay.js"))).openReplay();
  // A guided game has the coach's own way onward.
  if (state.lesson) return null;
  return html(
    "div",
    { class: "result-next" },
    !notice && nextLevelButton(state),
    notice ?? rematchButton(state),
    reviewButton(state),
    button(t("result-replay"), replay, { picture: "play" }),
    linkButton(t("fair-dice-check"), url(`/t/${tableId}/dice`), "die"),
  );
}

/**
 * Shown from the second game on.
 * @param {State} state
 */
function tally(state) {
  if (!state.seats.some((player) => player?.wins)) return null;
  const wins = state.seats.map((_, seat) => winsOf(state, seat));
  return html(
    "ul",
    { class: "result-tally", "aria-label": t("result-wins-so-far") },
    wins.map((count, seat) =>
      html("li", null, seatLabel(state, seat), icon("trophy"), html("b", null, count)),
    ),
  );
}
