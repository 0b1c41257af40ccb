// The deal, and the turning of the first black card, shown large over the road.
/** @import {State} from "../types.js" */
import { html } from "../../../kit/dom.js";
import { seatBadge, seatName } from "../../../kit/seats.js";
import { t, tWithNodes } from "../../../kit/words.js";
import { art } from "../pieces.js";
import { picture } from "./strip.js";

/** @param {State} state */
export function reveal(state) {
  const { stage, cards, round, road } = state.view;
  if (state.result || (stage !== "deal" && stage !== "reveal")) return null;
  const hands = cards.map((_, seat) => {
    const turned = seat === road.mysteron;
    const face = turned ? picture(art("eye", { transform: "scale(2.3)" })) : "?";
    return html(
      "div",
      { class: ["st-hand", turned && "st-traitor"], style: { "--order": seat } },
      html("span", { key: `${turned}`, class: "st-big-card" }, face),
      seatBadge(seat),
    );
  });
  return html(
    "div",
    { key: `reveal-${round}`, class: ["st-reveal", `st-${stage}-stage`], "aria-hidden": true },
    html("small", null, t("round-number", { round })),
    html("div", { class: "st-hands" }, hands),
    html("strong", { key: stage }, verdict(state)),
  );
}

/** @param {State} state */
function verdict(state) {
  const { mysteron } = state.view.road;
  if (mysteron === null) return t("reveal-question");
  if (state.you.length === 1 && state.you[0] === mysteron) return t("reveal-you");
  return tWithNodes("reveal-name", { name: html("bdi", null, seatName(state, mysteron)) });
}
