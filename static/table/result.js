// The end of a game: who won, and what to do next.
/** @import {Result, State} from "../kit/types.js" */
import { url } from "../kit/api.js";
import { focus, html, render } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { seatBadge, seatLabel } from "../kit/seats.js";
import { play } from "../kit/sound.js";
import { throwConfetti } from "./confetti.js";
import { drawLine } from "./prompt.js";
import { rematchButton, rematchNotice } from "./rematch.js";
import { late, part, tableId } from "./session.js";
import { board, redraw } from "./stage.js";
import { announce, readAloud } from "./voice.js";
import { button, linkButton, loadStyles, namesOf, winsOf } from "./widgets.js";

await loadStyles("result.css");

let isPutAway = false;

/**
 * @param {State} state
 * @param {Result} result
 */
function headline(state, { winners, ended_early }) {
  if (!winners.length && ended_early) return "The game was ended early.";
  if (!winners.length) return board?.noWinner?.(state) ?? "Nobody wins this time.";
  if (winners.length > 1) return `${namesOf(state, winners)} win!`;
  const isMe = state.you.length === 1 && state.you[0] === winners[0];
  return isMe ? "You win!" : `${namesOf(state, winners)} wins!`;
}

function toggle() {
  isPutAway = !isPutAway;
  redraw();
}

/**
 * @param {State} state
 * @param {Result} result
 * @param {boolean} isFresh it has just happened, in front of this player
 */
export function drawResult(state, result, isFresh) {
  const text = headline(state, result);
  const notice = rematchNotice(state);
  part("result").hidden = isPutAway && !notice;
  render(part("result"), card(state, result, text, notice));
  const label = isPutAway ? "Show the result" : "See the board";
  drawLine({
    picture: icon("flag"),
    text: isPutAway ? text : "Game over.",
    buttons: [button(label, toggle, { key: "result" })],
  });
  if (!isFresh) return;
  announce(text);
  readAloud(text);
  if (!document.activeElement?.matches("input")) focus(part("result"));
  if (!result.winners.length) return;
  play("win");
  throwConfetti(part("stage"));
}

/**
 * @param {State} state
 * @param {Result} result
 * @param {string} text
 * @param {Node | null} notice
 */
function card(state, { winners, ended_early }, text, notice) {
  const replay = async () => (await late(import("./replay.js"))).openReplay();
  return [
    html(
      "div",
      { class: "result-head" },
      html(
        "div",
        { class: "result-podium" },
        icon(winners.length ? "trophy" : "flag"),
        winners.map((seat) => seatBadge(seat)),
      ),
      html("h2", null, text),
    ),
    html(
      "div",
      { class: "result-body stack", tabindex: 0, role: "group", "aria-label": "Scores" },
      ended_early && winners.length > 0 && html("p", { class: "muted" }, "Scored as it stood."),
      state.view !== null && board?.resultDetails?.(state),
      tally(state),
    ),
    notice ?? rematchButton(state),
    html(
      "div",
      { class: "result-more", key: "more" },
      button("Replay", replay, { picture: "play" }),
      linkButton("Check the dice", url(`/t/${tableId}/dice`), "die"),
    ),
  ];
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
    { class: "result-tally", "aria-label": "Wins so far" },
    wins.map((count, seat) =>
      html("li", null, seatLabel(state, seat), icon("trophy"), html("b", null, count)),
    ),
  );
}
