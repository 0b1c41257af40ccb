// Where we are in the round, who has shown which black card, and who the escort is.
/** @import {State} from "../types.js" */
import { html, memo, svg } from "../../../kit/dom.js";
import { icon } from "../../../kit/icons.js";
import { seatBadge, seatName } from "../../../kit/seats.js";
import { t } from "../../../kit/words.js";
import { art } from "../pieces.js";
import { caption, presidentLost } from "../words.js";

/** @param {SVGElement[]} children */
export const picture = (...children) =>
  svg("svg", { class: "st-picture", viewBox: "-27 -27 54 54", "aria-hidden": true }, children);

/** @param {State} state */
export function strip(state) {
  const { view } = state;
  const names = view.cards.map((_, seat) => seatName(state, seat));
  const own = state.private[state.you[0]]?.card;
  const inputs = [view.round, view.phase, view.cards, names, own, !state.result];
  return html(
    "div",
    { class: "st-strip" },
    html(
      "p",
      { class: "st-caption" },
      html("strong", null, t("round-number", { round: view.round })),
      html("span", null, caption(state)),
    ),
    memo(html("ol", { class: "st-steps", "aria-label": t("steps") }), inputs, () => stepsOf(state)),
    !view.ending && standing(state),
  );
}

/** @param {State} state */
function stepsOf(state) {
  const { view } = state;
  const steps = [
    { last: 2, words: t("step-traitor"), art: card(state, 1), isCard: true },
    {
      last: 3,
      words: t("step-take-over"),
      art: picture(art("eye", { transform: "scale(2.2)" })),
    },
    { last: 4, words: t("step-traffic"), art: picture(art("car", { color: "#c9c0ae" })) },
    {
      last: 6,
      words: t("step-attack"),
      art: picture(art("blast", { transform: "scale(.85)" })),
    },
    { last: 7, words: t("step-jetcopter"), art: picture(art("jetcopter", { y: -3 })) },
    ...view.cards.slice(1).map((_, index) => ({
      last: index + 9,
      words: t("step-guard", { card: index + 2 }),
      isCard: true,
      art: card(state, index + 2),
    })),
  ];
  const now = !state.result && steps.find(({ last }) => view.phase <= last);
  return steps.map((step) =>
    html(
      "li",
      {
        class: [step.last < view.phase && "st-done", !step.isCard && "st-deed"],
        "aria-current": step === now && "step",
      },
      step.art,
      html("span", { class: "st-step-words" }, step.words),
    ),
  );
}

/**
 * @param {State} state
 * @param {number} number
 */
function card(state, number) {
  const { view } = state;
  const seat = view.cards.indexOf(number);
  if (seat >= 0) {
    const face = { key: `face-${view.round}`, class: "st-card st-face", role: "img" };
    return html("span", { ...face, "aria-label": seatName(state, seat) }, seatBadge(seat));
  }
  const mine = state.private[state.you[0]]?.card === number;
  return html(
    "span",
    { key: "back", class: "st-card" },
    mine ? html("small", null, t("card-is-yours")) : "?",
  );
}

/** @param {State} state */
function standing(state) {
  const { view } = state;
  const badges = (/** @type {number[]} */ seats) =>
    seats.map((seat) =>
      html("span", { role: "img", "aria-label": seatName(state, seat) }, seatBadge(seat)),
    );
  const entry = (/** @type {string} */ title, /** @type {number[]} */ seats, nobody = "") =>
    html(
      "p",
      null,
      html("small", null, title),
      html("span", null, seats.length ? badges(seats) : nobody),
    );
  const racing = presidentLost(view);
  return html(
    "div",
    { class: "st-standing" },
    !racing &&
      view.road.escort_rule &&
      entry(t("standing-escort"), view.escorts, t("standing-nobody")),
    racing &&
      !view.finishers.length &&
      html("p", null, html("small", null, t("standing-race")), icon("flag")),
    view.finishers.length > 0 && entry(t("standing-first-over"), view.finishers.slice(0, 1)),
  );
}
