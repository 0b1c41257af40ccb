// Who is at the table, whose turn it is, and how each is doing.
/** @import {State} from "../../kit/types.js" */
import { html, memo, render } from "../../kit/dom.js";
import { icon } from "../../kit/icons.js";
import { seatBadge, seatColor } from "../../kit/seats.js";
import { t } from "../../kit/words.js";
import { part } from "../connection/session.js";
import { isAway, isolated, seatFacts } from "../widgets/widgets.js";
import { board } from "./stage.js";

/** @param {State} state */
export function drawSeats(state) {
  const seats = state.view === null ? [] : state.seats;
  part("seats").dataset.crowd = seats.length > 4 ? "large" : seats.length > 2 ? "some" : "small";
  render(
    part("seats"),
    seats.map((_, seat) => chip(state, seat)),
  );
  const { count, people } = state.watchers;
  const names = people.map(({ name }) => isolated(name));
  const more = count - names.length;
  part("watchers").hidden = count === 0;
  if (count === 0) return;
  render(
    part("watchers"),
    icon("eye"),
    html(
      "span",
      null,
      names.length ? t("watchers-named", { names, more }) : t("watchers-nameless", { count }),
    ),
  );
}

/**
 * @param {State} state
 * @param {number} seat
 */
function chip(state, seat) {
  const player = state.seats[seat];
  if (!player) return null;
  const isAsked = state.asks.some((ask) => ask.seat === seat && !ask.optional);
  const hasWon = state.result?.winners.includes(seat);
  const away = isAway(state, seat) && !state.result;
  const mark = (hasWon && "crown") || (away && "clock") || (player.bot && "bot");
  return html(
    "li",
    {
      class: ["seat-chip", (isAsked || hasWon) && "is-asked", away && "is-away"],
      style: { "--seat": seatColor(seat) },
      title: player.display_name,
    },
    memo(html("span", { class: "seat-token" }), [seat, mark], () => [
      seatBadge(seat),
      mark && icon(mark),
    ]),
    html("bdi", { class: "seat-name" }, player.display_name),
    html("span", { class: "seat-status", "data-score": true }, board?.seatStatus?.(state, seat)),
    html("span", { class: "seat-facts" }, seatFacts(state, seat).join(" · ")),
    isAsked && html("span", { class: "visually-hidden" }, t("player-to-play")),
  );
}
