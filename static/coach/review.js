// The review of a finished game: who was ahead, the luck, the best move and the ones to learn from.
/** @import {Child, State} from "../kit/types.js" */
/** @import {Moment, OpenReplay, Review, SeatReview, Shell} from "./types.js" */
import { request } from "../kit/api.js";
import { openDialog } from "../kit/dialog.js";
import { html, render } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { seatLabel } from "../kit/seats.js";
import { t } from "../kit/words.js";
import { chart } from "./chart.js";
import { pointAt, pointTo } from "./pointer.js";

const ASK_AGAIN_MS = 500;
/** Luck below this much of a win is called even. */
const EVEN = 0.1;

/** @type {Review | undefined} */
let review;
/** @type {number | undefined} */
let shown;

/** @type {(shell: Shell, openReplay: OpenReplay) => Promise<void>} */
export async function openReview(shell, openReplay) {
  const state = shell.state();
  const body = html("div", { class: "stack review" });
  const dialog = openDialog(t("review-title"), body);
  render(body, html("p", { role: "status" }, t("review-working")));
  try {
    while (!review && dialog.open) {
      const answer = await request("GET", `/api/tables/${shell.table.id}/review`);
      if (answer.seats) review = answer;
      else await new Promise((resolve) => setTimeout(resolve, ASK_AGAIN_MS));
    }
  } catch (problem) {
    return render(body, html("p", { class: "error", role: "alert" }, Object(problem).message));
  }

  /** @type {(move: number, caption: string, moment?: Moment) => void} */
  function goTo(move, caption, moment) {
    dialog.close();
    const onClose = () => {
      pointAt(null);
      openReview(shell, openReplay);
    };
    shell.attempt(async () => {
      await openReplay(move, { caption, onClose, dress: moment && asAsked(moment) });
      if (moment) drawBetter(shell, moment);
    });
  }

  function draw() {
    if (!review) return;
    shown ??= state.you[0] ?? 0;
    const choose = (/** @type {number} */ seat) => {
      shown = seat;
      draw();
    };
    render(body, seatChoice(state, shown, choose), contents(state, review, shown, goTo));
  }
  draw();
}

/**
 * The position before the move, as its player was asked, with only the better action on offer.
 * @param {Moment} moment
 * @returns {(state: State) => State}
 */
const asAsked =
  ({ ask }) =>
  (state) => ({ ...state, you: [ask.seat], asks: [ask] });

/** @type {(shell: Shell, moment: Moment) => void} */
function drawBetter(shell, { ask, better }) {
  shell.board()?.preview?.(shell.state(), ask, better);
  pointTo(shell, { key: ask.key, action: better, label: ask.hints[0].label });
}

/** @type {(state: State, chosen: number, choose: (seat: number) => void) => Child} */
function seatChoice(state, chosen, choose) {
  const buttons = state.seats.map((_, seat) => {
    const pressed = { "aria-pressed": seat === chosen, onclick: () => choose(seat) };
    return html("button", { type: "button", class: "button", ...pressed }, seatLabel(state, seat));
  });
  const group = { class: "review-seats", role: "group", "aria-label": t("review-whose") };
  return buttons.length > 1 && html("div", group, buttons);
}

/**
 * @param {State} state
 * @param {Review} whole
 * @param {number} seat
 * @param {(move: number, caption: string, moment?: Moment) => void} goTo
 */
function contents(state, whole, seat, goTo) {
  const own = whole.seats[seat];
  /** @type {(mark: Child, look: string, text: string, onclick: () => void) => HTMLElement} */
  const item = (mark, look, text, onclick) =>
    html(
      "li",
      null,
      html(
        "button",
        { type: "button", class: "review-item", title: t("review-show"), onclick },
        html("b", { class: ["review-badge", look], "aria-hidden": true }, mark),
        html("span", null, text),
        icon("play"),
      ),
    );
  /** @type {(moment: Moment, mark: Child, look: string) => HTMLElement} */
  const momentItem = (moment, mark, look) =>
    item(mark, look, moment.text, () => goTo(moment.move - 1, moment.text, moment));
  /** @type {(title: string, items: Child[]) => Child} */
  const section = (title, items) =>
    items.length > 0 &&
    html("section", { key: title }, html("h3", null, title), html("ol", null, ...items));
  return [
    whole.chart.length > 1 &&
      html(
        "section",
        { key: "chart" },
        html("h3", null, t("review-ahead")),
        chart(state, whole, seat),
      ),
    html("p", { key: "tally" }, t("review-tally", { ...tally(own) })),
    section(t("review-best"), own.best ? [momentItem(own.best, "★", "is-best")] : []),
    section(
      t("review-moments"),
      own.moments.map((moment, index) => momentItem(moment, index + 1, "")),
    ),
    section(
      t("review-remarks"),
      own.remarks.map(({ move, text, went_well }) =>
        item(icon(went_well ? "check" : "eye"), went_well ? "is-best" : "", text, () =>
          goTo(move, text),
        ),
      ),
    ),
    whole.seats.some((each) => each.luck) && luckMeter(own.luck),
  ];
}

/** @param {SeatReview} own */
const tally = ({ decisions, mistakes }) => ({ decisions, mistakes, sound: decisions - mistakes });

/** @param {number} luck */
function luckMeter(luck) {
  const way = Math.abs(luck) < EVEN ? "even" : luck > 0 ? "good" : "bad";
  const place = { "--luck": Math.max(-1, Math.min(1, luck)) };
  return html(
    "section",
    { key: "luck" },
    html("h3", null, t("review-luck")),
    html("div", { class: "review-luck", style: place, "aria-hidden": true }, icon("die")),
    html("p", null, t("review-luck-was", { way, percent: Math.round(100 * Math.abs(luck)) })),
  );
}
