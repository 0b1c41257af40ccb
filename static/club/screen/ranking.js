// The standings, or a knockout's bracket.
/** @import {DealtTable, Standing, Tournament} from "../parts/types.js" */
import { html } from "../../kit/dom.js";
import { icon } from "../../kit/icons.js";
import { locale, t } from "../../kit/words.js";
import { driver } from "../parts/pieces.js";
import { section } from "../parts/widgets.js";
import { entrant } from "./round.js";

const figure = new Intl.NumberFormat(locale, {
  minimumFractionDigits: 2,
  maximumFractionDigits: 2,
});
const scrolling = (/** @type {string} */ label) => ({
  tabindex: 0,
  role: "group",
  "aria-label": label,
});

/** @param {Tournament} tournament */
export function ranking({ standings, format }) {
  const hasPoints = format !== "knockout";
  const isAnyonesLead = standings.some(({ rank }) => rank > 1);
  const line = (/** @type {Standing} */ each) =>
    html(
      "li",
      { key: each.member, class: [each.withdrawn && "is-absent"] },
      isAnyonesLead && html("b", { class: `club-rank is-${each.rank}` }, each.rank),
      driver(each),
      hasPoints && [
        html("b", null, figure.format(each.points)),
        html("small", { class: "muted" }, figure.format(each.opponents)),
      ],
    );
  const title = t("club-standings");
  return section(
    "ranking",
    title,
    null,
    html("div", scrolling(title), html("ol", null, standings.map(line))),
    html("p", { class: "muted" }, hasPoints ? t("contest-points-how") : t("contest-knockout-how")),
  );
}

/** @param {Tournament} tournament */
export function bracket(tournament) {
  const box = (/** @type {DealtTable} */ { id, members, through = [], status }) =>
    html(
      "ul",
      { key: id },
      members.map((member) =>
        html(
          "li",
          {
            class: [through.includes(member) ? "is-through" : status === "finished" && "is-absent"],
          },
          driver(entrant(tournament, member)),
          through.includes(member) &&
            html("span", { role: "img", "aria-label": t("contest-through") }, icon("right")),
        ),
      ),
    );
  const column = (
    /** @type {Tournament["rounds"][0]} */ { tables, byes },
    /** @type {number} */ index,
  ) =>
    html(
      "div",
      null,
      html(
        "h3",
        null,
        tables.length + byes.length > 1
          ? t("contest-round", { number: index + 1 })
          : t("contest-final"),
      ),
      html(
        "div",
        null,
        byes.length > 0 &&
          box({
            id: "byes",
            status: "finished",
            members: byes,
            through: byes,
            places: null,
            absent: [],
          }),
        tables.map(box),
      ),
    );
  const title = t("contest-bracket");
  return section(
    "ranking",
    title,
    null,
    html("div", { class: "screen-bracket", ...scrolling(title) }, tournament.rounds.map(column)),
    html("p", { class: "muted" }, t("contest-knockout-how")),
  );
}
